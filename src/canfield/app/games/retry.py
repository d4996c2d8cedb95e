"""What Review found at one place of a game. It is saved with a game that is tried again there."""

from dataclasses import dataclass

from ...core.history import History
from ...core.move import Move


@dataclass(frozen=True)
class Retry:
    # The moves that lead to the place, in notation.
    before: list[str]
    # The choice that did harm, if one did.
    made: list[Move]
    # What to play instead, and how many of its moves settle the matter.
    line: list[Move]
    enough: int
    # For a mistake, in thousandths: the chance before the choice, and after it.
    chances: list[int]

    @property
    def at(self) -> int:
        return len(self.before)

    def stands(self, history: History) -> bool:
        """While Undo or Redo leads to the place, and the line has not been played from there."""
        end = self.at + self.enough
        if history.position.won or history.written[: self.at] != self.before:
            return False
        return (
            history.cursor < end or history.moves_between(self.at, end) != self.line[: self.enough]
        )
