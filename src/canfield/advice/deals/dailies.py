"""Looks up the daily deal, which is the same for everyone on a date and never changes.

A daily is the first deal that was proved winnable, counting up from a number made of the date and
the draw. For 31 December 2030 in Draw 3, the count starts at 203012313000. dailies.txt records how
many deals were passed over on each date, so that a better solver changes no daily.
"""

from ...core.dates import is_date

# MicroPython has no `pathlib`.
with open(__file__.rpartition(".")[0] + ".txt", encoding="utf-8") as _file:  # noqa: PTH123
    _LISTED = _file.read()


def listed_daily(date: str, draw: int) -> int | None:
    """Return the daily deal's number for a date such as "2030-12-31", from dailies.txt.

    It is None if the file does not cover that year, so that the deal must be searched for.
    """
    start = _LISTED.find(f"\n{draw} {date[:4]} ")
    if start < 0:
        return None
    days = _LISTED[start : _LISTED.index("\n", start + 1)].split()[2:]
    return first_candidate(date, draw) + days.count(date[5:7] + date[8:])


def date_of_daily(number: int, draw: int) -> str | None:
    """Return the date, such as "2030-12-31", whose listed daily has this number, or else None."""
    digits = str(number)
    date = f"{digits[:4]}-{digits[4:6]}-{digits[6:8]}"
    return (
        date if len(digits) == 12 and is_date(date) and listed_daily(date, draw) == number else None
    )


def first_candidate(date: str, draw: int) -> int:
    """Return the deal number at which the search for a date's daily deal starts."""
    return int(date.replace("-", "")) * 10_000 + draw * 1000
