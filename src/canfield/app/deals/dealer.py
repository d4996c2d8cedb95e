"""The deals that the worker has found, until they are wanted."""

from ...advice.deals.dailies import (
    DailyKind,
    date_of_daily,
    kind_of_daily,
    listed_daily,
    rules_of_daily,
)
from ...core.dates import day_number
from ...core.rules import Rules
from ..games.attempt import Attempt, numbered
from ..games.deal import Deal


class Dealer:
    """Holds the graded and daily deals that workers have found. It does no searching itself."""

    def __init__(self) -> None:
        # By rules and the grade wanted: a number and its own grade, or None if none was winnable.
        self._graded: dict[tuple[Rules, str], tuple[int, str] | None] = {}
        # By date and kind: the number of a daily deal that had to be searched for.
        self._dailies: dict[tuple[str, DailyKind], int] = {}
        # By date and kind: the daily deal's grade.
        self.daily_grades: dict[tuple[str, DailyKind], str] = {}

    def keep(self, rules: Rules, wanted: str, found: tuple[int, str] | None) -> None:
        """Store what a search for the `wanted` grade found: a deal's number and grade, or None.

        A deal of another grade is stored under its own grade too.
        """
        self._graded[rules, wanted] = found
        if found:
            self._graded[rules, found[1]] = found

    def has_looked(self, rules: Rules, wanted: str) -> bool:
        """Return whether a search for this grade has been stored, even if it found nothing."""
        return (rules, wanted) in self._graded

    def take(self, rules: Rules, wanted: str) -> Attempt | None:
        """Return a new game of the deal that was found for this grade, or None if none was
        winnable.

        The deal may be of the nearest grade instead. The stored outcome is removed, so that the
        next deal needs a new search. Call this only if `has_looked` is true.
        """
        found = self._graded.pop((rules, wanted))
        return numbered(Deal(found[0], grade=found[1], by_grade=True), rules) if found else None

    def keep_daily(self, date: str, kind: DailyKind, number: int) -> None:
        """Store the number of a daily deal that a worker has found."""
        self._dailies[date, kind] = number

    def daily(
        self, date: str, kind: DailyKind, today: str, rules: Rules | None = None
    ) -> Attempt | None:
        """Return a new game of a daily deal, or None if the deal has still to be searched for.

        It has that daily's own rules, unless a link gives others.
        """
        rules = rules or rules_of_daily(kind)
        number = listed_daily(date, kind) or self._dailies.get((date, kind))
        return numbered(deal_for_number(number, rules, today, date), rules) if number else None


def deal_for_number(number: int, rules: Rules, today: str, date: str | None = None) -> Deal:
    """Return a `Deal` with this number, and with its date too if it counts as a daily deal.

    The date is looked up if it is not given. A deal is a daily only under its own rules, and only
    if its date is no later than tomorrow, which allows for time zones.
    """
    date = date or date_of_daily(number)
    has_own_rules = rules == rules_of_daily(kind_of_daily(number))
    if date and has_own_rules and day_number(date) <= day_number(today) + 1:
        return Deal(number, date, caught_up=date < today)
    return Deal(number)
