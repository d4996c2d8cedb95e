"""The games that are not yet in the log for good: on the table, just left, or waiting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .attempt import read_attempt, write_attempt
from .records import VERSION, field, versioned

if TYPE_CHECKING:
    from .attempt import Attempt
    from .records import Record


class OpenGames:
    def __init__(self, table: Attempt, left: Attempt | None = None) -> None:
        self.table = table
        # Undo brings it back, until a move is made on the table.
        self.left = left
        # In progress, but displaced by an import or another tab. They are in no figure.
        self.waiting: list[Attempt] = []

    def all(self) -> list[Attempt]:
        return [self.table] + ([self.left] if self.left else []) + self.waiting

    def copies(self, key: str) -> list[Attempt]:
        return [attempt for attempt in self.all() if attempt.key == key]

    def with_copies(self, attempt: Attempt) -> list[Attempt]:
        """A game, and then its waiting copies, which end when it does."""
        return [attempt] + [copy for copy in self.waiting if copy.key == attempt.key]

    def leave_for(self, attempt: Attempt, now: int) -> None:
        """After several deals in a row, it is still the last one played that comes back."""
        if self.table.begun and not self.left:
            self.left = self.table
            self.left.ended = now
        self.table = attempt

    def take_back(self) -> None:
        if self.left:
            self.table, self.left = self.left, None

    def switch_to(self, attempt: Attempt) -> None:
        """Change places with a waiting game."""
        self.waiting.remove(attempt)
        if self.table.in_progress:
            self.waiting.append(self.table)
        self.seat(attempt)

    def seat(self, attempt: Attempt) -> None:
        """Only a move in the game dealt after it makes leaving final, so the one left waits too."""
        if self.left and self.left.counts:
            self.waiting.append(self.left)
        self.table, self.left = attempt, None
        for copy in self.copies(attempt.key):
            attempt.absorb(copy)

    def drop(self, attempt: Attempt) -> None:
        """Forget a game that is not on the table."""
        self.waiting = [other for other in self.waiting if other is not attempt]
        if self.left is attempt:
            self.left = None


def write_table(games: OpenGames) -> Record:
    record, left = write_attempt(games.table), games.left
    record["left"] = dict(write_attempt(left), ended=left.ended) if left else None
    return record


def read_table(saved: object) -> OpenGames:
    record = versioned(saved)
    games, left = OpenGames(read_attempt(record)), field(record, "left", dict, optional=True)
    if left is not None:
        games.left = read_attempt(left)
        games.left.ended = field(left, "ended", int)
    return games


def write_waiting(games: OpenGames) -> Record:
    return {"version": VERSION, "games": [write_attempt(attempt) for attempt in games.waiting]}


def read_waiting(saved: object) -> list[Attempt]:
    return [read_attempt(record) for record in field(versioned(saved), "games", list)]
