"""Dates, as in 2030-12-31. MicroPython has no `datetime`."""

from ..text.message import message
from .errors import NotationError, quoted


def read_date(text: str) -> str:
    if not is_date(text):
        raise NotationError(message("fault-date", text=quoted(text)))
    return text


def is_date(text: str) -> bool:
    parts = text.split("-")
    if [len(part) for part in parts] != [4, 2, 2] or "".join(parts).strip("0123456789"):
        return False
    year, month, day = [int(part) for part in parts]
    return year > 0 and 1 <= month <= 12 and 1 <= day <= days_in(text[:7])


def day_number(date: str) -> int:
    """Days since the first of January 1970."""
    year, month, day = [int(part) for part in date.split("-")]
    # Counted from March, so that a leap day comes last.
    year, month = year - (month < 3), (month + 9) % 12
    leap_days = year // 4 - year // 100 + year // 400
    return 365 * year + leap_days + (153 * month + 2) // 5 + day - 719_469


def days_in(month: str) -> int:
    return day_number(months_on(month, 1) + "-01") - day_number(month + "-01")


def months_on(month: str, count: int) -> str:
    """A month is written as in 2030-12."""
    year, index = divmod(12 * int(month[:-3]) + int(month[-2:]) - 1 + count, 12)
    return f"{year:04}-{index + 1:02}"
