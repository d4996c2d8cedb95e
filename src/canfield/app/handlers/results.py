"""Telling how a game went: on the win sheet, and to a friend."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.links import Link, write_link
from ...core.message import message
from ...core.notation import cards_up_after
from ..names import name_of, title_of
from ..stats.calendar import streaks
from ..storage.results import replayed, shown_result
from .daily import months_played

if TYPE_CHECKING:
    from ...core.message import Message
    from ..controller import Controller
    from ..protocol import Answer, Plain, Reply, Share, Sharing, Text
    from ..storage.attempt import Attempt

_SQUARES = 13


def win_sheet(controller: Controller, intent: Plain) -> Reply:
    table = controller.table

    def heard(given: Answer) -> Reply:
        table.par = given["par"]
        return win_sheet(controller, intent)

    if not table.game.won:
        return {}
    figures = [
        (message("score"), _number(table.game.score), True),
        (message("time"), message("value-time", time=table.elapsed), True),
        (message("moves"), _number(table.history.cursor), False),
        (message("win-par"), _number(table.par) if table.par else message("value-coming"), False),
    ]
    if table.won_at is not None:
        streak = controller.store.totals.under(table.game.rules)["streak"]
        figures.append((message("win-streak"), _number(streak), False))
        if table.daily and not table.caught_up:
            days = streaks(months_played(controller, table.game.rules.draw), table.daily)[0]
            figures.append((message("daily-streak"), _number(days), False))
    earned = [badge.partition(" ") for badge in table.badges]
    badges = [message("badge-" + name, count=count) for name, _, count in earned]
    return {
        "win": {
            "figures": [({"name": name, "value": value}, hides) for name, value, hides in figures],
            "badges": [message("win-practice")] if table.borrowed else badges,
        },
        "questions": [] if table.par else [controller.advice.ask_about("par", table.game, heard)],
    }


def _number(number: int) -> Message:
    return message("value-number", number=number)


def share(controller: Controller, intent: Share) -> Reply:
    entry = intent.get("entry")
    attempt = replayed(shown_result(controller.games, entry)) if entry else controller.table
    game = attempt.game
    cards = tuple(game.cards.split())
    link = write_link(Link(game.rules, cards, attempt.number, attempt.daily, []))
    sharings: list[Sharing] = [{"name": message("share-deal"), "lines": [], "link": link}]
    if game.moves:
        position = write_link(Link(game.rules, cards, attempt.number, None, game.moves))
        sharings.append({"name": message("share-position"), "lines": [], "link": position})
    if entry or attempt.won_at is not None or (attempt.daily and attempt.counts):
        sharings.insert(
            0, {"name": message("share-result"), "lines": _result(attempt), "link": link}
        )
    return {"sharings": sharings}


def _result(attempt: Attempt) -> Text:
    """It names no card and no move."""
    title = message("title-daily-of", date=attempt.daily) if attempt.daily else title_of(attempt)
    cards_up = cards_up_after(attempt.best_line)
    outcome = message("recent-lost", count=cards_up)
    if cards_up == 52:
        outcome = message(
            "share-won",
            moves=attempt.history.length,
            par=attempt.par or 0,
            time=attempt.elapsed,
            helped=int(attempt.helped),
        )
    filled = _SQUARES * cards_up // 52
    bar = message("share-bar", bar="■" * filled + "□" * (_SQUARES - filled))
    return [message("share-title", title=title, rules=name_of(attempt.game.rules)), outcome, bar]
