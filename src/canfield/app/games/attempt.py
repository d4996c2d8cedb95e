"""One attempt at a deal: how it stands, and each way in which that can change."""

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
_CARD_MOVES_IN_A_SLIP = 3


class Attempt:
    def __init__(self, game: Game, known: Deal = UNNAMED, standing: Standing = UNDECIDED) -> None:
        if UNSEEN in game.cards:
            raise CanfieldError(message("fault-unseen"))
        self.game, self.history = game, history_of(game)
        # A link's moves have a key of their own, so that its deal is still there to be played.
        self.key = log_key(game.cards, game.rules) + "&borrowed" * (standing.reason == LINK)
        self.deal, self.standing, self.effort = known, standing, Effort()
        self.line = plain_line(self.history, is_own=standing.kind == OPEN)
        self.retry: Retry | None = None

    def restore(self, line: Line, effort: Effort) -> None:
        """Take these from a save."""
        self.line, self.effort = line, effort

    @property
    def is_open(self) -> bool:
        return self.standing.kind == OPEN

    @property
    def has_result(self) -> bool:
        """Whether the game is open although the log has a result for it."""
        return self.is_open and bool(self.standing.reason)

    @property
    def is_slip(self) -> bool:
        return self.line.longest <= _CARD_MOVES_IN_A_SLIP

    @property
    def begun(self) -> bool:
        """Undo and Restart leave the moves there to redo, so a game never ceases to be begun."""
        return bool(self.history.written)

    @property
    def counts(self) -> bool:
        """Whether winning or leaving it will enter a result in the log."""
        return self.begun and self.is_open

    @property
    def in_progress(self) -> bool:
        return self.begun and not self.game.won

    @property
    def is_practice(self) -> bool:
        """A counted win is practice too, while Undo has gone back past where it was counted."""
        return self.standing.kind == PRACTICE or self.history.cursor < (self.standing.won_at or 0)

    @property
    def is_lesson(self) -> bool:
        return self.standing.reason == LESSON

    @property
    def timed(self) -> bool:
        return self.in_progress and self.standing.kind != FIXED

    @property
    def moves_and_time(self) -> tuple[int, ...]:
        return self.standing.won_in or (self.history.length, self.effort.elapsed)

    @property
    def most_up(self) -> int:
        """The most cards that it has had up."""
        return cards_up_after(self.line.best, self.game.rules)

    @property
    def final_line(self) -> str:
        """Its result, if it ended now. While Finish game is on offer, that is the win."""
        routine = write_moves(finishing_moves(self.game.position))
        win = " ".join(self.game.moves + routine) if routine else ""
        return self._offered_win() or win or self.line.best

    @property
    def ends_won(self) -> bool:
        return cards_up_after(self.final_line, self.game.rules) == 52

    def is_copy_of(self, other: "Attempt") -> bool:
        """Practice is never a copy of a game that counts, so no move passes between them."""
        return self.key == other.key and self.is_open == other.is_open

    def for_practice(self, at: int) -> "Attempt":
        """Another attempt, after this many of its moves, with the rest there to redo."""
        again = Attempt(Game(self.game.cards, self.game.rules), self.deal, REPLAYED)
        again.line.change_to(self.line.moves, at)
        return again

    def set_apart(self) -> "Attempt":
        """The same moves as practice that, like a link's, leaves its deal there to be played."""
        apart = Attempt(Game(self.game.cards, self.game.rules), self.deal, Standing(PRACTICE, LINK))
        apart.line.change_to(self.line.moves, self.history.cursor)
        apart.effort = self.effort
        return apart

    def _offered_win(self) -> str:
        """It may come from a file, so the moves that the game has not made are played through."""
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
        finished = self.line.finished_from
        at = self.history.cursor if finished is None else finished
        self.standing = Standing(
            FIXED, "", at, tuple(badges), (self.history.cursor, self.effort.elapsed)
        )

    def left(self, result: str) -> None:
        """The player left the game, and the log has these moves as its result."""
        self.reached(result)
        self.standing = Standing(OPEN, LEFT, logged_up=cards_up_after(result, self.game.rules))

    def ended_elsewhere(self, result: str, *, is_left_here: bool = False) -> None:
        """The log has these moves as the game's result, from another browser or tab."""
        self.reached(result)
        logged_up = cards_up_after(result, self.game.rules)
        self.standing = Standing(OPEN, LEFT if is_left_here else ELSEWHERE, logged_up=logged_up)

    def result_erased(self) -> None:
        self.standing = UNDECIDED

    def played_before(self) -> None:
        if self.standing.kind == FIXED:
            self.effort = replace(self.effort, elapsed=0)
        if self.standing.kind != PRACTICE:
            self.standing = REPLAYED

    def helped(self) -> None:
        if self.is_open:
            self.effort = replace(self.effort, helped=True)

    def spent(self, time: int) -> None:
        if time and self.timed:
            self.effort = replace(self.effort, elapsed=self.effort.elapsed + time)

    def moved(self, now: int) -> None:
        if self.is_open:
            self.effort = replace(self.effort, moved_at=now)

    def learnt(self, known: Deal) -> None:
        self.deal = self.deal.joined(known)

    def asked_for(self, known: Deal) -> None:
        """Its deal was asked for again. A game already begun cannot become a daily that way."""
        if not (self.begun and self.deal.number):
            self.learnt(known)

    def offered(self, win: list[str]) -> None:
        """Finish game has this win from the cursor, or none."""
        whole = " ".join(self.game.moves + win) if win else ""
        self.line.offer = self.line.offer.knowing(self.history.cursor, whole)

    def advised(self, retry: Retry | None) -> None:
        self.retry = retry

    def reached(self, moves: str) -> None:
        """Another copy of the game got as far as these moves."""
        self.line.reached(moves)

    def absorb(self, copy: "Attempt") -> None:
        """Take from another copy whatever counts toward their one result."""
        self.reached(copy.line.best)
        self.learnt(copy.deal)
        self.effort = self.effort.most(copy.effort)

    # What the player does to it.

    def make(self, moves: list[Move]) -> None:
        was_practice = self.is_practice
        self.line.add_group(moves)
        if was_practice:
            self.played_before()
        self._drop_spent_retry()

    def make_with_last(self, moves: list[Move]) -> None:
        """Undo takes them back together with the step before."""
        start = self.line.undo_place(0)
        self.make(moves)
        self.line.group_from(start)

    def finish(self, win: list[Move]) -> None:
        start = self.history.cursor
        self.make(win)
        self.line.finished_from = start

    def undo(self) -> None:
        if self.history.cursor:
            self.go_back_to(self.line.undo_place(self._barrier()))
        else:
            self._cross_restart()

    def redo(self) -> None:
        if self.line.redoes_restart:
            self._cross_restart()
        else:
            self.line.seek(self.line.redo_place(self._barrier()))
            self._drop_spent_retry()

    def restart(self) -> None:
        """It can be undone. Neither it nor undoing it counts as using Undo."""
        if self.history.cursor:
            self.line.restart(self.effort.undone, self.standing)

    def go_back_to(self, at: int, moves: str = "") -> None:
        """Go to a place in its line or, given `moves`, in a line that it once had."""
        if moves and moves != self.line.moves:
            self.line.change_to(moves, len(moves.split()))
            self.line.later, self.retry = [], None
        if self.is_open and at < self.history.cursor:
            self.effort = replace(self.effort, undone=True)
        self.line.seek(at)

    def _cross_restart(self) -> None:
        there = self.line.cross_restart(self.effort.undone, self.standing)
        self.effort = replace(self.effort, undone=there.undone)
        if there.standing.kind == FIXED:
            self.standing = there.standing
            self.effort = replace(self.effort, elapsed=self.moves_and_time[1])
        elif not self.is_open:
            self.played_before()
        self._drop_spent_retry()

    def _barrier(self) -> int:
        return self.retry.at if self.retry else 0

    def _drop_spent_retry(self) -> None:
        if self.retry and not self.retry.stands(self.history):
            self.retry = None


def numbered(known: Deal, rules: Rules) -> Attempt:
    assert known.number
    return Attempt(deal(known.number, rules), known)


def unasked(rules: Rules, seed: int, *, is_first: bool) -> Attempt:
    """A deal for a player who has asked for none."""
    if is_first and rules == Rules(draw=rules.draw):
        number = FIRST_DEALS[seed % len(FIRST_DEALS)]
        return numbered(Deal(number, grade=EASY, by_grade=True), rules)
    return numbered(Deal(random_number(seed)), rules)


def random_number(seed: int) -> int:
    return seed % (1 << 32) + 1
