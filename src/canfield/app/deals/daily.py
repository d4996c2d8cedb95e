"""The daily deals: their calendar, and playing any day's."""

from typing import Literal, TypeAlias, TypedDict

from ...advice.deals.grades import GRADES
from ...core.dates import days_in, months_on, read_date
from ...core.errors import CanfieldError
from ...core.rules import STANDARD, Rules, has_dailies
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..page.controller import Page
from ..page.effects import NOTICE, PROPOSAL, Effect, Effects, Text
from ..page.intents import Intent, intent, query
from ..page.jobs import Job, Topic, ask
from ..statistics.calendar import CAUGHT_UP, TRIED, UNPLAYED, WON, month_of, streaks, with_day
from ..statistics.figures import Figure, counted
from .leaving import is_on_table, leave_for, needs_asking
from .names import name_of, title_of

DayState: TypeAlias = Literal["unplayed", "tried", "won", "caught-up", "future"]


class Calendar(TypedDict):
    """What the calendar of daily deals shows: the chosen day, and its month."""

    day: str
    # None while the sheet offers "today's deal", which is another deal after midnight.
    fixed_day: str | None
    draw: int
    days: list[tuple[str, DayState]]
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


# Given a date and a draw: that day's deal number, for a date that is not in the list.
DailyDeal: TypeAlias = Topic[[str, int], int | None]
DAILY_TOPIC: DailyDeal = Topic("daily", "notice")
TODAYS_DAILY_TOPIC: DailyDeal = Topic("todays_daily", "deal")
DAILY_GRADE_TOPIC: Topic[[], tuple[str, int | None]] = Topic("daily_grade", "none")
# A daily deal's grade has become known.
GRADED: Effect[bool] = Effect("graded")
# This intent had to wait for a search, and can now be sent again.
AGAIN: Effect[Intent] = Effect("again")

_FIRST_MONTH = "2020-01"


_NAMES: dict[str, DayState] = {
    UNPLAYED: "unplayed",
    TRIED: "tried",
    WON: "won",
    CAUGHT_UP: "caught-up",
}


@query
def calendar(
    page: Page, logged: int | None, day: str | None = None, draw: int | None = None
) -> Calendar:
    """Return the calendar for a day's month, with the streaks and that day's Play button.

    The day defaults to today, and is never later. The draw defaults to that of the game on the
    table if that is Canfield, or else to the standard draw. `logged` is the size of the log, if
    known.
    """
    today = page.today
    day = min(read_date(day or today), today)
    rules = page.table.game.rules
    draw = draw or (rules if rules.variant == STANDARD.variant else STANDARD).draw
    month, months = day[:7], months_played(page, draw)
    days: list[tuple[str, DayState]] = []
    for at, state in enumerate(month_of(months, month)):
        date = f"{month}-{at + 1:02}"
        days.append((date, "future" if date > today and state == UNPLAYED else _NAMES[state]))
    before, (current, longest) = months_on(month, -1), daily_streaks(page, draw)
    chosen = page.dealer.daily(day, Rules(draw=draw), today)
    copies = page.games.of_deal(chosen.key) if chosen else []
    counting = [game for game in copies if game.deal.daily and game.counts]
    played = day_state(page, day, draw) != UNPLAYED
    has_result = played and not any([game in _games(page, draw) for game in counting])
    how = "resume" if counting else "practice" if played else "today" if day == today else "past"
    return {
        "day": day,
        "fixed_day": None if how == "today" else day,
        "draw": draw,
        "days": days,
        "earlier": f"{before}-{days_in(before)}" if month > _FIRST_MONTH else None,
        "later": months_on(month, 1) + "-01" if month < today[:7] else None,
        "figures": [
            counted(message("daily-streak"), current),
            counted(message("daily-longest-streak"), longest),
        ],
        "grade": grade_note(page, day, draw),
        "play": message("daily-play", how=how, date=day),
        "key": chosen.key if chosen and has_result else None,
        "recount": page.store.differs_from(logged),
    }


def grade_note(page: Page, day: str, draw: int) -> Text:
    """Return a sentence that gives a day's grade, or an empty list if no grade is known."""
    grade = page.dealer.daily_grades.get((day, draw))
    return [message("daily-grade", grade=grade)] if grade and grade in GRADES else []


@intent
def grade_daily(page: Page, day: str, draw: int) -> Effects:
    """Start grading a day's deal, unless its grade is known. The calendar and New then show it."""
    daily = page.dealer.daily(day, Rules(draw=draw), page.today)
    if not daily or (day, draw) in page.dealer.daily_grades:
        return []
    return page.background.run(_grade(page, daily, day))


