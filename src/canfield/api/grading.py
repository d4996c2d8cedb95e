"""The library's `grade` and `daily`: how hard a deal is, and the deal for a date."""

import datetime
from dataclasses import dataclass
from typing import Literal, cast

from ..advice.deals.dailies import daily_kind
from ..advice.deals.grader import grade_if_winnable
from ..advice.deals.winnable import daily_deal
from ..core.dates import read_date
from ..core.errors import CanfieldError
from ..core.game import Game, deal, history_of
from ..core.rules import Rules
from .arguments import dealt_game
from .solver import solve
from .wasm import kernel

GradeName = Literal["easy", "medium", "hard", "expert", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Grade:
    """How hard a deal is. `par` counts the moves of a short win, or is None if none was found."""

    grade: GradeName
    par: int | None


@dataclass(frozen=True)
class Daily:
    """The daily deal for a date: its deal number, and its 52 cards as text."""

    date: datetime.date
    number: int
    cards: str


def grade(game: Game) -> Grade:
    """Return the Grade of the game's deal, by how often simulated players win it.

    Moves already made do not count. A deal for which the solver finds no win is graded "unwinnable"
    or "unknown", and has no par.
    """
    start = history_of(dealt_game(game)).position_at(0)
    solution = solve(start, short=True)
    if solution.verdict != "winnable":
        return Grade(solution.verdict, None)
    return Grade(cast("GradeName", grade_if_winnable(kernel(), start)), len(solution.moves))


def daily(date: datetime.date | str | None = None, *, draw: int = 3, easy: bool = False) -> Daily:
    """Return the daily deal for a date, which is today on this machine's calendar if left out.

    `easy` asks for the day's Easy deal, which is for Draw 3. A date in text is written as
    "2030-12-31". Raises CanfieldError for a bad date, or if no winnable deal is found.
    """
    if Rules(draw=draw).draw != 3 and easy:
        raise CanfieldError("the Easy daily is in Draw 3: ask for Easy or for Draw 1, not both")
    if date is None:
        date = datetime.date.today()
    day = read_date(date.isoformat()[:10] if isinstance(date, datetime.date) else str(date).strip())
    number = daily_deal(kernel(), day, daily_kind(draw, easy))
    if not number:
        raise CanfieldError(f"no winnable deal was found for {day}")
    return Daily(datetime.date.fromisoformat(day), number, deal(number).cards)
