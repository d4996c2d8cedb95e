"""Shows a line of moves, one stop at a time."""

from typing import Literal

from ...core.history import History
from ...core.move import DRAW
from ...core.position import Position
from ...text.message import Message
from ..games.attempt import Attempt
from ..protocol import Reply, Timeline
from ..table.view import Viewer


class Playback:
    kind: Literal["finishing", "review", "walkthrough", "puzzle"]
    tick_ms = 0

    def __init__(self, attempt: Attempt, history: History, stops: list[int]) -> None:
        # Places in the line.
        self.stops = stops
        self.stop = 0
        self.playing = False
        # What is shown once this is closed, if not the game on the table.
        self.behind: Playback | None = None
        self._history = history
        self._viewer = Viewer(attempt, history)

    @property
    def at(self) -> int:
        return self.stops[self.stop]

    @property
    def at_end(self) -> bool:
        return self.stop == len(self.stops) - 1

    @property
    def position(self) -> Position:
        return self._history.position_at(self.at)

    @property
    def lays_out_stock(self) -> bool:
        """Whether it shows the strip of seen cards, whatever the settings say."""
        return self.behind is not None and self.behind.lays_out_stock

    def go_to(self, stop: int) -> None:
        self.stop, self.playing = min(max(stop, 0), len(self.stops) - 1), False

    def step(self, way: int) -> None:
        """Back for -1, and forward for 1."""
        self.go_to(self.stop + way)

    def advance(self) -> None:
        self.go_to(self.stop + 1)
        self.playing = not self.at_end

    def shown(self, today: str) -> Reply:
        view = self._viewer.view(self.at, today)
        view["targets"], view["playback"] = {}, self.kind
        view["won"] = view["in_progress"] = view["timed"] = False
        view["can_review"] = view["can_ask"] = view["can_finish"] = False
        return {"view": view, "tick_in": self.tick_ms if self.playing else 0}

    def _timeline(self, label: Message, close: Message) -> Timeline:
        stops, playing = len(self.stops), self.playing
        return {
            "stop": self.stop,
            "stops": stops,
            "playing": playing,
            "can_back": self.stop > 0,
            "can_forward": not self.at_end,
            "label": label,
            "close": close,
        }


class Finishing(Playback):
    """The game is won, saved and counted before the first card flies. Only the picture lags."""

    kind = "finishing"

    def __init__(self, attempt: Attempt, start: int, speed: str) -> None:
        end, move_at = attempt.history.length, attempt.history.move_at
        # A whole run of turns is one step.
        between = [at for at in range(start + 1, end) if not move_at(at - 1) is move_at(at) is DRAW]
        super().__init__(attempt, attempt.history, [start] + between + [end])
        self.tick_ms = 35 if speed == "fast" else 75
