"""What the table shows in place of play: a game finishing itself, or a review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.move import DRAW
from .names import title_of
from .storage.attempt import read_attempt, write_attempt
from .view import Viewer

if TYPE_CHECKING:
    from .protocol import View
    from .storage.attempt import Attempt


class Playback:
    """Shows one place in a game's line, and can move along it."""

    step_ms = 0

    def __init__(self, attempt: Attempt, start: int) -> None:
        self.start = self.at = start
        self._attempt = attempt
        self._viewer = Viewer(attempt)

    @property
    def at_end(self) -> bool:
        return self.at >= self._attempt.history.length

    def advance(self) -> None:
        """To the next move, or past a whole run of turns."""
        move_at = self._attempt.history.move_at
        self.at += 1
        while not self.at_end and move_at(self.at - 1) is move_at(self.at) is DRAW:
            self.at += 1

    def view(self) -> View:
        view = self._viewer.view(self.at)
        view["title"], view["targets"] = title_of(self._attempt), {}
        view["won"] = view["in_progress"] = view["timed"] = False
        view["can_review"] = view["can_ask_verdict"] = False
        return view


class Finishing(Playback):
    """The game is won, saved and counted before the first card flies. Only the picture lags."""

    step_ms = 75

    def view(self) -> View:
        view = super().view()
        view["playback"] = "finishing"
        return view


class Review(Playback):
    """Shows a win on a copy, so that the game on the table is there again afterwards."""

    step_ms = 420

    def __init__(self, reviewed: Attempt, start: int, win: list[str]) -> None:
        copy = read_attempt(write_attempt(reviewed))
        copy.history.seek(start)
        copy.history.branch(win)
        super().__init__(copy, start)
        self.reviewed = reviewed
        self._has_win = bool(win)

    def view(self) -> View:
        view = super().view()
        view["playback"], view["has_win"] = "review", self._has_win
        return view
