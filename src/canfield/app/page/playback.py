"""The modes that show a line of moves one stop at a time, and the buttons that step through it."""

from typing import NotRequired, TypedDict

from ...advice.choices import choices_in
from ...advice.review.moments import MomentKind
from ...advice.review.wording import steps_of
from ...core.history import History
from ...core.move import Move
from ...core.position import Position
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..hints.guide import ADVICE
from ..play.places import arrow_for
from ..play.view import ModeName, TableView, Viewer, targets_in
from .controller import Mode, Page
from .effects import Effect, Effects
from .intents import intent, intent_in
from .side_panel import PANEL, Row, Section, SidePanel, paragraph


class Chart(TypedDict):
    """A review's chart of the chance of winning, which is also a slider through the game."""

    stop: int
    stops: int
    label: Message
    # Each stop's chance in hundredths, as far as they have come. None if one is not known.
    chances: list[int | None]
    moments: list[tuple[int, MomentKind]]
    is_busy: bool


class Timeline(TypedDict):
    """The buttons that step through a line, and for a review its chart."""

    playing: bool
    can_back: bool
    can_forward: bool
    # The player may move cards from here, and has not begun to.
    can_explore: bool
    close: Message
    chart: NotRequired[Chart]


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
        self.attempt, self.stops = attempt, stops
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

    def view(self) -> TableView:
        """Return the table at the stop on show, with its moves on offer if this mode takes any."""
        view = self._viewer.view_in(self.name, self.at, self.page.today)
        view["targets"] = targets_in(self.position) if self.takes_moves else {}
        return view

    def beside_the_table(self) -> Effects:
        """Return the effect that sets the timer for the next stop, or clears it."""
        return TICK_IN(self.tick_ms if self.is_running else 0)

    def timeline(self, close: Message) -> Timeline:
        """Return the state of the buttons, with these words for the one that closes this mode."""
        return {
            "playing": self.is_running,
            "can_back": self.stop > 0,
            "can_forward": not self.at_end,
            "can_explore": self.takes_moves and self.name != "explore",
            "close": close,
        }

    def undo(self, *, held: bool = False) -> Effects:
        """Step back one stop."""
        return self.step(-1)

    def redo(self) -> Effects:
        """Step forward one stop."""
        return self.step(1)


class Walkthrough(Playback):
    """Shows a line that was not played, as a list to step through. As it stands, a hint's plan."""

    name: ModeName = "walkthrough"
    tick_ms = 900
    # The last move of a plan may bring a card to light, so it is only pointed out.
    shows_end = False

    def __init__(self, page: Page, attempt: Attempt, start: int, line: list[Move]) -> None:
        """The line begins after `start` moves of the game. It has a stop before each choice."""
        history, stops = attempt.history.forked(start, line), [start]
        self._choices = choices_in(history.position_at(start), line)
        for _, choice in self._choices:
            stops.append(stops[-1] + len(choice))
        is_whole = self.shows_end or history.position.won
        super().__init__(page, attempt, history, stops if is_whole else stops[:-1])
        self.steps = steps_of(history.position_at(start), line)

    def choose(self, row: int) -> Effects:
        """Show the position in which this step of the line is made."""
        self.go_to(row)
        return self.show()

    def beside_the_table(self) -> Effects:
        """Return the timer, the arrow, the buttons and the list for the stop on show."""
        timeline = self.timeline(message("walk-close"))
        arrows = [
            arrow_for(there, choice, "hint") for there, choice in self._choices[self.stop :][:1]
        ]
        pointed = ADVICE({"text": [], "arrows": arrows, "actions": []})
        panel = PANEL(self.panel(step_rows(self.steps, self.stop)))
        return super().beside_the_table() + pointed + TIMELINE(timeline) + panel

    def panel(self, rows: list[Row]) -> SidePanel:
        """Return the coach's panel, with these rows for the line's steps."""
        end = [message("walk-won") if self.history.position.won else message("walk-plan-ends")]
        steps: Section = {"tone": "plain", "text": [], "rows": rows}
        return {
            "title": message("walk-plan"),
            "figure": [],
            "way_out": "close_panel",
            "sections": [steps] + paragraph("aside", end),
            "actions": [],
            "is_busy": False,
        }


def step_rows(steps: list[Message], current: int | None) -> list[Row]:
    """Return a numbered row for each step of a line, of which the one at `current` is marked."""
    return [
        {"id": at, "number": at + 1, "text": [step], "is_current": at == current}
        for at, step in enumerate(steps)
    ]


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


@intent
def choose(page: Page, row: int) -> Effects:
    """Click a row of a list in the coach's panel."""
    return page.mode.choose(row)


@intent
def try_again(page: Page, confirmed: bool = False) -> Effects:
    """Press Try again, in a review or a puzzle."""
    return page.mode.try_again(confirmed=confirmed)
