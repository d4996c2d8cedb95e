"""Finds the short ways to free the reserve's card or, once the reserve is gone, to make a space."""

from ..core.move import Move
from ..core.position import Position, after, moves_from
from ..core.visible import hidden_in
from ..engine.kernel import Kernel
from ..engine.steps import expanded
from .choices import card_moves

# How many card moves a short way may have. It is also how far ahead a habit looks.
HORIZON = 4
_MOST_WAYS = 8


def short_ways(kernel: Kernel, seen: Position) -> list[list[Move]]:
    """Return lines of at most four card moves that free the reserve's card, shortest first.

    If the reserve is empty, they are lines that make a space. The list is empty if there are none,
    or if there is a space already.
    """
    if () in seen.piles:
        return []
    if not seen.reserve and (joins := _moves_to_space(seen)):
        return [joins]
    ways = []
    for _, steps in kernel.plans(seen, hidden_in(seen), _MOST_WAYS, 0, 0):
        if len(steps) <= HORIZON:
            line, end = expanded(seen, steps)
            last = [] if seen.reserve else _moves_to_space(end)
            ways += [line + last] if last is not None and card_moves(line + last) <= HORIZON else []
    order = sorted([(card_moves(way), len(way), at) for at, way in enumerate(ways)])
    return [ways[at] for _, _, at in order]


def way_from(kernel: Kernel, seen: Position) -> list[Move]:
    """Return the shortest line that frees the reserve's card or, with no reserve, makes a space.

    It is empty if `short_ways` finds no such line.
    """
    return (short_ways(kernel, seen) + [[]])[0]


def _moves_to_space(position: Position) -> list[Move] | None:
    """Return a list with one move that empties a pile, or [] if a pile is empty already.

    The result is None if no single move makes a space.
    """
    if () in position.piles:
        return []
    bottoms = [pile[0] for pile in position.piles]
    moves = [move for move in moves_from(position) if move.card in bottoms]
    return [move for move in moves if () in after(position, move).piles][:1] or None
