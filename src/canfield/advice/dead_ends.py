"""Tells when the cards that the player has seen prove that a game can go no further."""

from ..core.position import Position
from ..core.visible import disguised, unknowns, unseen_stock
from ..engine.kernel import LOST, Kernel
from .proofs import any_progress


def is_dead_end(kernel: Kernel, position: Position) -> bool:
    """Return True if it is proved that no more cards can go up or leave the reserve.

    It is False for a won game, while unseen stock cards could help, and if the search runs out. The
    search ends as the reserve's top card leaves, so the hidden cards under it do not affect the
    answer.
    """
    if position.won or (unseen_stock(position) and unknowns(position)):
        return False
    return any_progress(kernel, disguised(position))[0] == LOST
