"""Finds deals that are proved winnable: any, a day's, or one of a grade."""

from ...core.deals import numbered_deal
from ...core.position import opening
from ...core.rules import Rules
from ...engine.kernel import CASUAL, Kernel
from ...engine.search import SMALL_TABLE, Search
from ...engine.verdicts import WINNABLE
from .dailies import first_candidate, listed_daily
from .grader import grade_if_winnable
from .grades import EASY, GRADES

_DEALS_TRIED = 300
_DAILY_NODES = 2_000_000
_NODES_EACH = 30_000
_GRADED_TRIED = 200
_FIRST_LOOK = 16


def winnable_deal(kernel: Kernel, rules: Rules, first: int, nodes: int) -> int | None:
    """The first deal number from `first` on that is seen to win; None if the search gives up."""
    for number in range(first, first + _DEALS_TRIED):
        if Search(kernel, nodes).decide(opening(numbered_deal(number), rules))[0] == WINNABLE:
            return number
    return None


def daily_deal(kernel: Kernel, rules: Rules, date: str) -> int | None:
    """The date is given as 2030-12-31."""
    listed = listed_daily(date, rules.draw)
    return listed or winnable_deal(kernel, rules, first_candidate(date, rules.draw), _DAILY_NODES)


def graded_deal(kernel: Kernel, rules: Rules, first: int, wanted: str) -> tuple[int, str] | None:
    """A deal number from `first` on, and its grade: the one wanted, or else the nearest found."""
    nearest, least = None, len(GRADES)
    for number in range(first, first + _GRADED_TRIED):
        deal = opening(numbered_deal(number), rules)
        # Most deals are far from easy, and a few games show that.
        if wanted == EASY and nearest and not kernel.wins(deal, CASUAL, _FIRST_LOOK):
            continue
        grade = grade_if_winnable(kernel, deal)
        gap = abs(GRADES.index(grade) - GRADES.index(wanted))
        if gap < least and Search(kernel, _NODES_EACH, SMALL_TABLE).verdict(deal) == WINNABLE:
            nearest, least = (number, grade), gap
            if not gap:
                break
    return nearest
