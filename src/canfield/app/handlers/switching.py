"""Changing games by a link, a replay, or going back to an unfinished game."""

from ...core.errors import CanfieldError, explanation
from ...core.game import Game
from ...core.links import read_link
from ...text.message import message
from ..controller import Controller
from ..dealer import named
from ..games.attempt import Attempt
from ..games.deal import UNNAMED
from ..games.keys import log_key
from ..games.standing import LINK, PRACTICE, UNDECIDED, Standing
from ..leaving import cost_of_leaving, go_back_to, is_on_table, offer
from ..protocol import Link, Plain, Replay, Reply, Switch, UnfinishedGame
from ..storage.log import replayed, shown_result
from ..storage.records import checksum
from ..table.names import name_of, title_of
from .daily import open_daily


def link(controller: Controller, intent: Link) -> Reply:
    try:
        return _follow(controller, intent)
    except CanfieldError as error:
        return {"error": [message("link-refused")] + explanation(error)}


def _follow(controller: Controller, intent: Link) -> Reply:
    rules, cards, number, daily, moves = read_link(intent["fragment"], intent["size"])
    if daily:
        found = controller.dealer.daily(daily, rules, controller.today)
        if not (found and moves):
            return open_daily(controller, intent, daily, rules)
        cards, number = tuple(found.game.cards.split()), found.deal.number
    game, table = Game(" ".join(cards), rules), controller.table
    game.play(moves)
    known = named(number, rules, controller.today) if number else UNNAMED
    linked = Attempt(game, known, Standing(PRACTICE, LINK) if moves else UNDECIDED)
    own_key = log_key(game.cards, rules)
    is_there = table.key in (own_key, linked.key) and table.game.moves == game.moves
    if is_there if moves else is_on_table(controller.games, linked):
        return {}
    name = "position" if moves else "deal"
    what = message("offer-link", what=name, title=title_of(linked), rules=name_of(rules))
    reply = offer(controller, linked, what, bool(intent.get("confirmed")))
    if "offer" in reply or not moves:
        return reply
    # The player's own game of this deal may be still to come, with those moves in mind.
    controller.note_help(own_key)
    return reply | {"notice": [message("link-is-practice")]}


def replay(controller: Controller, intent: Replay) -> Reply:
    attempt = replayed(shown_result(controller.games, intent["entry"])).for_practice(0)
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
        kind="practice" if attempt.is_practice else "counts",
    )
    return {"id": _id(attempt), "title": title_of(attempt), "detail": detail, "on_table": on_table}


def switch(controller: Controller, intent: Switch) -> Reply:
    for attempt in controller.games.waiting:
        if _id(attempt) == intent["id"]:
            return go_back_to(controller, attempt)
    return {}


def _id(attempt: Attempt) -> int:
    """Not its place in the list, which another tab may change while the list is on show."""
    return checksum(attempt.key + attempt.standing.kind + attempt.line.moves)
