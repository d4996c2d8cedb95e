"""Every kind of question that the page's workers answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, ParamSpec, TypeVar

from ..protocol import Waiter
from .thinking import Thinker

Given = ParamSpec("Given")
Found = TypeVar("Found")

TOPICS: dict[str, "Topic[..., Any]"] = {}


@dataclass(frozen=True)
class Topic(Generic[Given, Found]):
    name: str
    # Picks the method, whose signature gives the types of the question and of the answer. So the
    # page needs `Thinker` only as a type, and does not download what the workers think with.
    work: Callable[[Thinker], Callable[Given, Found]]
    # The part of the page that waits for it. That part hears if it fails, and can cancel it.
    waiter: Waiter
    # It can take seconds, so it gets a worker of its own.
    deep: bool = False
    # A change of the table cancels every other kind.
    lasting: bool = False

    def __post_init__(self) -> None:
        TOPICS[self.name] = self


OUTLOOK = Topic("outlook", lambda it: it.outlook, "nobody")
FINISH = Topic("finish", lambda it: it.finish, "hint")
HINT = Topic("hint", lambda it: it.hint, "hint")
NEXT_PLAN = Topic("next_plan", lambda it: it.next_plan, "nobody", lasting=True)
CHANCES = Topic("chances", lambda it: it.chances, "chances")
OPTION = Topic("option", lambda it: it.option, "chances")
VERDICT = Topic("verdict", lambda it: it.verdict, "verdict", deep=True)
TURNING_POINT = Topic("turning_point", lambda it: it.turning_point, "notice", deep=True)
EXPLANATION = Topic("explanation", lambda it: it.explanation, "notice", deep=True)
REVIEWED_PAR = Topic("reviewed_par", lambda it: it.par, "notice", deep=True)
STOP = Topic("stop", lambda it: it.stop, "notice")
DEAL = Topic("deal", lambda it: it.deal, "deal")
NEXT_DEAL = Topic("next_deal", lambda it: it.deal, "nobody", lasting=True)
TODAYS_DAILY = Topic("todays_daily", lambda it: it.daily, "deal")
DAILY = Topic("daily", lambda it: it.daily, "notice", lasting=True)
GRADE = Topic("grade", lambda it: it.appraisal, "nobody", lasting=True)
DAILY_GRADE = Topic("daily_grade", lambda it: it.appraisal, "nobody", lasting=True)
PAR = Topic("par", lambda it: it.par, "nobody", deep=True)
NEW_PUZZLE = Topic("new_puzzle", lambda it: it.new_puzzle, "hint")
NEXT_PUZZLE = Topic("next_puzzle", lambda it: it.new_puzzle, "nobody")
PUZZLE = Topic("puzzle", lambda it: it.puzzle, "hint")
JUDGE = Topic("judge", lambda it: it.judge, "notice")
