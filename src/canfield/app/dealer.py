"""The deals that the worker has found, until they are wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..advice.dailies import listed_daily
from ..core.rules import Rules
from .storage.attempt import numbered

if TYPE_CHECKING:
    from .storage.attempt import Attempt


class Dealer:
    def __init__(self) -> None:
        # By rules and the grade wanted: a number and its own grade, or None if none was winnable.
        self._graded: dict[tuple[Rules, str], tuple[int, str] | None] = {}
        self._dailies: dict[tuple[str, int], int] = {}

    def keep(self, rules: Rules, wanted: str, found: tuple[int, str] | None) -> None:
        self._graded[rules, wanted] = found
        if found:
            self._graded[rules, found[1]] = found

    def has_looked(self, rules: Rules, wanted: str) -> bool:
        return (rules, wanted) in self._graded

    def nearest(self, rules: Rules, wanted: str) -> str | None:
        found = self._graded[rules, wanted]
        return found[1] if found else None

    def take(self, rules: Rules, grade: str) -> Attempt | None:
        found = self._graded.pop((rules, grade))
        if not found:
            return None
        attempt = numbered(found[0], rules)
        attempt.grade, attempt.by_grade = grade, True
        return attempt

    def keep_daily(self, date: str, draw: int, number: int) -> None:
        self._dailies[date, draw] = number

    def daily(self, date: str, rules: Rules, today: str) -> Attempt | None:
        """None if it has still to be searched for. Under other options, it is just a deal."""
        number = listed_daily(date, rules.draw) or self._dailies.get((date, rules.draw))
        if not number:
            return None
        attempt = numbered(number, rules, date if rules == Rules(draw=rules.draw) else None)
        attempt.caught_up = date < today
        return attempt
