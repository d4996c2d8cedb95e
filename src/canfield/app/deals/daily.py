"""The daily deals: their calendar, and playing any day's."""

from typing import TypeAlias, TypedDict

from ...advice.deals.dailies import DailyKind, rules_of_daily
from ...advice.deals.grades import GRADES
from ...core.dates import days_in, months_on, read_date
from ...core.errors import CanfieldError
from ...core.rules import Rules
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..page.controller import Page
from ..page.effects import NOTICE, PROPOSAL, Effect, Effects, Text
from ..page.intents import Intent, intent, query
from ..page.jobs import Job, Topic, ask
from ..statistics.calendar import UNPLAYED, month_of
from ..statistics.figures import Figure, counted
from .leaving import is_on_table, leave_for, needs_asking
from .names import name_of, title_of
from .streak import (
    STATE_NAMES,
    DayState,
    daily_streaks,
    day_state,
    day_states,
    months_played,
    open_dailies,
    usual_daily,
)


class Calendar(TypedDict):
    """What the calendar of daily deals shows: the chosen day, and its month."""

    day: str
    # None while the sheet offers "today's deal", which is another deal after midnight.
    fixed_day: str | None
    # Each day's best result, and then how each of the chosen day's deals went, and which is chosen.
    days: list[tuple[str, DayState]]
    kinds: list[tuple[DailyKind, DayState]]
    kind: DailyKind
    # A day of the month before and of the month after, if there is one to go to.
    earlier: str | None
    later: str | None
    figures: list[Figure]
    # Empty until the chosen day's deal is graded.
    grade: Text
    play: Message
    # Where the log has the chosen day's result, if it has one.
    key: str | None
    recount: bool


# Given a date and a kind: that day's deal number, for a date that is not in the list.
DailyDeal: TypeAlias = Topic[[str, DailyKind], int | None]
DAILY_TOPIC: DailyDeal = Topic("daily", "notice")
TODAYS_DAILY_TOPIC: DailyDeal = Topic("todays_daily", "deal")
DAILY_GRADE_TOPIC: Topic[[], tuple[str, int | None]] = Topic("daily_grade", "none")
# A daily deal's grade has become known.
GRADED: Effect[bool] = Effect("graded")
# This intent had to wait for a search, and can now be sent again.
AGAIN: Effect[Intent] = Effect("again")

_FIRST_MONTH = "2020-01"


@query
def calendar(
    page: Page, logged: int | None, day: str | None = None, kind: DailyKind | None = None
) -> Calendar:
    """Return the calendar for a day's month, with the streaks and that day's Play button.

    The day defaults to today, and is never later. The kind defaults to the player's usual one.
    `logged` is the size of the log, if known.
    """
    today, kind = page.today, kind or usual_daily(page)
    day = min(read_date(day or today), today)
    month = day[:7]
    days: list[tuple[str, DayState]] = []
    for at, state in enumerate(month_of(months_played(page), month)):
        date = f"{month}-{at + 1:02}"
        days.append((date, "future" if date > today and state == UNPLAYED else STATE_NAMES[state]))
    before, (current, longest) = months_on(month, -1), daily_streaks(page)
    chosen = page.dealer.daily(day, kind, today)
    copies = page.games.of_deal(chosen.key) if chosen else []
    counting = [game for game in copies if game.deal.daily and game.counts]
    played = day_state(page, day, kind) != "unplayed"
    has_result = played and not any([game in open_dailies(page) for game in counting])
    how = "resume" if counting else "practice" if played else "today" if day == today else "past"
    return {
        "day": day,
        "fixed_day": None if how == "today" else day,
        "days": days,
        "kinds": day_states(page, day),
        "kind": kind,
        "earlier": f"{before}-{days_in(before)}" if month > _FIRST_MONTH else None,
        "later": months_on(month, 1) + "-01" if month < today[:7] else None,
        "figures": [
            counted(message("daily-streak"), current),
            counted(message("daily-longest-streak"), longest),
        ],
        "grade": grade_note(page, day, kind),
        "play": message("daily-play", how=how, date=day),
        "key": chosen.key if chosen and has_result else None,
        "recount": page.store.differs_from(logged),
    }


