"""Every kind of question that the page's workers answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from ..protocol import Waiter
from . import thinking
from .desk import Desk

Given = ParamSpec("Given")
Found = TypeVar("Found")

TOPICS: dict[str, "Topic[..., Any]"] = {}


@dataclass(frozen=True)
class Topic(Generic[Given, Found]):
    name: str
    # Its signature gives the types of the question and of the answer.
    work: Callable[Concatenate[Desk, Given], Found]
    # The part of the page that waits for it. That part hears if it fails, and can cancel it.
    waiter: Waiter
    # It can take seconds, so it gets a worker of its own.
    deep: bool = False
    # A change of the table cancels every other kind.
    lasting: bool = False

    def __post_init__(self) -> None:
        TOPICS[self.name] = self


OUTLOOK = Topic("outlook", thinking.outlook, "nobody")
FINISH = Topic("finish", thinking.finish, "hint")
HINT = Topic("hint", thinking.hint, "hint")
NEXT_PLAN = Topic("next_plan", thinking.next_plan, "nobody")
CHANCES = Topic("chances", thinking.chances, "chances")
OPTION = Topic("option", thinking.option, "chances")
VERDICT = Topic("verdict", thinking.verdict, "verdict", deep=True)
TURNING_POINT = Topic("turning_point", thinking.turning_point, "notice", deep=True)
EXPLANATION = Topic("explanation", thinking.explanation, "notice", deep=True)
REVIEWED_PAR = Topic("reviewed_par", thinking.par, "notice", deep=True)
STOP = Topic("stop", thinking.stop, "notice")
DEAL = Topic("deal", thinking.deal, "deal")
NEXT_DEAL = Topic("next_deal", thinking.deal, "nobody", lasting=True)
TODAYS_DAILY = Topic("todays_daily", thinking.daily, "deal")
DAILY = Topic("daily", thinking.daily, "notice", lasting=True)
GRADE = Topic("grade", thinking.grade, "nobody", lasting=True)
DAILY_GRADE = Topic("daily_grade", thinking.grade, "nobody", lasting=True)
PAR = Topic("par", thinking.par, "nobody", deep=True)
