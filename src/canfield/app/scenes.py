"""What the table shows in place of play: a game finishing itself, or a review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.moves import DRAW
from .findings import findings
from .sitting import load
from .view import Viewer

if TYPE_CHECKING:
    from ..core.moves import Move
    from .controller import Controller
    from .records import Json
    from .sitting import Sitting


class Scene:
    """Shows one place in a sitting's line, and can move along it."""

    name = ""

    def __init__(self, controller: Controller, sitting: Sitting, at: int) -> None:
        self._controller = controller
        self._sitting = sitting
        self._viewer = Viewer(sitting)
        self._at = at

    def view(self) -> Json:
        view = self._viewer.view(self._at)
        view.update({"scene": self.name, "targets": {}, "won": False, "practice": False})
        view.update({"in_progress": False, "timed": False})
        return view

    def interrupt(self, kind: str) -> None:
        """The player tried to play."""

    def on_stop(self, intent: Json) -> None:
        self._controller.changed()

    def _advance(self, wait: int) -> bool:
        """Show the next move, or a whole run of turns as one. False at the end of the line."""
        line = self._sitting.history.line
        self._at += 1
        while self._at < len(line) and line[self._at - 1] == line[self._at] == DRAW:
            self._at += 1
        self._controller.show()
        if self._at < len(line):
            self._controller.reply["step_in"] = wait
        return self._at < len(line)


class Finishing(Scene):
    """The game is won, saved and counted before the first card flies. Only the picture lags."""

    name = "finishing"

    def __init__(self, controller: Controller, moves: list[Move]) -> None:
        sitting = controller.sitting
        super().__init__(controller, sitting, sitting.history.cursor)
        self._moves = moves

    def open(self) -> None:
        self._sitting.branch(self._moves, self._at + len(self._moves))
        self._sitting.finished_from = self._at
        self._controller.moved()
        self._controller.scene = self
        self._controller.reply["say"] = "Finishing the game."
        self.on_step({})

    def on_step(self, intent: Json) -> None:
        if not self._advance(75):
            self._controller.scene = None
            self._controller.show()

    def interrupt(self, kind: str) -> None:
        if kind == "undo":
            self._controller.on_undo({})
        else:
            self.on_stop({})

    def on_stop(self, intent: Json) -> None:
        self._sitting.history.seek(self._at)
        self._controller.reply["say"] = "Stopped. The win is counted."
        self._controller.changed()


class Review(Scene):
    """Works on a copy, so that the game on the table is there again afterwards."""

    name = "review"

    def __init__(self, controller: Controller, reviewed: Sitting, answer: Json) -> None:
        copy = load(reviewed.save())
        self._start: int = answer["winnable"] or 0
        super().__init__(controller, copy, self._start)
        self._reviewed = reviewed
        self._advice = findings(copy.history, answer["winnable"], answer["lost"], answer["win"])
        self._has_win = bool(answer["win"])
        copy.history.seek(self._start)
        copy.history.branch(answer["win"])

    def open(self) -> None:
        self._controller.changes += 1
        self._controller.scene = self
        self._at = self._start
        self._controller.show()
        self._controller.reply["advice"] = self._advice

    def view(self) -> Json:
        view = super().view()
        view["has_win"] = self._has_win
        return view

    def on_watch(self, intent: Json) -> None:
        self._at = self._start
        self._controller.show()
        self._controller.reply["step_in"] = 500

    def on_step(self, intent: Json) -> None:
        if not self._advance(420):
            text = "That is one way to win it."
            self._controller.reply["advice"] = {"text": text, "marks": []}

    def on_play_on(self, intent: Json) -> None:
        self._reviewed.history.seek(self._start)
        self._controller.new_game.offer(self._reviewed, intent)
