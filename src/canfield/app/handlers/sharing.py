"""Telling how a game went: on the win sheet, and to a friend."""

from collections.abc import Callable

from ...core.links import Link, write_link
from ...core.rules import is_casino
from ...text.message import message
from ..bankroll import balance, deals_again
from ..coach.topics import PAR
from ..controller import Controller
from ..games.attempt import Attempt
from ..games.deal import Deal
from ..intents import intent
from ..leaving import before_lesson
from ..protocol import (
    Entry,
    Reply,
    Sharing,
    Text,
)
from ..stats.figures import Figure, counted
from ..table.names import name_of, title_of
from .daily import daily_streaks

_SQUARES = 13


@intent
def win_sheet(controller: Controller) -> Reply:
    table, par = controller.table, controller.table.deal.par
    if not table.game.won:
        return {}
    moves, time = table.moves_and_time
    coming: Figure = message("win-par"), message("value-coming")
    figures = [
        counted(message("score"), table.game.score),
        (message("time"), message("value-time", time=time)),
        counted(message("moves"), moves),
        counted(message("win-par"), par) if par else coming,
    ]
    if not table.is_practice:
        streak = controller.store.totals.under(table.game.rules)["streak"]
        figures.append(counted(message("win-streak"), streak))
        if is_casino(table.game.rules):
            figures.append(counted(message("balance"), balance(controller.store)))
        if table.deal.daily and not table.deal.caught_up:
            days = daily_streaks(controller, table.game.rules.draw)[0]
            figures.append(counted(message("daily-streak"), days))
    earned = [badge.partition(" ") for badge in table.standing.badges]
    badges = [message("badge-" + name, count=count) for name, _, count in earned]
    return _ask_par(controller, table, lambda: win_sheet(controller)) | {
        "win": {
            "figures": figures,
            "badges": [message("win-practice")] if table.is_practice else badges,
            "goes_back": table.is_lesson and before_lesson(controller.games) is not None,
            "deals_again": deals_again(table),
        },
    }


def _ask_par(controller: Controller, won: Attempt, then: Callable[[], Reply]) -> Reply:
    def heard(par: int) -> Reply:
        won.learnt(Deal(par=par))
        return then()

    return {} if won.deal.par else controller.questions.ask(PAR, won.game, heard)


@intent
def share(controller: Controller, entry: Entry | None = None) -> Reply:
    if controller.exercise and not entry:
        link = write_link(controller.exercise.link)
        return {"sharings": [{"name": message("share-position"), "lines": [], "link": link}]}
    attempt = controller.game_for(entry)
    reply: Reply = {"sharings": _sharings(attempt)}
    if attempt.game.won:
        reply |= _ask_par(controller, attempt, lambda: {"sharings": _sharings(attempt)})
    return reply


def _sharings(attempt: Attempt) -> list[Sharing]:
    game, known = attempt.game, attempt.deal
    cards = tuple(game.cards.split())
    link = write_link(Link(game.rules, cards, known.number, known.daily or None, [], []))
    sharings: list[Sharing] = [{"name": message("share-deal"), "lines": [], "link": link}]
    if game.moves:
        position = write_link(Link(game.rules, cards, known.number, None, game.moves, []))
        sharings.append({"name": message("share-position"), "lines": [], "link": position})
    is_counted = not (attempt.is_open or attempt.is_practice)
    if is_counted or game.won or (known.daily and attempt.counts):
        sharings.insert(
            0, {"name": message("share-result"), "lines": _result(attempt), "link": link}
        )
    return sharings


def _result(attempt: Attempt) -> Text:
    """It names no card and no move."""
    title = message("share-title", title=title_of(attempt), rules=name_of(attempt.game.rules))
    cards_up, (moves, time) = attempt.most_up, attempt.moves_and_time
    outcome = message("recent-lost", count=cards_up)
    if cards_up == 52:
        how = "practice" if attempt.is_practice else "helped" if attempt.effort.helped else "alone"
        outcome = message("share-won", moves=moves, par=attempt.deal.par or 0, time=time, how=how)
    filled = _SQUARES * cards_up // 52
    return [title, outcome, message("share-bar", bar="■" * filled + "□" * (_SQUARES - filled))]
