"""Whether the cards already seen prove that a game can go no further."""

from ..core.position import Position
from ..engine.kernel import LOST, Kernel
from .proofs import any_progress
from .visible import disguised, unknowns, unseen_stock


def is_dead_end(kernel: Kernel, position: Position) -> bool:
    """True only if nothing more can go up or leave the reserve.

    The search ends as the reserve's top card leaves, so the cards under it have no say.
    """
    if position.won or (unseen_stock(position) and unknowns(position)):
        return False
    return any_progress(kernel, disguised(position))[0] == LOST
