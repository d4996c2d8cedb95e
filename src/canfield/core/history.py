"""A line of moves with a cursor, and the position at any point of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .moves import Move
    from .position import Position

# One position in this many is kept, so that a long game stays small and undo stays quick.
MARK_EVERY = 32


class History:
    def __init__(self, start: Position) -> None:
        self.line: list[Move] = []
        self.cursor = 0
        self.position = start
        self._marks = {0: start}
        # Consecutive positions from a mark on: where undo and redo are likely to go.
        self._stretch_start = 0
        self._stretch = [start]

    @property
    def ahead(self) -> int:
        """How many moves can be redone."""
        return len(self.line) - self.cursor

    def played(self) -> list[Move]:
        return self.line[: self.cursor]

    def play(self, move: Move) -> None:
        after = self.position.play(move)
        self.branch([move])
        if len(self._stretch) < MARK_EVERY:
            self._stretch.append(after)
        self.seek(self.cursor + 1)

    def branch(self, moves: list[Move]) -> None:
        """Replace the moves ahead of the cursor. They are checked as they are reached."""
        self.position_at(self.cursor)
        if self.ahead:
            del self.line[self.cursor :]
            del self._stretch[self.cursor - self._stretch_start + 1 :]
            self._marks = {at: mark for at, mark in self._marks.items() if at <= self.cursor}
        self.line += moves

    def seek(self, cursor: int) -> None:
        self.position = self.position_at(cursor)
        self.cursor = cursor

    def mark(self, at: int, position: Position) -> None:
        """Take a position on trust, to spare the replay up to it."""
        self._marks[at] = position

    def last_mark(self) -> tuple[int, Position]:
        """The nearest kept position that an undo would start from, and its place in the line."""
        before = max(0, self.cursor - 1)
        at = before - before % MARK_EVERY
        return at, self._mark_at(at)

    def position_at(self, at: int) -> Position:
        start = at - at % MARK_EVERY
        if start != self._stretch_start:
            self._stretch, self._stretch_start = [self._mark_at(start)], start
        stretch = self._stretch
        while start + len(stretch) <= at:
            stretch.append(stretch[-1].play(self.line[start + len(stretch) - 1]))
        return stretch[at - start]

    def _mark_at(self, goal: int) -> Position:
        at = goal
        while at not in self._marks:
            at -= MARK_EVERY
        position = self._marks[at]
        if self._stretch_start == at < goal:
            at, position = at + len(self._stretch) - 1, self._stretch[-1]
        while at < goal:
            position = position.play(self.line[at])
            at += 1
            if at % MARK_EVERY == 0:
                self._marks[at] = position
        return position
