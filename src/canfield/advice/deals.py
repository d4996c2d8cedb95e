"""Finds deals that are proved winnable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.deals import numbered_deal
from ..core.position import opening
from ..engine.search import WINNABLE, Search

if TYPE_CHECKING:
    from ..core.rules import Rules
    from ..engine.kernel import Kernel

DEALS_TRIED = 300
_NODES_EACH = 30_000
# Enough to decide nearly every deal, so that a faster search would pick the same one.
_DAILY_NODES = 2_000_000


def winnable_deal(kernel: Kernel, rules: Rules, first: int, nodes: int = _NODES_EACH) -> int | None:
    """The first deal number from `first` on that is seen to win; None if the search gives up."""
    for number in range(first, first + DEALS_TRIED):
        if Search(kernel, nodes).decide(opening(numbered_deal(number), rules))[0] == WINNABLE:
            return number
    return None


def daily_deal(kernel: Kernel, rules: Rules, date: str) -> int | None:
    """Everyone's deal for a date, given as 2030-12-31. It is numbered after that date."""
    first = int(date.replace("-", "")) * 10_000 + rules.draw * 1000
    return winnable_deal(kernel, rules, first, _DAILY_NODES)
