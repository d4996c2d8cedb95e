"""Searches that several kinds of advice share, so that they agree."""

from ..core.position import Position
from ..engine.kernel import ALL_UP, ANY_PROGRESS, Kernel, Step
from ..engine.search import SMALL_TABLE, Best, Search

_NODES = 2_000_000


def outcome_in_view(kernel: Kernel, position: Position) -> tuple[int, list[Step]]:
    """Whether the game can be won, seeing every card."""
    return Search(kernel, _NODES, SMALL_TABLE).run(position, ALL_UP)


def best_in_view(kernel: Kernel, position: Position) -> Best:
    """The most cards up, seeing every card."""
    return Search(kernel, _NODES, SMALL_TABLE).best(position)


def any_progress(kernel: Kernel, seen: Position) -> tuple[int, list[Step]]:
    """Whether another card can go up, or leave the reserve."""
    return Search(kernel, _NODES, SMALL_TABLE).run(seen, ANY_PROGRESS)
