"""Finds the move after which something that a game had is gone for good.

A game that is lost stays lost, and the most cards that can go up never rises. So one search settles
all the positions on one side of it, and a game of 200 moves needs about eight searches.
"""

from collections.abc import Callable

# Each search that runs out is a long one, so no more than this many are waited for.
_MOST_UNDECIDED = 3


def bisect(moves: int, still_has_it: Callable[[int], bool | None]) -> tuple[int | None, int | None]:
    """Return the last position of a game that is proved to have it, and the first proved not to.

    A position is given as the number of moves that lead to it, from 0 to `moves`. `still_has_it`
    returns None where its search ran out. Either result is None if no such position was found, and
    any positions between the two are undecided.
    """
    has, lacks = None, None
    open_positions, undecided, at = list(range(moves + 1)), 0, moves
    while open_positions and undecided < _MOST_UNDECIDED:
        found = still_has_it(at)
        if found is None:
            open_positions.remove(at)
            undecided += 1
        elif found:
            has, open_positions = at, [each for each in open_positions if each > at]
        else:
            lacks, open_positions = at, [each for each in open_positions if each < at]
        if open_positions:
            # The deal itself comes second: if that never had it, no move is to blame.
            at = 0 if open_positions[0] == 0 else open_positions[len(open_positions) // 2]
    return has, lacks
