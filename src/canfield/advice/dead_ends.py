"""Whether the cards already seen prove that a game can go no further."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.kernel import LOST
from .planner import any_progress
from .visible import disguised, unseen_stock

if TYPE_CHECKING:
    from ..core.position import Position
    from ..engine.kernel import Kernel


def is_dead_end(kernel: Kernel, position: Position) -> bool:
    """True only if nothing more can go up or leave the reserve.

    The search ends as the reserve's top card leaves, so the cards under it have no say.
    """
    if position.won or unseen_stock(position):
        return False
    return any_progress(kernel, disguised(position))[0] == LOST
