"""Trades a line for a shorter one."""

from collections.abc import Iterator

from ..core.move import Move
from ..core.position import Position, after, after_line
from .kernel import Kernel
from .search import NODES, Search
from .steps import expanded

# By draw: how many positions the beam keeps for each number of moves. Its time grows with that.
WIDTH = {3: 750, 1: 400}


def shortened(
    kernel: Kernel, position: Position, line: list[Move], *, parking: bool = True
) -> list[Move]:
    """A line that gets as many cards up, and is no longer.

    In Draw 1, parking a card on a pile can save turns of the stock, but has no reason to show.
    """
    cards_up, width = after_line(position, line).cards_up, WIDTH[position.rules.draw]
    for at, start in _starting_points(position, line):
        steps = kernel.short_line(start, cards_up, width, len(line) - at, parking)
        if steps:
            moves, end = expanded(start, steps)
            if end.cards_up < cards_up:
                raise RuntimeError("the kernel's line falls short")
            return line[:at] + moves
    return line


def par_for(kernel: Kernel, deal: Position, known_win: list[Move]) -> int:
    """The moves in a short win. Like `solve`, it starts from the solver's, if there is one."""
    return len(shortened(kernel, deal, Search(kernel, NODES).decide(deal)[1] or known_win))


def _starting_points(position: Position, line: list[Move]) -> Iterator[tuple[int, Position]]:
    """The beam can miss a narrow way through the reserve. It is then led further along the line."""
    yield 0, position
    size = len(position.reserve)
    marks = {size * 3 // 4, size // 2, size // 4, 0} - {size}
    for at, move in enumerate(line):
        position = after(position, move)
        if len(position.reserve) in marks:
            marks.remove(len(position.reserve))
            yield at + 1, position
