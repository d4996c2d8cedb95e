"""What a worker does to find and grade deals."""

from ...advice.deals.dailies import DailyKind
from ...advice.deals.grader import appraised
from ...advice.deals.winnable import daily_deal, graded_deal
from ...core.rules import rules_from
from ..page.workbench import Workbench, answers
from ..saves.records import RuleValues
from .daily import DAILY_GRADE_TOPIC, DAILY_TOPIC, TODAYS_DAILY_TOPIC
from .graded import DEAL_TOPIC, GRADE_TOPIC, NEXT_DEAL_TOPIC

# Nobody waits for a grade, but a hint may be waiting behind it.
_GRADING_NODES = 1_000_000


@answers(DEAL_TOPIC)
@answers(NEXT_DEAL_TOPIC)
def find_deal(
    bench: Workbench, rules: RuleValues, first: int, grade: str
) -> tuple[int, str] | None:
    """Return the number and grade of a winnable deal of this grade or the nearest, or None."""
    return graded_deal(bench.kernel, rules_from(rules), first, grade)


@answers(DAILY_TOPIC)
@answers(TODAYS_DAILY_TOPIC)
def find_daily(bench: Workbench, date: str, kind: DailyKind) -> int | None:
    """Return the number of a date's daily deal by searching for it, or None if none is found."""
    return daily_deal(bench.kernel, date, kind)


@answers(GRADE_TOPIC)
@answers(DAILY_GRADE_TOPIC)
def grade_deal(bench: Workbench) -> tuple[str, int | None]:
    """Return the deal's grade and, if it cannot be won, the most cards up where that is proved."""
    return bench.recent.answer(
        appraised, bench.kernel, bench.history.position_at(0), _GRADING_NODES
    )
