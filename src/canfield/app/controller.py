"""What the page's Python holds between intents, and the steps that end most of them."""

from ..advice.going_up import safely_up
from ..core.cards import Card
from ..core.move import DRAW, Move
from ..core.position import Position, after_line
from ..core.rules import is_casino
from ..text.message import Message
from .bankroll import balance
from .coach.exercise import Exercise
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
from .storage.log import replayed
from .storage.store import Store
from .table import speech
from .table.taps import Taps
from .table.view import Viewer


class Controller:
    def __init__(self) -> None:
        self.is_open = False
        self.now = self.seed = 0
        self.today = ""
        self.playback: Playback | None = None
        self.guide: Guide | None = None
        # The moves that Chances last listed, each with what to say if it is chosen.
        self.options: list[tuple[list[Move], Message]] = []
        # The card that a tap has picked up, until the table is next shown.
        self.picked: Card | None = None
        # The stock was turned last, and holding it may go on with that step.
        self.is_turning = False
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

    @property
    def exercise(self) -> Exercise | None:
        return self.playback if isinstance(self.playback, Exercise) else None

    @property
    def position(self) -> Position:
        """The one on show."""
        return (self.playback or self.table.history).position

    def game_for(self, entry: Entry | None) -> Attempt:
        """One of Recent games, or else the game on the table."""
        return replayed(entry[1]) if entry else self.table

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
        self.is_turning = False
        # Only the page can tell whether the log has a game already.
        return {
            "lookup": [
                game.key for game in self.games.all() if game.is_open and not game.has_result
            ]
        }

    def play(self, moves: list[Move], *, with_last: bool = False) -> Reply:
        """Make the player's moves, and any that follow by themselves, as one step for Undo."""
        table, start = self.table, self.table.history.cursor
        following = self._following(moves)
        (table.make_with_last if with_last else table.make)(moves + following)
        said = speech.told(table.history, start, moves + following)
        return self.moved() | {"say": said}

    def _following(self, moves: list[Move]) -> list[Move]:
        """Return the cards that go up by themselves.

        None may lead off a line that is being taught. Nor may they follow a mere turn of the stock
        in a new game, which would then take the place of the one that Undo brings back.
        """
        is_untouched = moves[-1] is DRAW and not self.table.line.longest
        only_turns = is_untouched and self.games.can_go_back
        if not self.store.settings["auto_up"] or only_turns or self.saved_guide():
            return []
        return safely_up(after_line(self.table.game.position, moves))

    def pick(self, card: Card | None) -> Reply:
        was, self.picked = self.picked, card
        return {} if card == was else {"picked": [card] if card else []}

    def moved(self) -> Reply:
        """The player has gone forward in the game on the table."""
        table = self.table
        table.moved(self.now)
        if self.store.settings["stock_strip"]:
            self.note_help(table.key)
        if table.game.won:
            self.store.log_table(self.now)
        return self.changed()

    def changed(self) -> Reply:
        """The game on the table has changed: save it and show it."""
        self.questions.cancel()
        self.playback, self.options, self.is_turning = None, [], False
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
        history, self.picked = self.table.history, None
        if self.playback:
            reply = self.playback.shown(self.today)
        else:
            reply = {"view": self._viewer.view(history.cursor, self.today)}
            self.guide = self.guide or self.saved_guide()
            if self.guide:
                reply["advice"] = self.guide.advice(history)
            reply["view"]["can_undo"] |= self.games.can_go_back
            reply["view"]["can_redo"] |= self.games.redo_goes_back
        view = reply["view"]
        if self.store.settings["stock_strip"] or (self.playback and self.playback.lays_out_stock):
            view["strip"] = strip_of(self.position)
        view["can_switch"] = bool(self.games.waiting)
        return reply | {"balance": self.balance()}

    def balance(self) -> list[int]:
        is_away = self.playback is not None and self.playback.kind in ("review", "puzzle")
        return [balance(self.store)] if is_casino(self.table.game.rules) and not is_away else []
