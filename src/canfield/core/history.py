"""A line of moves with a cursor, and the position at any point of it."""

from .move import DRAW, Move
from .notation import read_move, write_move
from .position import Position, after

# One position in this many is kept, so that a long game stays small and undo stays quick.
CHECKPOINT_EVERY = 32


class History:
    def __init__(self, start: Position) -> None:
        # In notation, as a save has it, so that a long game opens without being read through.
        self.written: list[str] = []
        self.cursor = 0
        self.position = start
        self._checkpoints = {0: start}
        # Consecutive positions from a checkpoint on: where undo and redo are likely to go.
        self._stretch_start = 0
        self._stretch = [start]

    @property
    def length(self) -> int:
        return len(self.written)

    @property
    def ahead(self) -> int:
        """How many moves can be redone."""
        return self.length - self.cursor

    def move_at(self, at: int) -> Move:
        """The move that was made after this many."""
        return read_move(self.written[at])

    def moves_between(self, start: int, end: int) -> list[Move]:
        return [read_move(text) for text in self.written[start:end]]

    def after_last_card_move(self, earliest: int = 0) -> int:
        """The place in the line from which only turns of the stock lead to the cursor."""
        at = self.cursor
        while at > earliest and self.move_at(at - 1) is DRAW:
            at -= 1
        return at

    def append(self, move: Move) -> None:
        """The move replaces any that are ahead of the cursor."""
        position = after(self.position, move)
        self.branch([write_move(move)])
        if len(self._stretch) < CHECKPOINT_EVERY:
            self._stretch.append(position)
        self.seek(self.cursor + 1)

    def branch(self, written: list[str]) -> None:
        """Replace the moves ahead of the cursor. They are checked as they are reached."""
        self.position_at(self.cursor)
        if self.ahead:
            del self.written[self.cursor :]
            del self._stretch[self.cursor - self._stretch_start + 1 :]
            self._checkpoints = {
                at: kept for at, kept in self._checkpoints.items() if at <= self.cursor
            }
        self.written += written

    def forked(self, at: int, moves: list[Move]) -> "History":
        """Another history, which goes on from that place with these moves."""
        fork = History(self._checkpoints[0])
        fork._checkpoints = {
            place: kept for place, kept in self._checkpoints.items() if place <= at
        }
        fork.written = self.written[:at] + [write_move(move) for move in moves]
        fork.seek(fork.length)
        return fork

    def seek(self, cursor: int) -> None:
        self.position = self.position_at(cursor)
        self.cursor = cursor

    def take_checkpoint(self, at: int, position: Position) -> None:
        """Take a position on trust, to spare the replay up to it."""
        self._checkpoints[at] = position

    def last_checkpoint(self) -> tuple[int, Position]:
        """The nearest kept position that an undo would start from, and its place in the line."""
        before = max(0, self.cursor - 1)
        at = before - before % CHECKPOINT_EVERY
        return at, self._checkpoint_at(at)

    def position_at(self, at: int) -> Position:
        start = at - at % CHECKPOINT_EVERY
        if start != self._stretch_start:
            self._stretch, self._stretch_start = [self._checkpoint_at(start)], start
        stretch = self._stretch
        while start + len(stretch) <= at:
            stretch.append(after(stretch[-1], self.move_at(start + len(stretch) - 1)))
        return stretch[at - start]

    def _checkpoint_at(self, goal: int) -> Position:
        at = goal
        while at not in self._checkpoints:
            at -= CHECKPOINT_EVERY
        position = self._checkpoints[at]
        if self._stretch_start == at < goal:
            at, position = at + len(self._stretch) - 1, self._stretch[-1]
        while at < goal:
            position = after(position, self.move_at(at))
            at += 1
            if at % CHECKPOINT_EVERY == 0:
                self._checkpoints[at] = position
        return position
