"""Turns the player's intents into moves, and moves into views."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.cards import spoken
from ..core.moves import DRAW, UP
from ..core.position import can_turn
from . import refusals, speech
from .new_game import NewGame
from .places import stacks_by_place
from .settings import changed
from .shelf import Shelf
from .taps import Taps
from .view import Viewer

if TYPE_CHECKING:
    from ..core.cards import Card
    from ..core.moves import Move
    from ..core.position import Position
    from .records import Json
    from .scenes import Scene
    from .sitting import Sitting

_RECORDS = (("game", "game"), ("waiting", "unfinished games"), ("settings", "settings"))


class Controller:
    """Each `on_` method takes the intent of that name, and adds its answer to `reply`."""

    def __init__(self, intent: Json) -> None:
        self.reply: Json = {}
        self.now = 0
        self.changes = 0
        self.scene: Scene | None = None
        self.shelf = Shelf(intent["records"], intent["seed"])
        self.games = self.shelf.games
        self.new_game = NewGame(self)
        self._taps = Taps()
        self._viewer: Viewer

    @property
    def sitting(self) -> Sitting:
        return self.games.table

    def answer(self, intent: Json) -> None:
        """Begin a reply."""
        self.reply = {}
        self.now = intent["now"]
        # Up to an `open`, the time was counted by the tab that wrote those records.
        if self.sitting.timed and not self.scene and intent["type"] != "open":
            self.sitting.elapsed += intent["spent"]

    def on_open(self, intent: Json) -> None:
        shelf, reply = self.shelf, self.reply
        if intent.get("unmerged"):
            from .journals import merge_writes  # Late, so that the page opens without it.

            reply["choose"] = merge_writes(shelf, intent["unmerged"], intent["logged"], self.now)
        reply["settings"] = shelf.settings
        reply["newer"] = shelf.newer
        reply["recount"] = not shelf.tally.sound
        if shelf.damaged:
            what = " and ".join([words for name, words in _RECORDS if name in shelf.damaged])
            reply["notice"] = f"The saved {what} could not be read, and was set aside."
        if not shelf.has_game:
            shelf.keep_table()
            reply["dealt"] = True
        self._viewer = Viewer(self.sitting)
        self._look_up()
        self.show()

    def seat(self) -> None:
        """Another game has come to the table."""
        self._viewer = Viewer(self.sitting)
        self._look_up()
        self.changed()

    def take_back(self) -> None:
        self.games.take_back()
        self.seat()
        self.reply["say"] = f"{self.sitting.title} is back on the table."

    def _look_up(self) -> None:
        """Only the page can tell whether the log has a game already."""
        self.reply["lookup"] = [sitting.key for sitting in self.games.all() if not sitting.fixed]

    def on_logged(self, intent: Json) -> None:
        """The page found a looked-up deal in the log."""
        copies = [copy for copy in self.games.copies(intent["key"]) if not copy.fixed]
        for copy in copies:
            copy.fixed = True
        if copies:
            self.shelf.keep_games()
        if self.sitting in copies:
            self.reply["notice"] = "You have played this deal before, so this game is practice."
            self.changed()

    def on_move(self, intent: Json) -> None:
        self.play(intent["move"])

    def on_draw(self, intent: Json) -> None:
        position = self.sitting.game.position
        if can_turn(position):
            self.play(DRAW)
        else:
            self.reply["refusal"] = refusals.why_no_turn(position)

    def on_tap(self, intent: Json) -> None:
        move = self._taps.move_for(self.sitting.game.position, intent["card"])
        if move:
            self.play(move)
        else:
            self._stuck(intent["card"], (intent["card"],))

    def on_misdrop(self, intent: Json) -> None:
        """A card was dropped on a place that does not take it."""
        position = self.sitting.game.position
        self.reply["refusal"] = refusals.why_not_there(position, intent["card"], intent["place"])

    def _stuck(self, card: Card, tried: tuple[Card, ...]) -> None:
        """A shake is enough, unless a rule option is what stands in the way."""
        self.reply["shake"] = card
        for each in tried:
            reason = refusals.why_no_move(self.sitting.game.position, each)
            if reason:
                self.reply["refusal"] = reason
                return
        self.reply["say"] = f"The {spoken(card)} has no move."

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
        elif stack:
            self._stuck(stack[-1], stack if intent["place"].startswith("pile") else stack[-1:])
        else:
            self.reply["say"] = "No move from here."

    def on_foundations(self, intent: Json) -> None:
        self.reply["notice"] = speech.foundations_text(self.sitting.game.position)

    def on_undo(self, intent: Json) -> None:
        sitting = self.sitting
        finished_from, sitting.finished_from = sitting.finished_from, None
        if self.games.left:
            self.take_back()
        elif finished_from is not None and finished_from < sitting.history.cursor:
            sitting.history.seek(finished_from)
            self.reply["say"] = "Undone: Finish game."
            self.changed()
        elif sitting.history.cursor:
            move = sitting.game.undo()
            self._stepped("Undone", move, sitting.game.position)
            self.changed()

    def on_undo_card_move(self, intent: Json) -> None:
        """Take back the last card move, and the turns of the stock since."""
        history = self.sitting.history
        at = history.cursor
        while at > 1 and history.line[at - 1] == DRAW:
            at -= 1
        if not self.games.left:
            history.seek(at)
        self.on_undo(intent)

    def on_redo(self, intent: Json) -> None:
        if self.sitting.history.ahead:
            before = self.sitting.game.position
            self._stepped("Redone", self.sitting.game.redo(), before)
            self.moved()

    def _stepped(self, verb: str, move: Move, before: Position) -> None:
        what = "a turn of the stock" if move == DRAW else speech.move_text(before, move)
        self.reply["say"] = f"{verb}: {what}."

    def on_restart(self, intent: Json) -> None:
        self.sitting.history.seek(0)
        self.sitting.finished_from = None
        self.reply["say"] = "Back at the start of this deal."
        self.changed()

    def on_pause(self, intent: Json) -> None:
        if self.sitting.timed:
            self.shelf.keep_table()

    def on_settings(self, intent: Json) -> None:
        settings = changed(self.shelf.settings, intent["changes"])
        if settings != self.shelf.settings:
            self.shelf.keep_settings(settings)
        self.reply["settings"] = settings

    def play(self, move: Move) -> None:
        before = self.sitting.game.position
        self.sitting.play(move)
        self.reply["say"] = speech.announcement(before, move, self.sitting.game.position)
        self.moved()

    def moved(self) -> None:
        """The player has gone forward in the game on the table."""
        sitting = self.sitting
        self.shelf.fix_left()
        if sitting.game.won and sitting.counts:
            finished = sitting.finished_from
            sitting.won_at = sitting.history.cursor if finished is None else finished
            self.shelf.fix_result(sitting, self.now)
        self.changed()

    def changed(self) -> None:
        sitting = self.sitting
        self.changes += 1
        self.scene = None
        if sitting.won_at is not None and sitting.history.cursor < sitting.won_at:
            sitting.won_at, sitting.badges = None, []
        self.shelf.keep_table()
        self.show()

    def show(self) -> None:
        view = self.scene.view() if self.scene else self._viewer.view(self.sitting.history.cursor)
        view["can_undo"] = view["can_undo"] or self.games.left is not None
        view["waiting"] = len(self.games.waiting)
        self.reply["view"] = view
