"""The modes that show a line of moves one stop at a time, and the buttons that step through it."""

from typing import NotRequired, TypedDict

from ...advice.actions import opening_action
from ...core.history import History
from ...core.move import DRAW, Move
from ...core.position import Position
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..hints.guide import ADVICE, Advice, MomentKind
from ..play.places import arrow_for
from ..play.view import ModeName, View, Viewer
from .controller import Mode, Page
from .effects import Effect, Effects
from .intents import intent, intent_in


class Timeline(TypedDict):
    """The slider and buttons under a review or a walkthrough."""

    stop: int
    stops: int
    playing: bool
    can_back: bool
    can_forward: bool
    close: Message
    label: Message
    # For a review: each stop's chance in hundredths, or None if that is not known, and its marks.
    chances: NotRequired[list[int | None]]
    moments: NotRequired[list[tuple[int, MomentKind]]]
    busy: NotRequired[bool]


TIMELINE: Effect[Timeline] = Effect("timeline")
# Milliseconds until the page should send `tick`, or 0 if it should not.
TICK_IN: Effect[int] = Effect("tick_in")


class Playback(Mode):
    """Shows a line of moves in place of play. The player can step through it, or let it run."""

    name: ModeName
    tick_ms = 0

    def __init__(self, page: Page, attempt: Attempt, history: History, stops: list[int]) -> None:
        """Each stop is a position to show, given as how many moves of the line lead to it."""
        super().__init__(page, history)
        self.stops = stops
        # Which of the stops is on show.
        self.stop = 0
        self.is_running = False
        self._viewer = Viewer(attempt, history)

    @property
    def at(self) -> int:
        """How many moves of the line lead to the position on show."""
        return self.stops[self.stop]

    @property
    def at_end(self) -> bool:
        """Whether the last stop is on show."""
        return self.stop == len(self.stops) - 1

    @property
    def position(self) -> Position:
        """The position at the stop that is on show."""
        return self.history.position_at(self.at)

    def go_to(self, stop: int) -> None:
        """Go to a stop, or to the nearest that there is, and pause there."""
        self.stop, self.is_running = min(max(stop, 0), len(self.stops) - 1), False

    def step(self, way: int) -> Effects:
        """Go one stop back for -1, or forward for 1, pause, and return the effects that show it."""
        self.go_to(self.stop + way)
        return self.show()

    def advance(self) -> Effects:
        """Go on to the next stop and keep running, unless it is the last. Return what shows it."""
        self.go_to(self.stop + 1)
        self.is_running = not (self.at_end or self.pauses_here)
        return self.show()

    @property
    def pauses_here(self) -> bool:
        """Whether a playback that is running should pause at the stop on show."""
        return False

    def view(self) -> View:
        """Return the table at the stop on show, with no move or question on offer."""
        return self._viewer.view_in(self.name, self.at, self.page.today)

    def beside_the_table(self) -> Effects:
        """Return the effect that sets the timer for the next stop, or clears it."""
        return TICK_IN(self.tick_ms if self.is_running else 0)

    def timeline(self, label: Message, close: Message) -> Timeline:
        """Return the state of the slider and buttons, with these words for it and for closing."""
        return {
            "stop": self.stop,
            "stops": len(self.stops),
            "playing": self.is_running,
            "can_back": self.stop > 0,
            "can_forward": not self.at_end,
            "label": label,
            "close": close,
        }

    def undo(self, *, held: bool = False) -> Effects:
        """Step back one stop."""
        return self.step(-1)

    def redo(self) -> Effects:
        """Step forward one stop."""
        return self.step(1)

    def refuse(self, kind: str) -> Effects:
        """Ignore play, except that the key which turns the stock runs or pauses the playback."""
        return play_or_pause(self) if kind == "draw" else []


class Walkthrough(Playback):
    """Shows a line that was not played: the rest of a hint's plan, or a review's better line."""

    name: ModeName = "walkthrough"
    tick_ms = 900

    def __init__(
        self, page: Page, attempt: Attempt, start: int, line: list[Move], *, is_plan: bool
    ) -> None:
        """The line begins after `start` moves of the game. It has a stop before each card move."""
        history = attempt.history.forked(start, line)
        stops = [start] + [start + at + 1 for at, move in enumerate(line[:-1]) if move is not DRAW]
        self._count = len(stops)
        # The last move of a plan may bring a card to light, so it is only pointed out.
        stops += [history.cursor] if history.position.won or not is_plan else []
        super().__init__(page, attempt, history, stops)
        self._line, self._start, self._beneath = line, start, page.mode

    @property
    def lays_out_stock(self) -> bool:
        """Whether the mode that this was opened from shows the strip of seen cards."""
        return self._beneath.lays_out_stock

    def beside_the_table(self) -> Effects:
        """Return the timer, the caption and the slider for the stop on show."""
        label = message("walk-label", number=min(self.stop + 1, self._count), count=self._count)
        timeline = self.timeline(label, message("walk-close"))
        return super().beside_the_table() + ADVICE(self._advice()) + TIMELINE(timeline)

    def _advice(self) -> Advice:
        """Return the caption and arrow for the line's next move, or what to say at its end."""
        rest = self._line[self.at - self._start :]
        if not rest:
            count = self.position.cards_up
            end = message("walk-won") if count == 52 else message("walk-cards", count=count)
            return {"text": [end], "arrows": [], "actions": []}
        action = opening_action(self.position, rest)
        text = [message("walk-step", number=self.stop + 1, count=self._count, **action)]
        text += [message("walk-plan-ends")] if self.at_end else []
        return {"text": text, "arrows": [arrow_for(self.position, rest, "hint")], "actions": []}


@intent_in(Playback)
def tick(playback: Playback) -> Effects:
    """Go on to the next stop, if the playback is still running. The page's timer sends this."""
    return playback.advance() if playback.is_running else []


@intent_in(Playback)
def seek(playback: Playback, stop: int) -> Effects:
    """Show the stop that the slider was moved to, and pause there."""
    playback.go_to(stop)
    return playback.show()


@intent_in(Playback)
def back(playback: Playback) -> Effects:
    """Step the playback back by one, and pause."""
    return playback.step(-1)


@intent_in(Playback)
def forward(playback: Playback) -> Effects:
    """Step the playback forward by one, and pause."""
    return playback.step(1)


@intent_in(Playback)
def play_or_pause(playback: Playback) -> Effects:
    """Pause a playback that is running, or else run it. At its end, it runs from the start."""
    if playback.is_running:
        return seek(playback, playback.stop)
    if not playback.at_end:
        return playback.advance()
    playback.go_to(0)
    playback.is_running = not playback.at_end
    return playback.show()


@intent
def stop(page: Page) -> Effects:
    """Close the mode on show, such as a review or a puzzle. The game itself never closes."""
    return page.mode.close()
