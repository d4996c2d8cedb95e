"""One attempt at a deal: its moves, whether it counts, and everything that can change those.

The log is the stored list of results, from which the statistics are made. A game's result enters
the log when the game is won, or when the player leaves it for another.
"""

from dataclasses import replace

from ...advice.deals.first import FIRST_DEALS
from ...advice.deals.grades import EASY
from ...advice.finishing import finishing_moves
from ...core.cards import UNSEEN
from ...core.errors import CanfieldError
from ...core.game import Game, deal, history_of
from ...core.move import Move
from ...core.notation import cards_up_after, read_move, write_moves
from ...core.position import after_line
from ...core.rules import Rules
from ...text.message import message
from .deal import UNNAMED, Deal, log_key
from .line import Line, Retry, plain_line
from .standing import (
    ELSEWHERE,
    FIXED,
    LEFT,
    LESSON,
    LINK,
    OPEN,
    PRACTICE,
    REPLAYED,
    UNDECIDED,
    Effort,
    Standing,
)

# A new game with no more card moves than this is forgotten if Undo goes back to the one before it.
_FEW_CARD_MOVES = 3


class Attempt:
    """A game as the page keeps it: the `Game` itself, with its Undo history, clock and standing.

    `key` names its place in the log, and `deal` holds what is known of the deal. `standing` says
    whether the game counts, `effort` holds its time and help, and `line` is what Undo and Redo move
    along. `retry` is a review's advice that is still being shown, or None.
    """

    def __init__(self, game: Game, known: Deal = UNNAMED, standing: Standing = UNDECIDED) -> None:
        """Start an attempt at the game's present position. Raise an error if a card is unknown."""
        if UNSEEN in game.cards:
            raise CanfieldError(message("fault-unseen"))
        self.game, self.history = game, history_of(game)
        # A link's moves have a key of their own, so that its deal is still there to be played.
        self.key = log_key(game.cards, game.rules) + "&borrowed" * (standing.reason == LINK)
        self.deal, self.standing, self.effort = known, standing, Effort()
        self.line = plain_line(self.history, is_own=standing.kind == OPEN)
        self.retry: Retry | None = None

    def restore(self, line: Line, effort: Effort) -> None:
        """Replace the Undo history and the effort with those that were read from a save."""
        self.line, self.effort = line, effort

    @property
    def is_open(self) -> bool:
        """Whether the game can still change the log: it is neither practice nor a logged win."""
        return self.standing.kind == OPEN

    @property
    def has_result(self) -> bool:
        """Whether the game is open although the log has a result for it."""
        return self.is_open and bool(self.standing.reason)

    @property
    def is_barely_played(self) -> bool:
        """Whether so few cards were moved that the game may have been dealt by mistake."""
        return self.line.longest <= _FEW_CARD_MOVES

    @property
    def begun(self) -> bool:
        """Whether any move has been made.

        Undo and Restart leave the moves there to redo, so a game never ceases to be begun.
        """
        return bool(self.history.written)

    @property
    def counts(self) -> bool:
        """Whether winning or leaving it will enter a result in the log."""
        return self.begun and self.is_open

    @property
    def in_progress(self) -> bool:
        """Whether the game is begun and its present position is not won."""
        return self.begun and not self.game.won

    @property
    def is_practice(self) -> bool:
        """Whether play from here is only practice, and so does not count.

        That includes a logged win, while Undo has gone back past the point where it was counted.
        """
        return self.standing.kind == PRACTICE or self.history.cursor < (self.standing.won_at or 0)

    @property
    def is_lesson(self) -> bool:
        """Whether this is the guided first game that teaches the rules."""
        return self.standing.reason == LESSON

    @property
    def timed(self) -> bool:
        """Whether the clock runs: the game is in progress, and has not been logged as a win."""
        return self.in_progress and self.standing.kind != FIXED

    @property
    def moves_and_time(self) -> tuple[int, ...]:
        """The number of moves and the milliseconds played: as logged for a win, or else so far."""
        return self.standing.won_in or (self.history.length, self.effort.elapsed)

    @property
    def most_up(self) -> int:
        """The most cards that this game has had on the foundations, counting undone moves too."""
        return cards_up_after(self.line.best, self.game.rules)

    @property
    def final_line(self) -> str:
        """The moves that the log would record if the game ended now.

        They are a whole win if Finish game is on offer or a simple routine wins from here.
        Otherwise they are the moves that got the most cards up.
        """
        routine = write_moves(finishing_moves(self.game.position))
        win = " ".join(self.game.moves + routine) if routine else ""
        return self._offered_win() or win or self.line.best

    @property
    def ends_won(self) -> bool:
        """Whether the game would be logged as a win if it ended now."""
        return cards_up_after(self.final_line, self.game.rules) == 52

    def is_copy_of(self, other: "Attempt") -> bool:
        """Return whether both games have the same key, and either both or neither are open.

        Practice is never a copy of a game that counts, so no move passes between them.
        """
        return self.key == other.key and self.is_open == other.is_open

    def for_practice(self, at: int) -> "Attempt":
        """Return a practice copy of this game after `at` moves, with the rest there to redo."""
        again = Attempt(Game(self.game.cards, self.game.rules), self.deal, REPLAYED)
        again.line.change_to(self.line.moves, at)
        return again

    def set_apart(self) -> "Attempt":
        """Return a practice copy of this game that leaves its deal free to be played and counted.

        The copy has the same moves and effort, but a separate key, as a game from a link has.
        """
        apart = Attempt(Game(self.game.cards, self.game.rules), self.deal, Standing(PRACTICE, LINK))
        apart.line.change_to(self.line.moves, self.history.cursor)
        apart.effort = self.effort
        return apart

    def _offered_win(self) -> str:
        """Return the win that Finish game offers, as moves from the deal, or "" if none is valid.

        The win may come from a file, so the moves that the game has not made are played through.
        """
        if not self.line.can_finish:
            return ""
        win, made, shared = self.line.offer.win.split(), self.game.moves, 0
        while shared < min(len(win), len(made)) and win[shared] == made[shared]:
            shared += 1
        try:
            end = after_line(self.history.position_at(shared), map(read_move, win[shared:]))
        except CanfieldError:
            return ""
        return self.line.offer.win if end.won else ""

    # What happens to a game.

    def won(self, badges: list[str]) -> None:
        """Mark the game as a logged win that earned these badges, and fix its moves and time."""
        finished = self.line.finished_from
        at = self.history.cursor if finished is None else finished
        self.standing = Standing(
            FIXED, "", at, tuple(badges), (self.history.cursor, self.effort.elapsed)
        )

    def left(self, result: str) -> None:
        """Record that the player left the game, and that the log has these moves as its result."""
        self.reached(result)
        self.standing = Standing(OPEN, LEFT, logged_up=cards_up_after(result, self.game.rules))

    def ended_elsewhere(self, result: str, *, is_left_here: bool = False) -> None:
        """Record that another browser or tab has logged these moves as the game's result.

        `is_left_here` says that the player had left the game here too, which stays its reason.
        """
        self.reached(result)
        logged_up = cards_up_after(result, self.game.rules)
        self.standing = Standing(OPEN, LEFT if is_left_here else ELSEWHERE, logged_up=logged_up)

    def result_erased(self) -> None:
        """Record that a reset has erased the game's result, so that it is open and has none."""
        self.standing = UNDECIDED

    def played_before(self) -> None:
        """Turn the game into practice, because its deal has a result.

        A logged win's clock is reset.
        """
        if self.standing.kind == FIXED:
            self.effort = replace(self.effort, elapsed=0)
        if self.standing.kind != PRACTICE:
            self.standing = REPLAYED

    def helped(self) -> None:
        """Record that the player had help, if the game is open."""
        if self.is_open:
            self.effort = replace(self.effort, helped=True)

    def spent(self, time: int) -> None:
        """Add this many milliseconds to the game's clock, if the clock is running."""
        if time and self.timed:
            self.effort = replace(self.effort, elapsed=self.effort.elapsed + time)

    def moved(self, now: int) -> None:
        """Record `now` as the time of the last move, if the game is open."""
        if self.is_open:
            self.effort = replace(self.effort, moved_at=now)

    def learnt(self, known: Deal) -> None:
        """Add these facts, such as a grade or a par, to what is known of the deal."""
        self.deal = self.deal.joined(known)

    def asked_for(self, known: Deal) -> None:
        """Add what is known from a new request for this deal, such as that it is a daily.

        Nothing is added to a numbered game that is already begun, so it cannot become a daily.
        """
        if not (self.begun and self.deal.number):
            self.learnt(known)

    def offered(self, win: list[str]) -> None:
        """Record the win that Finish game has from the present position.

        An empty list means none.
        """
        whole = " ".join(self.game.moves + win) if win else ""
        self.line.offer = self.line.offer.knowing(self.history.cursor, whole)

    def advised(self, retry: Retry | None) -> None:
        """Store a review's advice to show during this game, or remove the advice if given None."""
        self.retry = retry

    def reached(self, moves: str) -> None:
        """Remember these moves, made in another copy of the game, if they got more cards up."""
        self.line.reached(moves)

    def absorb(self, copy: "Attempt") -> None:
        """Take from another copy of the game its best moves, its facts about the deal and its
        effort.

        The two copies share a single result in the log, and all of these count toward it.
        """
        self.reached(copy.line.best)
        self.learnt(copy.deal)
        self.effort = self.effort.most(copy.effort)

    # What the player does to it.

    def make(self, moves: list[Move]) -> None:
        """Make these moves as a single step for Undo.

        Playing on from before the end of a logged win turns the game into practice.
        """
        was_practice = self.is_practice
        self.line.add_group(moves)
        if was_practice:
            self.played_before()
        self._drop_spent_retry()

    def make_with_last(self, moves: list[Move]) -> None:
        """Make these moves, and have Undo take them back together with the step before."""
        start = self.line.undo_place()
        self.make(moves)
        self.line.group_from(start)

    def finish(self, win: list[Move]) -> None:
        """Make Finish game's winning moves, and remember where they began."""
        start = self.history.cursor
        self.make(win)
        self.line.finished_from = start

    def undo(self) -> None:
        """Take back the last step or, at the start of the game, the last Restart."""
        if self.history.cursor:
            self.go_back_to(self.line.undo_place())
        else:
            self._cross_restart()

    def redo(self) -> None:
        """Make again the step or the Restart that was last undone."""
        if self.line.redoes_restart:
            self._cross_restart()
        else:
            self.line.seek(self.line.redo_place())
            self._drop_spent_retry()

    def restart(self) -> None:
        """Go back to the start of the game, in a way that Undo can take back.

        Neither restarting nor undoing a Restart counts as using Undo.
        """
        if self.history.cursor:
            self.line.restart(self.effort.undone, self.standing)

    def go_back_to(self, at: int, moves: str = "") -> None:
        """Go to the position after `at` moves. Going backward in an open game counts as using Undo.

        If `moves` is given and differs from the game's own moves, it first replaces them. That
        returns to a line which the game once had.
        """
        if moves and moves != self.line.moves:
            self.line.change_to(moves, len(moves.split()))
            self.line.later, self.retry = [], None
        if self.is_open and at < self.history.cursor:
            self.effort = replace(self.effort, undone=True)
        self.line.seek(at)

    def _cross_restart(self) -> None:
        """Undo or redo a Restart, and restore `effort.undone` and any logged win with it."""
        there = self.line.cross_restart(self.effort.undone, self.standing)
        self.effort = replace(self.effort, undone=there.undone)
        if there.standing.kind == FIXED:
            self.standing = there.standing
            self.effort = replace(self.effort, elapsed=self.moves_and_time[1])
        elif not self.is_open:
            self.played_before()
        self._drop_spent_retry()

    def _drop_spent_retry(self) -> None:
        """Remove the review's advice once the game is won."""
        if self.game.won:
            self.retry = None


def numbered(known: Deal, rules: Rules) -> Attempt:
    """Return a new attempt at the deal whose number is `known.number`."""
    assert known.number
    return Attempt(deal(known.number, rules), known)


def default_game(rules: Rules, seed: int, *, is_first: bool) -> Attempt:
    """Return a new attempt for a player who has not asked for any deal. The seed picks the deal.

    A first game under standard rules, in either draw, comes from a list of easy deals. Any other
    game is random.
    """
    if is_first and rules == Rules(draw=rules.draw):
        number = FIRST_DEALS[seed % len(FIRST_DEALS)]
        return numbered(Deal(number, grade=EASY, by_grade=True), rules)
    return numbered(Deal(random_number(seed)), rules)


def random_number(seed: int) -> int:
    """Return a deal number from 1 to 2**32, chosen by the seed."""
    return seed % (1 << 32) + 1
