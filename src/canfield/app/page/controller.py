"""All that the page's Python holds between intents, and the modes that the table can be in.

The table shows one mode at a time: the game, a finish being played out, a review, a walkthrough,
free moves that explore, or a puzzle. The modes form a stack with the game at the bottom, so closing
one shows the one beneath. Each answers the same methods, and a handler never has to ask which it is
dealing with.
"""

from collections.abc import Callable

from ...advice.choices import first_choice
from ...core.cards import Card
from ...core.history import History
from ...core.links import Link
from ...core.move import Move
from ...core.position import Position
from ...core.rules import is_casino
from ..deals.bankroll import balance
from ..deals.dealer import Dealer
from ..games.attempt import Attempt
from ..games.open_games import OpenGames
from ..hints.guide import ADVICE, Guide
from ..hints.strip import strip_of
from ..play.taps import Taps
from ..play.view import VIEW, TableView
from ..saves.store import Store
from .effects import Effect, Effects
from .jobs import Jobs, Workers

# The casino's balance, or an empty list where there is none to show.
BALANCE: Effect[list[int]] = Effect("balance")
# The card that a tap has picked up, or an empty list once it is put back.
PICKED: Effect[list[Card]] = Effect("picked")
# Keys of games that may have been played before. The page sends `logged` for each that it finds.
LOOKUP: Effect[list[str]] = Effect("lookup")


class Page:
    """The saves, the stack of modes, and what came with the intent that is being handled."""

    def __init__(self, make_game_mode: Callable[["Page"], "Mode"]) -> None:
        self.now = self.seed = 0
        self.today = ""
        # It is empty until the saves are open.
        self.modes: list[Mode] = []
        self.workers = Workers()
        # Jobs that go on whatever the table does, such as looking for the next graded deal.
        self.background = Jobs(self.workers)
        self.dealer = Dealer()
        self._make_game_mode = make_game_mode

    @property
    def games(self) -> OpenGames:
        """The game on the table, the one that was left, and those that are waiting."""
        return self.store.games

    @property
    def table(self) -> Attempt:
        """The game on the table, even while another mode is shown over it."""
        return self.store.games.table

    @property
    def mode(self) -> "Mode":
        """The mode on show, which is the top one of the stack."""
        return self.modes[-1]

    def all_jobs(self) -> list[Jobs]:
        """Return the jobs of every owner: the background's, and each mode's."""
        return [self.background] + [mode.jobs for mode in self.modes]

    def open(self, store: Store) -> Effects:
        """Start afresh from these saves, and return the effects that show their game."""
        self.store = store
        return self._start_game() + self.mode.show()

    def show_new_game(self) -> Effects:
        """Another game has come to the table: save all the games, and show that one."""
        self.store.keep_games()
        return self._start_game() + self.mode.show()

    def show_change(self) -> Effects:
        """The game on the table has changed: save it, close any mode over it, and show it."""
        self.store.keep_table()
        self.keep_modes(1)
        self.mode.forget_position()
        return self.mode.show()

    def push(self, mode: "Mode") -> None:
        """Put a mode on top. It replaces any that does not stay open under others."""
        while not self.mode.stays_under_others:
            self.keep_modes(len(self.modes) - 1)
        self.mode.cover()
        self.modes.append(mode)

    def keep_modes(self, count: int) -> None:
        """Close all modes but so many at the bottom of the stack, and cancel their jobs."""
        while len(self.modes) > count:
            self.modes.pop().jobs.cancel()

    def note_help(self, key: str) -> None:
        """Record that the player had help with the deal that has this key, and save that."""
        if self.games.help_with(key):
            self.store.keep_games()

    def balance(self) -> Effects:
        """Return the effect that shows the casino's balance, or hides it where there is none."""
        rules = self.table.game.rules
        is_shown = self.mode.shows_balance and is_casino(rules)
        return BALANCE([balance(self.store, rules)] if is_shown else [])

    def _start_game(self) -> Effects:
        """Replace every mode with a new one for the game, and have the page look up open games."""
        self.keep_modes(0)
        self.modes.append(self._make_game_mode(self))
        games = self.games.all()
        return LOOKUP([game.key for game in games if game.is_open and not game.has_result])


