"""How the player's daily deals have gone. A day has three, and winning any keeps the streak."""

from typing import Literal, TypeAlias

from ...advice.deals.dailies import DAILY_KINDS, DailyKind, kind_of_daily, rules_of_daily
from ..games.attempt import Attempt
from ..page.controller import Page
from ..statistics.calendar import (
    CAUGHT_UP,
    TRIED,
    UNPLAYED,
    WON,
    best_of,
    month_of,
    streaks,
    with_day,
)
from ..statistics.totals import dailies_field

DayState: TypeAlias = Literal["unplayed", "tried", "won", "caught-up", "future"]

# What the page calls each letter of the stored calendar.
STATE_NAMES: dict[str, DayState] = {
    UNPLAYED: "unplayed",
    TRIED: "tried",
    WON: "won",
    CAUGHT_UP: "caught-up",
}


def open_dailies(page: Page) -> list[Attempt]:
    """Return the daily deals that are on the table or waiting, and whose results are still open."""
    return [game for game in [page.table] + page.games.waiting if game.deal.daily and game.counts]


def months_played(page: Page, kinds: tuple[DailyKind, ...] = DAILY_KINDS) -> dict[str, str]:
    """Return how each day's best daily of these kinds went: for each month, a letter a day.

    The letters come from the same totals as Statistics. A daily deal in progress counts as tried.
    """
    calendars = []
    for kind in kinds:
        months = page.store.totals.under(rules_of_daily(kind))[dailies_field(kind == "easy")]
        for game in open_dailies(page):
            if kind_of_daily(game.deal.number) == kind:
                months = with_day(months, game.deal.daily, TRIED)
        calendars.append(months)
    return best_of(calendars)


def day_state(page: Page, date: str, kind: DailyKind) -> DayState:
    """Return how one of a day's deals went."""
    return STATE_NAMES[month_of(months_played(page, (kind,)), date[:7])[int(date[8:]) - 1]]


def day_states(page: Page, date: str) -> list[tuple[DailyKind, DayState]]:
    """Return how each of a day's three deals went, in the order in which they are offered."""
    return [(kind, day_state(page, date, kind)) for kind in DAILY_KINDS]


def daily_streaks(page: Page) -> tuple[int, int]:
    """Return the current streak of days with a daily deal won, and the longest."""
    today = page.today
    is_under_way = any([game.counts and game.deal.daily == today for game in page.games.all()])
    are_all_tried = all([state == "tried" for _, state in day_states(page, today)])
    return streaks(months_played(page), today, are_all_tried and not is_under_way)


def usual_daily(page: Page) -> DailyKind:
    """Return the kind of daily that the player last chose.

    Until they choose, it is the Easy one.
    """
    chosen = page.store.settings["new_game"]["daily"]["kind"]
    return next(kind for kind in DAILY_KINDS if kind == chosen)


def is_daily_due(page: Page) -> bool:
    """Return whether to offer today's daily: none is won yet, and their usual one is unplayed."""
    states = dict(day_states(page, page.today))
    return states[usual_daily(page)] == "unplayed" and "won" not in states.values()
