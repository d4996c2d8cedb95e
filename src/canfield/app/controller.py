"""What the page's Python holds between intents, and the steps that end most of them."""

from ..advice.chances.options import Option
from ..core.move import DRAW
from .coach.guide import Guide
from .coach.lesson import Lesson
from .coach.playback import Playback
from .coach.questions import Questions
from .coach.second_try import SecondTry
from .coach.strip import strip_of
from .dealer import Dealer
from .games.attempt import Attempt
from .games.open_games import OpenGames
from .protocol import Entry, Envelope, Reply
from .storage.log import replayed, shown_result
from .storage.store import Store
from .table.taps import Taps
from .table.view import Viewer


class Controller:
    def __init__(self) -> None:
        self.is_open = False
        self.now = self.seed = 0
        self.today = ""
        self.playback: Playback | None = None
        self.guide: Guide | None = None
        # The moves that Chances last listed.
        self.options: list[Option] = []
        self.questions = Questions()
        self.taps = Taps()
        self.dealer = Dealer()

    def open(self, store: Store) -> Reply:
        self.is_open, self.store, self.playback = True, store, None
        self.questions.cancel()
        return self._take_up() | self.shown()

    @property
    def games(self) -> OpenGames:
        return self.store.games

    @property
    def table(self) -> Attempt:
        """The game on the table."""
        return self.store.games.table

    def game_for(self, entry: Entry | None) -> Attempt:
        """One of Recent games, or else the game on the table."""
        return replayed(shown_result(self.games, entry)) if entry else self.table

    def receive(self, envelope: Envelope) -> None:
        self.now, self.today, self.seed = envelope["now"], envelope["today"], envelope["seed"]
        if self.is_open and not self.playback:
            self.table.spent(envelope["spent"])

    def seated(self) -> Reply:
        """Another game has come to the table."""
        self.store.keep_games()
        return self._take_up() | self.changed()

    def _take_up(self) -> Reply:
        self._viewer, self.guide, self.options = Viewer(self.table, self.table.history), None, []
        # Only the page can tell whether the log has a game already.
        return {"lookup": [game.key for game in self.games.all() if game.is_open]}

    def moved(self) -> Reply:
        """The player has gone forward in the game on the table."""
        table, history = self.table, self.table.history
        if (
            history.cursor
            and history.move_at(history.cursor - 1) is not DRAW
            and self.games.undoable
        ):
            self.store.fix_left()
        if self.store.settings["stock_strip"]:
            self.note_help(table.key)
        if table.game.won:
            self.store.fix_result(table, self.now)
        return self.changed()

    def changed(self) -> Reply:
        """The game on the table has changed: save it and show it."""
        self.questions.cancel()
        self.playback, self.options = None, []
        if self.guide and not self.guide.stands(self.table.history):
            self.guide = None
        self.store.keep_table()
        return self.shown()

    def note_help(self, key: str) -> None:
        if self.games.help_with(key):
            self.store.keep_games()

    def saved_guide(self) -> Guide | None:
        """The guide that is saved with the game. It is up whenever no other is."""
        table = self.table
        if table.retry:
            return SecondTry(table.history, table.retry)
        return Lesson(table.history) if table.is_lesson and not table.game.won else None

    def shown(self) -> Reply:
        history = self.table.history
        if self.playback:
            reply, position = self.playback.shown(self.today), self.playback.position
        else:
            reply = {"view": self._viewer.view(history.cursor, self.today)}
            position = history.position
            self.guide = self.guide or self.saved_guide()
            if self.guide:
                reply["advice"] = self.guide.advice(history)
        view = reply["view"]
        if self.store.settings["stock_strip"]:
            view["strip"] = strip_of(position)
        view["can_undo"] = view["can_undo"] or bool(self.games.undoable)
        view["can_switch"] = bool(self.games.waiting)
        return reply
