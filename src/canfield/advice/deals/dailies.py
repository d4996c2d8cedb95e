"""Looks up the daily deals, which are the same for everyone on a date and never change.

A day has three: an Easy one in Draw 3, and one of any grade in each draw. Each is the first deal
that will do, counting up from a number made of the date and the kind. For 31 December 2030 in
Draw 3, the count starts at 203012313000. dailies.txt records how many deals were passed over on
each date, so that a better solver changes no daily, and the page need not search.
"""

from typing import Literal, TypeAlias

from ...core.dates import day_number, is_date
from ...core.rules import Rules

DailyKind: TypeAlias = Literal["easy", "draw3", "draw1"]

# In the order in which they are offered.
DAILY_KINDS: tuple[DailyKind, ...] = ("easy", "draw3", "draw1")
# The digit that follows the date in a daily deal's number.
_DIGITS = {"easy": 7, "draw3": 3, "draw1": 1}

# MicroPython has no `pathlib`.
with open(__file__.rpartition(".")[0] + ".txt", encoding="utf-8") as _file:  # noqa: PTH123
    _LISTED = _file.read()


def daily_kind(draw: int, easy: bool) -> DailyKind:
    """Return the kind of daily that a link or a command names by a draw, or by asking for Easy."""
    return "easy" if easy else "draw1" if draw == 1 else "draw3"


def rules_of_daily(kind: DailyKind) -> Rules:
    """Return the only rules under which a deal of this kind counts as a daily."""
    return Rules(draw=1 if kind == "draw1" else 3)


def kind_of_daily(number: int | None) -> DailyKind:
    """Return the kind of the daily deal that has this number."""
    digit = (number or 0) // 1000 % 10
    return daily_kind(digit, digit == _DIGITS["easy"])


def listed_daily(date: str, kind: DailyKind) -> int | None:
    """Return a daily deal's number for a date such as "2030-12-31", from dailies.txt.

    It is None if the file does not cover that year, so that the deal must be searched for.
    """
    label = f"\n{kind.replace('draw', '')} {date[:4]} "
    start = _LISTED.find(label) + len(label)
    if start < len(label):
        return None
    if kind == "easy":
        at = start + 2 * (day_number(date) - day_number(date[:4] + "-01-01"))
        return first_candidate(date, kind) + int(_LISTED[at : at + 2], 36)
    days = _LISTED[start : _LISTED.index("\n", start)].split()
    return first_candidate(date, kind) + days.count(date[5:7] + date[8:])


def date_of_daily(number: int) -> str | None:
    """Return the date, such as "2030-12-31", whose listed daily has this number, or else None."""
    digits = str(number)
    date = f"{digits[:4]}-{digits[4:6]}-{digits[6:8]}"
    is_dated = len(digits) == 12 and is_date(date)
    return date if is_dated and listed_daily(date, kind_of_daily(number)) == number else None


def first_candidate(date: str, kind: DailyKind) -> int:
    """Return the deal number at which the search for a date's daily deal starts."""
    return int(date.replace("-", "")) * 10_000 + _DIGITS[kind] * 1000
