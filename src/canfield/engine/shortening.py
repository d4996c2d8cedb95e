"""Trades a win for a shorter one."""

from collections.abc import Iterator

from ..core.move import Move
from ..core.position import Position, after
from .kernel import Kernel
from .search import NODES, Search
from .steps import winning_moves

# By draw: how many positions the beam keeps for each number of moves. Its time grows with that.
WIDTH = {3: 750, 1: 400}


def shortened(
    kernel: Kernel, position: Position, win: list[Move], *, parking: bool = True
) -> list[Move]:
    """A win that is no longer than the one given.

    In Draw 1, parking a card on a pile can save turns of the stock, but has no reason to show.
    """
    for at, start in _starting_points(position, win):
        steps = kernel.short_win(start, WIDTH[start.rules.draw], len(win) - at, parking)
        if steps:
            return win[:at] + winning_moves(start, steps)
    return win


def par_for(kernel: Kernel, deal: Position, known_win: list[Move]) -> int:
    """The moves in a short win. Like `solve`, it starts from the solver's, if there is one."""
    return len(shortened(kernel, deal, Search(kernel, NODES).decide(deal)[1] or known_win))


def _starting_points(position: Position, win: list[Move]) -> Iterator[tuple[int, Position]]:
    """The beam can miss a narrow way through the reserve. It is then led further along the win."""
    yield 0, position
    size = len(position.reserve)
    marks = {size * 3 // 4, size // 2, size // 4, 0} - {size}
    for at, move in enumerate(win):
        position = after(position, move)
        if len(position.reserve) in marks:
            marks.remove(len(position.reserve))
            yield at + 1, position
