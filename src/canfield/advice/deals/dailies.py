"""Everyone's deal for a date. It is numbered after that date, and never changes."""

from ...core.dates import is_date

# MicroPython has no `pathlib`.
with open(__file__.rpartition(".")[0] + ".txt", encoding="utf-8") as _file:  # noqa: PTH123
    _LISTED = _file.read()


def listed_daily(date: str, draw: int) -> int | None:
    """None for a date that needs a search."""
    start = _LISTED.find(f"\n{draw} {date[:4]} ")
    if start < 0:
        return None
    days = _LISTED[start : _LISTED.index("\n", start + 1)].split()[2:]
    return first_candidate(date, draw) + days.count(date[5:7] + date[8:])


def date_of_daily(number: int, draw: int) -> str | None:
    digits = str(number)
    date = f"{digits[:4]}-{digits[4:6]}-{digits[6:8]}"
    return (
        date if len(digits) == 12 and is_date(date) and listed_daily(date, draw) == number else None
    )


def first_candidate(date: str, draw: int) -> int:
    return int(date.replace("-", "")) * 10_000 + draw * 1000
