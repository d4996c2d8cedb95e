"""Turns the player's intents into moves, and moves into views."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.deals import read_number
from ..core.game import Game, deal
from ..core.moves import DRAW, UP
from ..core.position import can_turn
from . import speech
from .links import read_link
from .places import stacks_by_place
from .records import read_rules
from .settings import changed, with_dailies
from .shelf import Shelf
from .sitting import Sitting, random_number
from .taps import Taps
from .view import Viewer

if TYPE_CHECKING:
    from ..core.moves import Move
    from ..core.position import Position
    from ..core.rules import Rules
    from .records import Json
    from .scenes import Scene


class Controller:
    """Each `on_` method takes the intent of that name, and adds its answer to `reply`."""

    def __init__(self, intent: Json) -> None:
        self.reply: Json = {}
        self.now = 0
        self.changes = 0
        self.scene: Scene | None = None
        self.shelf = Shelf(intent["records"])
        self._taps = Taps()
        self._records: list[str] = []
        rules = read_rules(self.shelf.settings)
        self._viewer = Viewer(self.shelf.saved_sitting or _random(intent["seed"], rules))

    @property
    def sitting(self) -> Sitting:
        return self._viewer.sitting

    def answer(self, intent: Json) -> None:
        """Begin a reply."""
        self.reply = {}
        self.now = intent["now"]
        if self.sitting.in_progress and not self.scene:
            self.sitting.elapsed += intent["spent"]

    def on_open(self, intent: Json) -> None:
        shelf = self.shelf
        self.reply["settings"] = shelf.settings
        self.reply["newer"] = shelf.newer
        self.reply["recount"] = not shelf.tally.sound
        if shelf.damaged:
            what = " and ".join(shelf.damaged)
            self.reply["notice"] = f"The saved {what} could not be read, and was set aside."
        if not shelf.saved_sitting:
            self.begin(self.sitting)
        elif not self.sitting.fixed:
            # The page may have closed before the last look-up was answered.
            self.reply["lookup"] = self.sitting.key
        self.show()

    def on_link(self, intent: Json) -> None:
        cards, number, rules = read_link(intent["fragment"])
        linked = Sitting(Game(" ".join(cards), rules), number)
        if linked.key != self.sitting.key:
            self.offer(linked, intent)

    def offer(self, sitting: Sitting, intent: Json) -> None:
        """Put a game on the table, but ask first if that would put away one in progress."""
        if sitting is self.sitting:
            self.changed()
        elif self.sitting.in_progress and not intent.get("confirmed"):
            self.reply["offer"] = f"{sitting.title} ({sitting.game.rules})"
        else:
            self._leave_for(sitting)

    def on_new(self, intent: Json) -> None:
        rules, typed = read_rules(intent), intent.get("typed", "").strip()
        if not typed:
            sitting = _random(intent["seed"], rules)
        elif len(typed) > 24:
            sitting = Sitting(deal(typed, rules))
        else:
            number = read_number(typed.lstrip("#"))
            sitting = Sitting(deal(number, rules), number)
        self.begin(sitting)
        self.on_settings({"changes": {"rules": intent["rules"], "winnable": False}})

    def begin(self, sitting: Sitting) -> None:
        """Leave the game on the table for another. Asking for the same one restarts it."""
        if sitting is not self.sitting and sitting.key == self.sitting.key:
            self.sitting.daily = sitting.daily or self.sitting.daily
            self.seat(self.sitting)
            self.on_restart({})
        else:
            self._leave_for(sitting)

    def _leave_for(self, sitting: Sitting) -> None:
        self.shelf.fix_result(self.sitting, self.now)
        self.seat(sitting)
        self.reply["dealt"] = True
        self.reply["lookup"] = sitting.key
        self.reply["say"] = f"{sitting.title}. {speech.foundations_text(sitting.game.position)}"

    def seat(self, sitting: Sitting) -> None:
        self._viewer = Viewer(sitting)
        self._records = []
        self.changed()

    def on_logged(self, intent: Json) -> None:
        """The page found the looked-up deal in the log."""
        if intent["key"] == self.sitting.key and not self.sitting.fixed:
            self.sitting.fixed = True
            self.reply["notice"] = "You have played this deal before, so this game is practice."
            self.changed()

    def on_move(self, intent: Json) -> None:
        self.play(intent["move"])

    def on_draw(self, intent: Json) -> None:
        if can_turn(self.sitting.game.position):
            self.play(DRAW)
        else:
            self.reply["say"] = "The stock cannot be turned."

    def on_tap(self, intent: Json) -> None:
        move = self._taps.move_for(self.sitting.game.position, intent["card"])
        if move:
            self.play(move)
        else:
            self.reply["shake"] = intent["card"]

    def on_activate(self, intent: Json) -> None:
        """A place was chosen by keyboard or screen reader: make its move, or list them."""
        position = self.sitting.game.position
        if intent["place"].startswith("foundation"):
            self.on_foundations(intent)
            return
        stack = stacks_by_place(position)[intent["place"]]
        # One space is as good as another.
        spaces = [str(index + 1) for index, pile in enumerate(position.piles) if not pile]
        moves = [m for m in position.legal_moves if m[:2] in stack and m[3] not in spaces[1:]]
        if len(moves) == 1:
            self.play(moves[0])
        elif moves:
            best_first = sorted([(m[3] != UP, m[3] in spaces, at, m) for at, m in enumerate(moves)])
            self.reply["choices"] = [
                {"move": move, "label": speech.move_text(position, move)}
                for _, _, _, move in best_first
            ]
        else:
            self.reply["shake"] = stack[-1] if stack else None
            self.reply["say"] = "No move from here."

    def on_foundations(self, intent: Json) -> None:
        self.reply["notice"] = speech.foundations_text(self.sitting.game.position)

    def on_undo(self, intent: Json) -> None:
        sitting = self.sitting
        finished_from, sitting.finished_from = sitting.finished_from, None
        if finished_from is not None and finished_from < sitting.history.cursor:
            sitting.history.seek(finished_from)
            self.reply["say"] = "Undone: Finish game."
            self.changed()
        elif sitting.history.cursor:
            self._stepped("Undone", sitting.game.undo(), sitting.game.position)

    def on_redo(self, intent: Json) -> None:
        if self.sitting.history.ahead:
            before = self.sitting.game.position
            self._stepped("Redone", self.sitting.game.redo(), before)

    def _stepped(self, verb: str, move: Move, before: Position) -> None:
        what = "a turn of the stock" if move == DRAW else speech.move_text(before, move)
        self.reply["say"] = f"{verb}: {what}."
        self.changed()

    def on_restart(self, intent: Json) -> None:
        self.sitting.history.seek(0)
        self.reply["say"] = "Back at the start of this deal."
        self.changed()

    def on_pause(self, intent: Json) -> None:
        if self.sitting.in_progress:
            self.shelf.keep_game(self.sitting)

    def on_settings(self, intent: Json) -> None:
        self.shelf.keep_settings(changed(self.shelf.settings, intent["changes"]))
        self.reply["settings"] = self.shelf.settings

    def play(self, move: Move) -> None:
        history = self.sitting.history
        before = history.position
        history.play(move)
        self.sitting.finished_from = None
        self.reply["say"] = speech.announcement(before, move, history.position)
        self.changed()

    def changed(self) -> None:
        sitting = self.sitting
        self.changes += 1
        self.scene = None
        if sitting.game.won:
            self._records = self.shelf.fix_result(sitting, self.now)
            if sitting.daily:
                won = f"{sitting.daily}/{sitting.game.rules.draw}"
                self.shelf.keep_settings(with_dailies(self.shelf.settings, [won]))
                self.reply["settings"] = self.shelf.settings
        self.shelf.keep_game(sitting)
        self.show()

    def show(self) -> None:
        view = self.scene.view() if self.scene else self._viewer.view(self.sitting.history.cursor)
        view["records"] = self._records
        self.reply["view"] = view


def _random(seed: int, rules: Rules) -> Sitting:
    number = random_number(seed)
    return Sitting(deal(number, rules), number)
