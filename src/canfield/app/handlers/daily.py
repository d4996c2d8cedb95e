"""The daily deals: their calendar, and playing any day's."""

from collections.abc import Callable

from ...advice.deals.grades import GRADES
from ...core.dates import days_in, months_on, read_date
from ...core.rules import STANDARD, Rules, has_dailies
from ...text.message import message
from ..coach.topics import DAILY, DAILY_GRADE, Topic
from ..controller import Controller
from ..games.attempt import Attempt
from ..intents import intent, query
from ..leaving import is_on_table, propose
from ..protocol import (
    Calendar,
    DayState,
    Intent,
    Reply,
    Text,
)
from ..stats.calendar import CAUGHT_UP, TRIED, UNPLAYED, WON, month_of, streaks, with_day
from ..stats.figures import counted
from ..table.names import name_of, title_of

_FIRST_MONTH = "2020-01"
_NAMES: dict[str, DayState] = {
    UNPLAYED: "unplayed",
    TRIED: "tried",
    WON: "won",
    CAUGHT_UP: "caught-up",
}


@query
def calendar(
    controller: Controller, logged: int | None, day: str | None = None, draw: int | None = None
) -> Calendar:
    """A day's month. The defaults are today, and the draw of any Canfield on the table."""
    today = controller.today
    day = min(read_date(day or today), today)
    rules = controller.table.game.rules
    draw = draw or (rules if rules.variant == STANDARD.variant else STANDARD).draw
    month, months = day[:7], months_played(controller, draw)
    days: list[tuple[str, DayState]] = []
    for at, state in enumerate(month_of(months, month)):
        date = f"{month}-{at + 1:02}"
        days.append((date, "future" if date > today and state == UNPLAYED else _NAMES[state]))
    before, (current, longest) = months_on(month, -1), daily_streaks(controller, draw)
    chosen = controller.dealer.daily(day, Rules(draw=draw), today)
    copies = controller.games.of_deal(chosen.key) if chosen else []
    counting = [game for game in copies if game.deal.daily and game.counts]
    played = day_state(controller, day, draw) != UNPLAYED
    has_result = played and not any([game in _games(controller, draw) for game in counting])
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
        "grade": grade_note(controller, day, draw),
        "play": message("daily-play", how=how, date=day),
        "key": chosen.key if chosen and has_result else None,
        "recount": controller.store.differs_from(logged),
    }


def grade_note(controller: Controller, day: str, draw: int) -> Text:
    grade = controller.dealer.daily_grades.get((day, draw))
    return [message("daily-grade", grade=grade)] if grade and grade in GRADES else []


@intent
def grade_daily(controller: Controller, day: str, draw: int) -> Reply:
    """For the calendar and New, which have the grade once they hear of it."""
    dealer = controller.dealer
    daily = dealer.daily(day, Rules(draw=draw), controller.today)

    def heard(found: tuple[str, int | None]) -> Reply:
        dealer.daily_grades[day, draw] = found[0]
        return {"graded": True}

    if not daily or (day, draw) in dealer.daily_grades:
        return {}
    return controller.questions.ask(DAILY_GRADE, daily.game, heard)


def _games(controller: Controller, draw: int) -> list[Attempt]:
    """The game on the table and those waiting, where they have this draw's standard rules."""
    games = [controller.table] + controller.games.waiting
    return [game for game in games if game.game.rules == Rules(draw=draw)]


def months_played(controller: Controller, draw: int) -> dict[str, str]:
    """From the same totals as Statistics. A daily deal in progress has been tried."""
    months = controller.store.totals.under(Rules(draw=draw))["dailies"]
    for game in _games(controller, draw):
        if game.deal.daily and game.counts:
            months = with_day(months, game.deal.daily, TRIED)
    return months


def daily_streaks(controller: Controller, draw: int) -> tuple[int, int]:
    """Return the current streak of daily deals in this draw, and the longest."""
    today = controller.today
    is_under_way = any(
        [
            game.counts and game.deal.daily == today and game.game.rules == Rules(draw=draw)
            for game in controller.games.all()
        ]
    )
    is_lost = day_state(controller, today, draw) == TRIED and not is_under_way
    return streaks(months_played(controller, draw), today, is_lost)


def day_state(controller: Controller, date: str, draw: int) -> str:
    return month_of(months_played(controller, draw), date[:7])[int(date[8:]) - 1]


@intent
def play_daily(
    controller: Controller, day: str | None, draw: int, confirmed: bool = False
) -> Reply:
    """Deal that day's daily, or today's if no day is given."""
    day = day or controller.today
    asked = {"type": "play_daily", "day": day, "draw": draw, "confirmed": confirmed}
    return open_daily(controller, asked, read_date(day), Rules(draw=draw))


@intent
def new_day(controller: Controller) -> Reply:
    """Today's daily, left on the table, has become yesterday's."""
    return controller.shown() if controller.table.deal.daily and not controller.playback else {}


def open_daily(controller: Controller, asked: Intent, date: str, rules: Rules) -> Reply:
    attempt, table = controller.dealer.daily(date, rules, controller.today), controller.table
    if not attempt:
        return ask_daily(controller, DAILY, date, rules, lambda: {"again": asked})
    if is_on_table(controller.games, attempt):
        table.asked_for(attempt.deal)
        if (table.game.won or table.is_practice) and asked["type"] == "play_daily":
            table.restart()
        return controller.seated()
    what = message("proposal-link", what="deal", title=title_of(attempt), rules=name_of(rules))
    if attempt.deal.daily:
        what = message("proposal-daily", date=date, rules=name_of(rules))
    is_open = any([game.counts for game in controller.games.of_deal(attempt.key)])
    if attempt.deal.daily and not is_open and day_state(controller, date, rules.draw) != UNPLAYED:
        what = message("proposal-replay", title=title_of(attempt), rules=name_of(rules))
    reply = propose(controller, attempt, what, asked["confirmed"])
    if date > controller.today and "proposal" not in reply and has_dailies(rules):
        ahead = message("daily-ahead", date=date)
        reply["notice"] = [ahead if attempt.deal.daily else message("daily-too-early", date=date)]
    return reply


def ask_daily(
    controller: Controller,
    topic: Topic[[str, int], int | None],
    date: str,
    rules: Rules,
    then: Callable[[], Reply],
) -> Reply:
    def heard(number: int | None) -> Reply:
        if not number:
            return {"error": [message("new-none-winnable")]}
        controller.dealer.keep_daily(date, rules.draw, number)
        return then()

    return controller.questions.ask(topic, controller.table.game, heard, date, rules.draw)
