"""Which game is on the table, and which others can still come to it."""

from binascii import crc32
from typing import NamedTuple

from .attempt import Attempt


class Left(NamedTuple):
    attempt: Attempt
    ended: int


class OpenGames:
    def __init__(self, table: Attempt, left: list[Left] | None = None, floor: int = 0) -> None:
        self.table = table
        # Those left since the last card move, oldest first. Undo brings each back in turn.
        self.left = left or []
        # How many moves the game on the table came with.
        self.floor = floor
        # In progress, but put aside for an import, another tab or the lesson. No figure has them.
        self.waiting: list[Attempt] = []
        # A checksum for each deal that had help, while its game is off the table and can count.
        self.helped: list[int] = []

    def all(self) -> list[Attempt]:
        return [self.table] + self.just_left() + self.waiting

    def just_left(self) -> list[Attempt]:
        return [each.attempt for each in self.left]

    def of_deal(self, key: str) -> list[Attempt]:
        return [attempt for attempt in self.all() if attempt.key == key]

    def with_copies(self, attempt: Attempt) -> list[Attempt]:
        """A game, and then its waiting copies, which end when it does."""
        return [attempt] + [copy for copy in self.waiting if copy.is_copy_of(attempt)]

    @property
    def undoable(self) -> list[Attempt]:
        """The lesson is an interlude: it neither makes leaving final nor takes it back."""
        return [] if self.table.is_lesson else self.just_left()

    @property
    def undoes_leaving(self) -> bool:
        table = self.table
        return bool(self.undoable) and table.history.cursor <= self.floor and not table.line.earlier

    def leave_for(self, attempt: Attempt, now: int) -> None:
        """Of several deals in a row, those that do not count are forgotten."""
        if self.table.counts or (self.table.begun and not self.left):
            self.left.append(Left(self.table, now))
        self._put_on_table(attempt)
        self.floor = attempt.history.cursor

    def take_back(self, attempt: Attempt) -> None:
        """Games dealt after it are forgotten, unless a card has moved in one that counts."""
        at, dealt_after = self.just_left().index(attempt), [self.table]
        dealt_after += self.just_left()[at + 1 :]
        self.waiting += [each for each in dealt_after if each.counts and each.line.has_card_move]
        self.left = self.left[:at]
        self._put_on_table(attempt)
        for each in dealt_after:
            self._keep_help_of(each)

    def switch_to(self, attempt: Attempt) -> None:
        """The game on the table waits for it."""
        before = self.table
        self.seat(attempt)
        if before.in_progress and not before.is_lesson:
            self.waiting.append(before)
            if before.is_copy_of(attempt):
                attempt.absorb(before)

    def seat(self, attempt: Attempt) -> None:
        """Put it on the table. Unwon games just left now wait, so that no move here loses them."""
        self.drop(attempt)
        if not (attempt.is_lesson or self.table.is_lesson):
            self.waiting += [it for it in self.just_left() if it.counts and not it.ends_won]
            self.left = [it for it in self.left if it.attempt.counts and it.attempt.ends_won]
        self._put_on_table(attempt)
        for copy in self.with_copies(attempt)[1:]:
            attempt.absorb(copy)

    def wait(self, attempt: Attempt) -> None:
        self.waiting.append(attempt)

    def leave_as_there(self, left: list[Left]) -> None:
        """These waiting games were just left in another browser, and now are here too."""
        for each in left:
            self.drop(each.attempt)
        self.left, self.floor = self.left + left, 0

    def drop(self, attempt: Attempt) -> None:
        """Forget a game that is not on the table."""
        self.waiting = [other for other in self.waiting if other is not attempt]
        self.left = [each for each in self.left if each.attempt is not attempt]

    def results_erased(self, keys: list[str]) -> None:
        """A win or a replay of one of those deals must not keep it from counting again."""

        def kept(attempt: Attempt) -> Attempt:
            return attempt.set_apart() if attempt.key in keys and not attempt.is_open else attempt

        self.table, self.waiting = kept(self.table), [kept(each) for each in self.waiting]
        self.left = [Left(kept(attempt), ended) for attempt, ended in self.left]

    def help_with(self, key: str) -> bool:
        """Note help with a deal, unless it is counted or left won. Returns whether that is news."""
        games = self.of_deal(key)
        if games and not any([game.is_open for game in games]):
            return False
        if any([game.key == key and game.counts and game.ends_won for game in self.just_left()]):
            return False
        if self.table.key == key and self.table.is_open:
            was_helped = self.table.effort.helped
            self.table.helped()
            return not was_helped
        count = len(self.helped)
        self.remember_help([_check(key)])
        return len(self.helped) > count

    def remember_help(self, checks: list[int]) -> None:
        self.helped = sorted(set(self.helped + checks))
        if _check(self.table.key) in self.helped:
            self.table.helped()

    def forget_help(self, key: str) -> None:
        """Once a deal's result is fixed, help can no longer change it."""
        self.helped = [check for check in self.helped if check != _check(key)]

    def _put_on_table(self, attempt: Attempt) -> None:
        before, self.table, self.floor = self.table, attempt, 0
        self._keep_help_of(before)

    def _keep_help_of(self, attempt: Attempt) -> None:
        is_helped = attempt.is_open and attempt.effort.helped
        self.remember_help([_check(attempt.key)] if is_helped else [])


def _check(key: str) -> int:
    return crc32(key.encode())
