"""The games that are not yet in the log for good: on the table, just left, or waiting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .records import VERSION, field, versioned
from .sitting import load

if TYPE_CHECKING:
    from .records import Json
    from .sitting import Sitting


class Games:
    def __init__(self, table: Sitting, left: Sitting | None = None) -> None:
        self.table = table
        # Undo brings it back, until a move is made on the table.
        self.left = left
        # In progress, but displaced by an import or another tab. They are in no figure.
        self.waiting: list[Sitting] = []

    def all(self) -> list[Sitting]:
        return [self.table] + ([self.left] if self.left else []) + self.waiting

    def copies(self, key: str) -> list[Sitting]:
        return [sitting for sitting in self.all() if sitting.key == key]

    def with_copies(self, sitting: Sitting) -> list[Sitting]:
        """A game, and then its waiting copies, which end when it does."""
        return [sitting] + [copy for copy in self.waiting if copy.key == sitting.key]

    def leave_for(self, sitting: Sitting, now: int) -> None:
        """After several deals in a row, it is still the last one played that comes back."""
        if self.table.begun and not self.left:
            self.left = self.table
            self.left.ended = now
        self.table = sitting

    def take_back(self) -> None:
        if self.left:
            self.table, self.left = self.left, None

    def switch_to(self, sitting: Sitting) -> None:
        """Change places with a waiting game."""
        self.waiting.remove(sitting)
        if self.table.in_progress:
            self.waiting.append(self.table)
        self.seat(sitting)

    def seat(self, sitting: Sitting) -> None:
        """Only a move in the game dealt after it makes leaving final, so the one left waits too."""
        if self.left and self.left.counts:
            self.waiting.append(self.left)
        self.table, self.left = sitting, None
        for copy in self.copies(sitting.key):
            sitting.absorb(copy)

    def drop(self, sitting: Sitting) -> None:
        """Forget a game that is not on the table."""
        self.waiting = [other for other in self.waiting if other is not sitting]
        if self.left is sitting:
            self.left = None

    def save_table(self) -> Json:
        record = self.table.save()
        record["left"] = dict(self.left.save(), ended=self.left.ended) if self.left else None
        return record

    def save_waiting(self) -> Json:
        return {"version": VERSION, "games": [sitting.save() for sitting in self.waiting]}


def load_table(saved: object) -> Games:
    record = versioned(saved)
    games, left = Games(load(record)), field(record, "left", dict, optional=True)
    if left is not None:
        games.left = load(left)
        games.left.ended = field(left, "ended", int)
    return games


def load_waiting(saved: object) -> list[Sitting]:
    return [load(record) for record in field(versioned(saved), "games", list)]
