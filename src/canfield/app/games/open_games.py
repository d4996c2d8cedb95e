"""Which game is on the table, and which others can still come to it.

One game is on the table. At most one other is the game that was left: New has replaced it, and Undo
can bring it back. Any number are waiting: they were put aside with no result being logged, and the
player can switch to them.

Suppose that the player is in the middle of deal 1, and deals deal 2. Deal 1 is logged as lost, and
becomes the game that was left. Undo at the start of deal 2 brings deal 1 back, and its result can
then improve. Had the player opened the lesson instead, deal 1 would be waiting.

Help is remembered for each deal until that deal has a result. Otherwise a player could take hints,
drop the game, deal it again, and win "without help". Nothing here writes to the log or the saves.
"""

from binascii import crc32

from ...core.rules import Rules
from .attempt import Attempt
from .standing import FIXED, PLAYED


class OpenGames:
    """The game on the table, the game that was left, and the games that are waiting."""

    def __init__(
        self, table: Attempt, left: Attempt | None, waiting: list[Attempt], floor: int
    ) -> None:
        self.table = table
        # The game that Undo brings back, from the start of the one on the table.
        self.left = left
        # Games in progress that an import, another tab or the lesson has put aside.
        self.waiting = waiting
        # How many moves the game on the table came with, in a link. Its start is after those.
        self.floor = floor
        # A checksum for each deal that had help, where no game here is left to remember that.
        self.helped: list[int] = []
        # Where the game on the table stood when Undo brought it back in place of another.
        self._came_back_at: tuple[int, int] | None = None

    def all(self) -> list[Attempt]:
        """Return every game: the one on the table, any that was left, and then those waiting."""
        return [self.table] + ([self.left] if self.left else []) + self.waiting

    def of_deal(self, key: str) -> list[Attempt]:
        """Return the games that have this key in the log, which means the same deal and rules."""
        return [attempt for attempt in self.all() if attempt.key == key]

    def with_copies(self, attempt: Attempt) -> list[Attempt]:
        """Return a game, and then its waiting copies, which end when it does."""
        return [attempt] + [copy for copy in self.waiting if copy.is_copy_of(attempt)]

    @property
    def can_go_back(self) -> bool:
        """Whether Undo leads in the end to the game that was left. It never leaves the lesson."""
        return bool(self.left) and not self.table.is_lesson

    @property
    def undo_goes_back(self) -> bool:
        """Whether the next Undo brings back the game that was left."""
        table = self.table
        return self.can_go_back and table.history.cursor <= self.floor and not table.line.earlier

    @property
    def redo_goes_back(self) -> bool:
        """Whether the next Redo returns to the game that one Undo too many has left."""
        return bool(self.left) and self._came_back_at == self._place()

    def leave_for(self, attempt: Attempt) -> None:
        """Put a new game on the table.

        Undo will bring back the last game in which a card was moved, or else the last that had any
        move. So a player who deals twice by mistake can still get back to their real game. A game
        that is won has nothing left to lose, so any later one takes its place.
        """
        before, left = self.table, self.left
        has_real_game = left and left.in_progress and left.line.longest
        outranks = before.line.longest or not has_real_game
        if before.begun and outranks and not before.is_lesson:
            self.left = before
        self._put_on_table(attempt)
        self.floor = attempt.history.cursor

    def take_back(self, *, by_undo: bool) -> None:
        """Bring back the game that was left, and make the game on the table the one that was left.

        The game on the table is forgotten instead if it is barely played. With `by_undo`, Redo can
        reverse the swap.
        """
        assert self.left
        back, self.left = self.left, None if self.table.is_barely_played else self.table
        self._put_on_table(back)
        self._came_back_at = self._place() if by_undo else None

    def switch_to(self, attempt: Attempt) -> None:
        """Put a game on the table.

        The game that was there waits, if in progress and not the lesson.
        """
        before = self.table
        self.seat(attempt)
        if before.in_progress and not before.is_lesson:
            self.waiting.append(before)
            if before.is_copy_of(attempt):
                attempt.absorb(before)

    def seat(self, attempt: Attempt) -> None:
        """Put a game on the table, and discard the game that was there.

        The new game stops waiting or being the one left, and absorbs what its waiting copies did.
        """
        self.drop(attempt)
        self._put_on_table(attempt)
        for copy in self.with_copies(attempt)[1:]:
            attempt.absorb(copy)

    def wait(self, attempt: Attempt) -> None:
        """Add a game to those that are waiting."""
        self.waiting.append(attempt)

    def take_as_left(self, attempt: Attempt) -> None:
        """Have Undo bring back a game that was left in another browser or tab."""
        self.left = attempt

    def drop(self, attempt: Attempt) -> None:
        """Forget a game that is not on the table."""
        self.waiting = [other for other in self.waiting if other is not attempt]
        self.left = None if self.left is attempt else self.left

    def results_erased(self, rules: Rules | None) -> None:
        """Update the games after the results under these rules, or all if None, have been erased.

        Each erased deal must be able to count again. So an open game forgets its result, a logged
        win or a replay becomes practice under a separate key, and the game that was left is
        dropped.
        """

        def after_reset(attempt: Attempt) -> Attempt:
            """Clear any erased result from a game, and return it or the copy to replace it."""
            if rules not in (None, attempt.game.rules):
                return attempt
            if attempt.has_result:
                attempt.result_erased()
            is_spent = attempt.standing.kind == FIXED or attempt.standing.reason == PLAYED
            return attempt.set_apart() if is_spent else attempt

        if self.left and rules in (None, self.left.game.rules):
            self.left = None
        self.table = after_reset(self.table)
        self.waiting = [after_reset(each) for each in self.waiting]

    def help_with(self, key: str) -> bool:
        """Record that the player had help with a deal. Return whether that was not yet recorded."""
        games, count = self.of_deal(key), len(self.helped)
        unhelped = [game for game in games if game.is_open and not game.effort.helped]
        for game in unhelped:
            game.helped()
        self.remember_help([] if games else [_check(key)])
        return bool(unhelped) or len(self.helped) > count

    def all_help(self) -> list[int]:
        """Return a checksum for each deal that had help and has no result, on the table or off."""
        games = [it for it in self.all() if it.is_open and it.effort.helped and not it.has_result]
        return self.helped + [_check(game.key) for game in games]

    def remember_help(self, checks: list[int]) -> None:
        """Add these checksums to the deals that had help, and mark any open games of them as
        helped.
        """
        self.helped = sorted(set(self.helped + checks))
        for game in self.all():
            if _check(game.key) in self.helped:
                game.helped()

    def forget_help(self, key: str) -> None:
        """Remove a deal from those that had help.

        Once a deal has a result, dealing it again is practice, where help does not matter.
        """
        self.helped = [check for check in self.helped if check != _check(key)]

    def _put_on_table(self, attempt: Attempt) -> None:
        """Replace the game on the table, remembering any help that it had if its deal can still
        count.
        """
        before, self.table, self.floor, self._came_back_at = self.table, attempt, 0, None
        can_count_again = before.is_open and not before.has_result
        self.remember_help([_check(before.key)] if can_count_again and before.effort.helped else [])

    def _place(self) -> tuple[int, int]:
        """Return the table's cursor and a checksum of its moves, to detect a later change."""
        return self.table.history.cursor, crc32(self.table.line.moves.encode())


def _check(key: str) -> int:
    """Return the checksum that stands for a deal's key in the list of deals that had help."""
    return crc32(key.encode())
