"""The sheet at the end of a game, won or not: how it went, and one main thing to do next."""

from typing import TypedDict

from ...advice.deals.grades import GRADES
from ...core.position import score_for
from ...core.rules import is_casino
from ...engine.verdicts import UNWINNABLE
from ...text.message import Message, message
from ..deals.bankroll import balance, cards_paid_for, deals_again
from ..deals.leaving import before_lesson
from ..deals.streak import daily_streaks, is_daily_due
from ..games.attempt import Attempt
from ..games.deal import Deal
from ..page.controller import Page
from ..page.effects import Effect, Text
from ..page.intents import intent
from ..page.jobs import Job, Topic, ask
from ..statistics.figures import Figure, counted
from .game_mode import WayOut


class Ending(TypedDict):
    """What the sheet shows."""

    title: Message
    text: Text
    figures: list[Figure]
    badges: list[Message]
    main: WayOut
    others: list[WayOut]


PAR_TOPIC: Topic[[], int] = Topic("par", "none", is_slow=True)
ENDING: Effect[Ending] = Effect("ending")

# The records that a win can set. Old saves may name one more, which meant nothing.
_BADGES = ("first-win", "best-time", "fewest-moves", "longest-streak")


@intent
def win_sheet(page: Page) -> Job:
    """Show how the won game on the table went, and again once its par has been found."""
    table = page.table
    if table.game.won:
        yield ENDING(_win(page))
        if not table.deal.par:
            yield from find_par_of(table)
            yield ENDING(_win(page))


def find_par_of(won: Attempt) -> Job:
    """Have a worker find the par of a won game's deal, and note it in that game."""
    par = yield from ask(PAR_TOPIC, won.game)
    won.learnt(Deal(par=par))


def _win(page: Page) -> Ending:
    """Return the ending of the won game on the table.

    It gives no score, as every win scores 208.
    """
    table, par = page.table, page.table.deal.par
    moves, time = table.moves_and_time
    coming: Figure = message("win-par"), message("value-coming")
    figures = _time(page, time) + [counted(message("moves"), moves)]
    figures.append(counted(message("win-par"), par) if par else coming)
    if is_casino(table.game.rules):
        figures += _money(page)
    elif table.deal.daily and not (table.deal.caught_up or table.is_practice):
        figures.append(counted(message("daily-streak"), daily_streaks(page)[0]))
    elif not table.is_practice:
        streak = page.store.totals.under(table.game.rules)["streak"]
        figures.append(counted(message("win-streak"), streak))
    earned = [badge.partition(" ") for badge in table.standing.badges]
    badges = [message("badge-" + name, count=count) for name, _, count in earned if name in _BADGES]
    main: WayOut = "again" if deals_again(table) else "new"
    ending = _ending(page, message("win-title"), figures, main, ["review", "share"])
    ending["badges"] = [] if table.is_practice else badges
    if table.is_lesson and before_lesson(page.games):
        ending["main"], ending["others"] = "back", []
    return ending


def dead_end(page: Page, grade: str, most_up: int | None) -> Ending:
    """Return the ending of the game on the table, in which no useful move is left.

    `grade` is the deal's if it can be won, and otherwise the solver's verdict. `most_up` is the
    most cards that an unwinnable deal allows, where that is proved.
    """
    table = page.table
    if is_casino(table.game.rules):
        return _payout(page, most_up)
    reached = table.game.cards_up
    figures = [_cards_up(reached), counted(message("moves"), table.history.cursor)]
    figures += _time(page, table.effort.elapsed)
    main: WayOut = "review" if grade in GRADES else "new"
    others: list[WayOut] = ["undo", "restart", "new" if grade in GRADES else "review"]
    ending = _ending(page, message("ending-title"), figures, main, others)
    text = [message("dead-end")] + [message("ending-winnable")] * (grade in GRADES)
    text += [message("review-unwinnable")] * (grade == UNWINNABLE)
    ending["text"] = text + _most_up(reached, most_up) + ending["text"]
    return ending


def _payout(page: Page, most_up: int | None) -> Ending:
    """Return the ending of a casino game that was not won, which is how nearly all of them end."""
    table, paid_for = page.table, cards_paid_for(page.games)
    main: WayOut = "again" if deals_again(table) else "new"
    figures = [_cards_up(paid_for)] + _money(page)
    ending = _ending(page, message("ending-title"), figures, main, ["undo", "review"])
    is_earlier_try = paid_for != table.game.cards_up
    text = [message("casino-best-try")] if is_earlier_try else _most_up(paid_for, most_up)
    ending["text"] = [message("dead-end")] + text + ending["text"]
    return ending


def _ending(
    page: Page, title: Message, figures: list[Figure], main: WayOut, others: list[WayOut]
) -> Ending:
    """Return an ending with no badges. It says if the game is practice, and offers a due daily."""
    daily: list[WayOut] = ["daily"] if is_daily_due(page) else []
    return {
        "title": title,
        "text": [message("ending-practice")] if page.table.is_practice else [],
        "figures": figures,
        "badges": [],
        "main": main,
        "others": others + daily,
    }


def _most_up(reached: int, most_up: int | None) -> Text:
    """Return the sentence that sets the cards that went up against the most possible, if known."""
    kind = "reached" if reached == most_up else "proved"
    return [message("most-up", kind=kind, count=most_up)] if most_up else []


def _cards_up(count: int) -> Figure:
    """Return the figure for how many of the 52 cards went up."""
    return message("ending-cards-up"), message("value-share", part=count, whole=52)


def _time(page: Page, milliseconds: int) -> list[Figure]:
    """Return the figure for the game's time, unless the player has hidden the clock."""
    time: Figure = message("time"), message("value-time", time=milliseconds)
    return [] if page.store.settings["hide_figures"] else [time]


def _money(page: Page) -> list[Figure]:
    """Return what the casino game on the table won or lost, and the balance if the game counts."""
    table = page.table
    cards = 52 if table.game.won else cards_paid_for(page.games)
    figures = [counted(message("casino-this-game"), score_for(cards))]
    if table.is_practice:
        return figures
    return figures + [counted(message("balance"), balance(page.store, table.game.rules))]
