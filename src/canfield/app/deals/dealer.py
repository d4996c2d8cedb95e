"""The deals that the worker has found, until they are wanted."""

from ...advice.deals.dailies import date_of_daily, listed_daily
from ...core.dates import day_number
from ...core.rules import Rules, has_dailies
from ..games.attempt import Attempt, numbered
from ..games.deal import Deal


class Dealer:
    def __init__(self) -> None:
        # By rules and the grade wanted: a number and its own grade, or None if none was winnable.
        self._graded: dict[tuple[Rules, str], tuple[int, str] | None] = {}
        self._dailies: dict[tuple[str, int], int] = {}
        # By date and draw.
        self.daily_grades: dict[tuple[str, int], str] = {}

    def keep(self, rules: Rules, wanted: str, found: tuple[int, str] | None) -> None:
        self._graded[rules, wanted] = found
        if found:
            self._graded[rules, found[1]] = found

    def has_looked(self, rules: Rules, wanted: str) -> bool:
        return (rules, wanted) in self._graded

    def take(self, rules: Rules, wanted: str) -> Attempt | None:
        """A deal of that grade, or of the nearest found. The next look is a fresh one."""
        found = self._graded.pop((rules, wanted))
        return numbered(Deal(found[0], grade=found[1], by_grade=True), rules) if found else None

    def keep_daily(self, date: str, draw: int, number: int) -> None:
        self._dailies[date, draw] = number

    def daily(self, date: str, rules: Rules, today: str) -> Attempt | None:
        """None if it has still to be searched for."""
        number = listed_daily(date, rules.draw) or self._dailies.get((date, rules.draw))
        return numbered(named(number, rules, today, date), rules) if number else None


def named(number: int, rules: Rules, today: str, date: str | None = None) -> Deal:
    """It is a daily only under standard rules, and no later than tomorrow, for time zones."""
    date = date or date_of_daily(number, rules.draw)
    if date and has_dailies(rules) and day_number(date) <= day_number(today) + 1:
        return Deal(number, date, caught_up=date < today)
    return Deal(number)