def grade_note(page: Page, day: str, kind: DailyKind) -> Text:
    """Return a sentence that gives a daily's grade, or an empty list if no grade is known."""
    grade = kind if kind in GRADES else page.dealer.daily_grades.get((day, kind))
    return [message("daily-grade", grade=grade)] if grade and grade in GRADES else []


@intent
def grade_daily(page: Page, day: str, kind: DailyKind) -> Effects:
    """Start grading a daily, unless its grade is known. The calendar and New then show it."""
    daily = page.dealer.daily(day, kind, page.today)
    if not daily or kind in GRADES or (day, kind) in page.dealer.daily_grades:
        return []
    return page.background.run(_grade(page, daily, day, kind))


def _grade(page: Page, daily: Attempt, day: str, kind: DailyKind) -> Job:
    """Have a worker grade a daily, leave the grade with the dealer, and tell the page."""
    grade, _ = yield from ask(DAILY_GRADE_TOPIC, daily.game)
    page.dealer.daily_grades[day, kind] = grade
    yield GRADED(True)


@intent
def play_daily(
    page: Page, day: str | None = None, kind: DailyKind | None = None, confirmed: bool = False
) -> Effects:
    """Deal a daily. The day defaults to today, and the kind to the player's usual one."""
    day, kind = day or page.today, kind or usual_daily(page)
    asked = {"type": "play_daily", "day": day, "kind": kind, "confirmed": confirmed}
    return open_daily(page, asked, read_date(day), kind, rules_of_daily(kind))


@intent
def new_day(page: Page) -> Effects:
    """Show the table again after midnight, if it has a daily deal, whose heading then changes."""
    return page.mode.show() if page.table.deal.daily else []


def open_daily(page: Page, asked: Intent, date: str, kind: DailyKind, rules: Rules) -> Effects:
    """Put a date's daily deal on the table, asking first if that ends a game in progress.

    If the deal has to be searched for, the page is told to send `asked` again once it is found.
    """
    table, games = page.table, page.games
    attempt = page.dealer.daily(date, kind, page.today, rules)
    if not attempt:
        return page.background.run(_search_then_ask_again(page, asked, date, kind))
    if is_on_table(games, attempt):
        table.asked_for(attempt.deal)
        if (table.game.won or table.is_practice) and asked["type"] == "play_daily":
            table.restart()
        return page.show_new_game()
    if needs_asking(games, attempt) and not asked["confirmed"]:
        return PROPOSAL([_proposal(page, attempt, date, kind)])
    effects = leave_for(page, attempt)
    if date > page.today and rules == rules_of_daily(kind):
        ahead = message("daily-ahead", date=date)
        return effects + NOTICE(
            [ahead if attempt.deal.daily else message("daily-too-early", date=date)]
        )
    return effects


def _proposal(page: Page, attempt: Attempt, date: str, kind: DailyKind) -> Message:
    """Return the sentence that says what this date's deal would be: a daily, or practice."""
    title, rules = title_of(attempt), attempt.game.rules
    if not attempt.deal.daily:
        return message("proposal-link", what="deal", title=title, rules=name_of(rules))
    is_open = any([game.counts for game in page.games.of_deal(attempt.key)])
    if not is_open and day_state(page, date, kind) != "unplayed":
        return message("proposal-replay", title=title, rules=name_of(rules))
    return message("proposal-daily", date=date, rules=name_of(rules))


def search_for_daily(page: Page, topic: DailyDeal, date: str, kind: DailyKind) -> Job:
    """Have a worker find a date's deal, and leave it with the dealer. Finding none is an error."""
    number = yield from ask(topic, page.table.game, date, kind)
    if not number:
        raise CanfieldError(message("new-none-winnable"))
    page.dealer.keep_daily(date, kind, number)


def _search_then_ask_again(page: Page, asked: Intent, date: str, kind: DailyKind) -> Job:
    """Find a date's deal, and then have the page send the intent that asked for it once more."""
    yield from search_for_daily(page, DAILY_TOPIC, date, kind)
    yield AGAIN(asked)
