"""A deal's grade and the daily deal, as the library offers them."""

import datetime
from dataclasses import dataclass
from typing import Literal, cast

from ..advice.deals.grader import grade_if_winnable
from ..advice.deals.winnable import daily_deal
from ..core.dates import read_date
from ..core.errors import CanfieldError
from ..core.game import Game, deal, history_of
from ..core.rules import Rules
from .arguments import checked_game
from .solver import solve
from .wasm import kernel

GradeName = Literal["easy", "medium", "hard", "expert", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Grade:
    """`par` is the number of moves in a short win, or None if no win was found."""

    grade: GradeName
    par: int | None


@dataclass(frozen=True)
class Daily:
    date: datetime.date
    number: int
    cards: str


def grade(game: Game) -> Grade:
    """How hard the deal is, by how often simulated players win it. Moves made do not count."""
    start = history_of(checked_game(game)).position_at(0)
    solution = solve(start, short=True)
    if solution.verdict != "winnable":
        return Grade(solution.verdict, None)
    return Grade(cast("GradeName", grade_if_winnable(kernel(), start)), len(solution.moves))


def daily(date: datetime.date | str | None = None, *, draw: int = 3) -> Daily:
    """The deal for a date, which is today on this machine's calendar if it is left out."""
    if date is None:
        date = datetime.date.today()
    day = read_date(date.isoformat()[:10] if isinstance(date, datetime.date) else str(date).strip())
    number = daily_deal(kernel(), Rules(draw=draw), day)
    if not number:
        raise CanfieldError(f"no winnable deal was found for {day}")
    return Daily(datetime.date.fromisoformat(day), number, deal(number).cards)