def _grade(page: Page, daily: Attempt, day: str) -> Job:
    """Have a worker grade a day's deal, leave the grade with the dealer, and tell the page."""
    grade, _ = yield from ask(DAILY_GRADE_TOPIC, daily.game)
    page.dealer.daily_grades[day, daily.game.rules.draw] = grade
    yield GRADED(True)


def _games(page: Page, draw: int) -> list[Attempt]:
    """Return the game on the table and those waiting, if they have this draw's standard rules."""
    games = [page.table] + page.games.waiting
    return [game for game in games if game.game.rules == Rules(draw=draw)]


def months_played(page: Page, draw: int) -> dict[str, str]:
    """Return how each day's daily deal went in this draw: for each month, a letter a day.

    The letters come from the same totals as Statistics. A daily deal in progress counts as tried.
    """
    months = page.store.totals.under(Rules(draw=draw))["dailies"]
    for game in _games(page, draw):
        if game.deal.daily and game.counts:
            months = with_day(months, game.deal.daily, TRIED)
    return months


def daily_streaks(page: Page, draw: int) -> tuple[int, int]:
    """Return the current streak of daily deals in this draw, and the longest."""
    today = page.today
    is_under_way = any(
        [
            game.counts and game.deal.daily == today and game.game.rules == Rules(draw=draw)
            for game in page.games.all()
        ]
    )
    is_lost = day_state(page, today, draw) == TRIED and not is_under_way
    return streaks(months_played(page, draw), today, is_lost)


def day_state(page: Page, date: str, draw: int) -> str:
    """Return how a day's daily deal went in this draw: UNPLAYED, TRIED, WON or CAUGHT_UP."""
    return month_of(months_played(page, draw), date[:7])[int(date[8:]) - 1]


@intent
def play_daily(page: Page, day: str | None, draw: int, confirmed: bool = False) -> Effects:
    """Deal that day's daily, or today's if no day is given."""
    day = day or page.today
    asked = {"type": "play_daily", "day": day, "draw": draw, "confirmed": confirmed}
    return open_daily(page, asked, read_date(day), Rules(draw=draw))


@intent
def new_day(page: Page) -> Effects:
    """Show the table again after midnight, if it has a daily deal, whose heading then changes."""
    return page.mode.show() if page.table.deal.daily else []


def open_daily(page: Page, asked: Intent, date: str, rules: Rules) -> Effects:
    """Put a date's daily deal on the table, asking first if that ends a game in progress.

    If the deal has to be searched for, the page is told to send `asked` again once it is found.
    """
    attempt, table, games = page.dealer.daily(date, rules, page.today), page.table, page.games
    if not attempt:
        return page.background.run(_search_then_ask_again(page, asked, date, rules))
    if is_on_table(games, attempt):
        table.asked_for(attempt.deal)
        if (table.game.won or table.is_practice) and asked["type"] == "play_daily":
            table.restart()
        return page.show_new_game()
    if needs_asking(games, attempt) and not asked["confirmed"]:
        return PROPOSAL([_proposal(page, attempt, date)])
    effects = leave_for(page, attempt)
    if date > page.today and has_dailies(rules):
        ahead = message("daily-ahead", date=date)
        return effects + NOTICE(
            [ahead if attempt.deal.daily else message("daily-too-early", date=date)]
        )
    return effects


def _proposal(page: Page, attempt: Attempt, date: str) -> Message:
    """Return the sentence that says what this date's deal would be: a daily, or practice."""
    title, rules = title_of(attempt), attempt.game.rules
    if not attempt.deal.daily:
        return message("proposal-link", what="deal", title=title, rules=name_of(rules))
    is_open = any([game.counts for game in page.games.of_deal(attempt.key)])
    if not is_open and day_state(page, date, rules.draw) != UNPLAYED:
        return message("proposal-replay", title=title, rules=name_of(rules))
    return message("proposal-daily", date=date, rules=name_of(rules))


def search_for_daily(page: Page, topic: DailyDeal, date: str, rules: Rules) -> Job:
    """Have a worker find a date's deal, and leave it with the dealer. Finding none is an error."""
    number = yield from ask(topic, page.table.game, date, rules.draw)
    if not number:
        raise CanfieldError(message("new-none-winnable"))
    page.dealer.keep_daily(date, rules.draw, number)


def _search_then_ask_again(page: Page, asked: Intent, date: str, rules: Rules) -> Job:
    """Find a date's deal, and then have the page send the intent that asked for it once more."""
    yield from search_for_daily(page, DAILY_TOPIC, date, rules)
    yield AGAIN(asked)
