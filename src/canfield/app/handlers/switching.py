"""Changing games by a link, a replay, or going back to an unfinished game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import CanfieldError, explanation
from ...core.game import Game
from ...core.message import message
from ..leaving import cost_of_leaving, offer, switch_to
from ..links import read_link
from ..names import name_of, title_of
from ..storage.attempt import Attempt
from ..storage.records import checksum
from ..storage.results import replayed, shown_result
from .daily import open_daily

if TYPE_CHECKING:
    from ..controller import Controller
    from ..protocol import Link, Plain, Replay, Reply, Switch, UnfinishedGame


def link(controller: Controller, intent: Link) -> Reply:
    try:
        rules, cards, number, daily = read_link(intent["fragment"], intent["size"])
    except CanfieldError as error:
        return {"error": [message("link-refused")] + explanation(error)}
    if daily:
        return open_daily(controller, intent, daily, rules)
    linked = Attempt(Game(" ".join(cards), rules), number)
    if linked.key == controller.table.key:
        return {}
    what = message("offer-link", title=title_of(linked), rules=name_of(rules))
    return offer(controller, linked, what, bool(intent.get("confirmed")))


def replay(controller: Controller, intent: Replay) -> Reply:
    attempt = replayed(shown_result(controller.games, intent["entry"]))
    attempt.restart()
    attempt.elapsed = 0
    what = message("offer-replay", title=title_of(attempt), rules=name_of(attempt.game.rules))
    return offer(controller, attempt, what, bool(intent.get("confirmed")))


def leaving(controller: Controller, intent: Plain) -> Reply:
    return {"cost": cost_of_leaving(controller.games)}


def unfinished(controller: Controller, intent: Plain) -> Reply:
    table = controller.table
    listed = ([table] if table.in_progress else []) + controller.games.waiting
    return {"unfinished": [_row(attempt, attempt is table) for attempt in listed]}


def _row(attempt: Attempt, on_table: bool) -> UnfinishedGame:
    detail = message(
        "unfinished-detail",
        moves=attempt.history.cursor,
        cards=attempt.game.cards_up,
        rules=name_of(attempt.game.rules),
        kind="practice" if attempt.practice else "counts",
    )
    return {"id": _id(attempt), "title": title_of(attempt), "detail": detail, "on_table": on_table}


def switch(controller: Controller, intent: Switch) -> Reply:
    for attempt in controller.games.waiting:
        if _id(attempt) == intent["id"]:
            return switch_to(controller, attempt)
    return {}


def _id(attempt: Attempt) -> int:
    """Not its place in the list, which another tab may change while the list is on show."""
    return checksum(attempt.key + attempt.line)