class Mode:
    """One thing that the table can show. As it stands here, it takes no moves."""

    # A mode that is opened over this one leaves it open.
    stays_under_others = False
    shows_balance = True
    # A tap on a card that has several moves picks one, and does not just lift the card.
    taps_choose = True
    # What Share offers here in place of the game on the table.
    link: Link | None = None

    def __init__(self, page: Page, history: History) -> None:
        self.page, self.history = page, history
        self.jobs = Jobs(page.workers)
        # The line that is being pointed out, if any.
        self.guide: Guide | None = None
        # The card that a tap has picked up, until the table is next shown.
        self.picked: Card | None = None
        self.taps = Taps()
        # The stock was turned last, so holding it may go on turning it.
        self.is_turning = False

    @property
    def position(self) -> Position:
        """The position that this mode shows."""
        return self.history.position

    @property
    def is_shown(self) -> bool:
        """Whether this mode is on top of the stack."""
        return self.page.mode is self

    @property
    def takes_moves(self) -> bool:
        """Whether the player may move cards and turn the stock now."""
        return False

    @property
    def lays_out_stock(self) -> bool:
        """Whether the strip of seen cards is shown, whatever the settings say."""
        return False

    @property
    def shows_unseen(self) -> bool:
        """Whether the strip also has the cards of the stock that had not yet been seen."""
        return False

    @property
    def habit(self) -> str | None:
        """The habit that puzzles should be about if the player asks for them here, or None."""
        return None

    # Showing it.

    def view(self) -> TableView:
        """Return the cards and buttons as this mode has them."""
        raise NotImplementedError

    def beside_the_table(self) -> Effects:
        """Return the effects that go with each view, such as the caption."""
        return []

    def show(self) -> Effects:
        """Return all the effects that draw this mode. Any card that was picked up is put back."""
        page, view, self.picked = self.page, self.view(), None
        if page.store.settings["stock_strip"] or self.lays_out_stock:
            view["strip"] = strip_of(self.position, with_unseen=self.shows_unseen)
        view["can_switch"] = bool(page.games.waiting)
        view["depth"] += len(page.modes) - 1
        return VIEW(view) + self.beside_the_table() + page.balance()

    def show_title(self) -> Effects:
        """Return the effect that renames the game in the heading, if this mode shows that name."""
        return []

    # What the player does to it.

    def move(self, moves: list[Move], *, with_last: bool = False) -> Effects:
        """Make the player's moves. `with_last` has Undo take them together with the step before."""
        raise NotImplementedError

    def pick(self, card: Card | None) -> Effects:
        """Pick a card up, or put it back if given None. Return an effect if that is a change."""
        before, self.picked = self.picked, card
        return [] if card == before else PICKED([card] if card else [])

    def undo(self, *, held: bool = False) -> Effects:
        """Do what Undo does here. `held` says that its key is being held down."""
        return self.refuse("undo")

    def redo(self) -> Effects:
        """Do what Redo does here."""
        return self.refuse("redo")

    def hint(self) -> Effects:
        """Press Hint: point out a move or, if one has been pointed out and read, make it."""
        guide, now = self.guide, self.page.now
        line = guide.rest(self.history) if guide else []
        if not (guide and line):
            return self.find_hint()
        if guide.is_unread(now):
            return []
        was_armed, guide.armed_at = guide.armed_at is not None, now
        if not was_armed:
            return ADVICE(guide.advice(self.history))
        return self.move(first_choice(self.position, line))

    def find_hint(self) -> Effects:
        """Look for a move to point out, when Hint is pressed and none is."""
        return self.refuse("hint")

    def choose(self, row: int) -> Effects:
        """Do what a click on the row with this id in the coach's panel stands for."""
        return []

    def try_again(self, *, confirmed: bool = False) -> Effects:
        """Do what Try again does here. `confirmed` says that another game may be left for it."""
        return []

    def dismiss(self) -> Effects:
        """Do what Escape does: put back a card that is picked up, or else close this mode."""
        return self.pick(None) if self.picked else self.close()

    def close(self) -> Effects:
        """Take this mode off the stack, and show the one beneath."""
        self.page.keep_modes(self.page.modes.index(self))
        return self.page.mode.show()

    def refuse(self, kind: str) -> Effects:
        """Respond to an intent of play, named by its type, that this mode does not take now."""
        return []

    # What the page tells it.

    def spend(self, milliseconds: int) -> None:
        """Note that this mode has been in view for so much longer."""

    def cover(self) -> None:
        """Note that another mode is about to be shown over this one."""

    def forget_position(self) -> None:
        """Note that the position has changed, and drop all that was about the last one."""
        self.jobs.cancel()
        self.is_turning = False
