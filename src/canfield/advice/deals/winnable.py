"""Finds deals that are proved winnable: any such deal, a day's deal, or one of a given grade."""

from ...core.deals import numbered_deal
from ...core.position import opening
from ...core.rules import Rules
from ...engine.kernel import CASUAL, Kernel
from ...engine.search import SMALL_TABLE, Search
from ...engine.verdicts import WINNABLE
from .dailies import DailyKind, first_candidate, listed_daily, rules_of_daily
from .grader import grade_if_winnable
from .grades import EASY, GRADES

_DEALS_TRIED = 300
_DAILY_NODES = 2_000_000
_NODES_EACH = 30_000
_GRADED_TRIED = 200
_FIRST_LOOK = 16
# Of so many games, the casual player must win so many. The short test rules most deals out quickly.
_EASY_DAILY_WINS = ((16, 3), (200, 80))


def winnable_deal(kernel: Kernel, rules: Rules, first: int, nodes: int) -> int | None:
    """Return the first deal number from `first` on that the solver wins within `nodes` nodes.

    It is None if 300 deals are tried without a win.
    """
    for number in range(first, first + _DEALS_TRIED):
        if Search(kernel, nodes).decide(opening(numbered_deal(number), rules))[0] == WINNABLE:
            return number
    return None


def daily_deal(kernel: Kernel, date: str, kind: DailyKind) -> int | None:
    """Return the number of a daily deal for a date such as "2030-12-31".

    A date that is not in dailies.txt is searched for, and gives None if that search finds no deal.
    """
    return listed_daily(date, kind) or search_for_daily(kernel, date, kind)


def search_for_daily(kernel: Kernel, date: str, kind: DailyKind) -> int | None:
    """Return the first of a date's deals that will do as its daily, or None if none is found.

    The Easy daily is well inside its grade: the casual player wins it two times in five or more.
    Those wins prove it winnable, so it does not depend on the solver.
    """
    first, rules = first_candidate(date, kind), rules_of_daily(kind)
    if kind != "easy":
        return winnable_deal(kernel, rules, first, _DAILY_NODES)
    for number in range(first, first + 1000):
        deal = opening(numbered_deal(number), rules)
        if all(kernel.wins(deal, CASUAL, games) >= wins for games, wins in _EASY_DAILY_WINS):
            return number
    return None


def graded_deal(kernel: Kernel, rules: Rules, first: int, wanted: str) -> tuple[int, str] | None:
    """Return (number, grade) for the first winnable deal from `first` on with the wanted grade.

    If 200 deals have none, the winnable deal with the nearest grade is returned. It is None if no
    deal was proved winnable.
    """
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
