"""How each day's daily deal went: for each month, a letter a day."""

from ...core.dates import day_number, days_in, is_date

# WON means won on its own day. CAUGHT_UP means won, but started after its day had passed.
# They are in order from worst to best.
UNPLAYED, TRIED, CAUGHT_UP, WON = _STATES = ("-", "t", "c", "w")


def state_of(won: bool, caught_up: bool) -> str:
    """Return the letter for a daily deal that was played: TRIED, WON or CAUGHT_UP."""
    return (CAUGHT_UP if caught_up else WON) if won else TRIED


def month_of(months: dict[str, str], month: str) -> str:
    """Return the letters for a month such as "2030-12", all UNPLAYED if it has no entry."""
    return months.get(month) or UNPLAYED * days_in(month)


def with_day(months: dict[str, str], date: str, state: str) -> dict[str, str]:
    """Return a copy of `months` in which this date has this letter."""
    days, at = month_of(months, date[:7]), int(date[8:]) - 1
    return months | {date[:7]: days[:at] + state + days[at + 1 :]}


def best_of(calendars: list[dict[str, str]]) -> dict[str, str]:
    """Return one calendar in which each day has the best letter that it has in any of these."""
    best: dict[str, str] = {}
    for months in calendars:
        for month, days in months.items():
            if month in best:
                days = "".join([max(it, key=_STATES.index) for it in zip(best[month], days)])
            best[month] = days
    return best


def is_month(month: str, days: object) -> bool:
    """Return whether a stored entry names a real month, and has a valid letter for each day."""
    known = isinstance(days, str) and not days.strip("".join(_STATES))
    return known and is_date(month + "-01") and len(str(days)) == days_in(month)


def days_won(months: dict[str, str]) -> int:
    """Return how many daily deals have been won, on their day or later."""
    return sum([days.count(WON) + days.count(CAUGHT_UP) for days in months.values()])


def streaks(months: dict[str, str], today: str, is_lost_today: bool) -> tuple[int, int]:
    """Return the current run of days on which a daily deal was won on time, and the longest run.

    A run that ended yesterday is still current, until all of today's deals are lost for good.
    """
    now, current, longest, run, last = day_number(today), 0, 0, 0, 0
    for month in sorted(months):
        first = day_number(month + "-01")
        for day in [first + at for at, state in enumerate(months[month]) if state == WON]:
            run, last = run + 1 if day == last + 1 else 1, day
            longest = max(longest, run)
            # A day ahead of the clock counts only as part of a run that reaches today.
            if day - run < now <= day + 1:
                current = run
    return 0 if is_lost_today else current, longest
