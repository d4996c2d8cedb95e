"""Finds a shorter line that gets as many cards up as a given line does.

The solver stops at the first win that it meets, and that win often wanders. So the kernel is asked
for a line with fewer moves. It uses a beam search (kernel/beam.c), which follows only the few
hundred most promising positions after each number of moves.

The beam can miss a win that has only one narrow way through the reserve. The known line then serves
as a guide. Say that the reserve has 13 cards, and the beam finds nothing from the start. We follow
the known line until 9 cards are left and try the beam from there, and then again at 6, 3 and 0. The
result is the known line as far as the first place where the beam succeeds, and the beam's line from
there on.
"""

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
    """Return a shorter line that gets at least as many cards up, or `line` if none is found.

    To "park" is to lay a waste card on a pile without building on it at once. In Draw 1 with no
    limit on passes, that can save turns of the stock, but a hint could give no reason for it.
    `parking=False` forbids it in such games.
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
    """Return the deal's par: the number of moves in a short win.

    It shortens the solver's win, as `solve` does, so that the two agree. `known_win` is shortened
    instead if the solver finds none.
    """
    return len(shortened(kernel, deal, Search(kernel, NODES).decide(deal)[1] or known_win))


def _starting_points(position: Position, line: list[Move]) -> Iterator[tuple[int, Position]]:
    """Yield the places along the line to shorten from, each as (moves made, position).

    They are the start, and where the reserve first falls to three quarters, a half, a quarter and
    none of its size.
    """
    yield 0, position
    size = len(position.reserve)
    marks = {size * 3 // 4, size // 2, size // 4, 0} - {size}
    for at, move in enumerate(line):
        position = after(position, move)
        if len(position.reserve) in marks:
            marks.remove(len(position.reserve))
            yield at + 1, position
