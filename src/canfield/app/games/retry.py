"""What Review found at one place of a game. It is saved with a game that is tried again there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...core.errors import CanfieldError
from ...core.notation import read_move, write_moves
from ...core.position import after_line
from .records import field

if TYPE_CHECKING:
    from ...core.history import History
    from ...core.move import Move
    from .records import Record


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


def write_retry(retry: Retry) -> Record:
    made, line = [" ".join(write_moves(moves)) for moves in (retry.made, retry.line)]
    return {
        "at": retry.at,
        "made": made,
        "line": line,
        "enough": retry.enough,
        "chances": retry.chances,
    }


def read_retry(saved: object, history: History) -> Retry | None:
    """It is only advice, so damage to it costs the game nothing."""
    if not isinstance(saved, dict):
        return None
    try:
        before, chances = history.written[: field(saved, "at", int)], field(saved, "chances", list)
        made, line = [
            [read_move(text) for text in field(saved, name, str).split()]
            for name in ("made", "line")
        ]
        for moves in (made, line):
            after_line(history.position_at(len(before)), moves)
        retry = Retry(before, made, line, field(saved, "enough", int), chances)
    except CanfieldError:
        return None
    whole = not chances or (made and [type(each) for each in chances] == [int, int])
    return retry if whole and retry.stands(history) else None
