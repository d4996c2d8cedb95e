"""Finds deals that are proved winnable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.deals import numbered_deal
from ..core.position import opening
from ..engine.search import WINNABLE, Search

if TYPE_CHECKING:
    from ..core.rules import Rules
    from ..engine.kernel import Kernel

_DEALS_TRIED = 300
_NODES_EACH = 30_000


def winnable_deal(kernel: Kernel, rules: Rules, first: int, nodes: int = _NODES_EACH) -> int | None:
    """The first deal number from `first` on that is seen to win; None if the search gives up."""
    for number in range(first, first + _DEALS_TRIED):
        if Search(kernel, nodes).decide(opening(numbered_deal(number), rules))[0] == WINNABLE:
            return number
    return None
