"""Changing games by a link, a replay, or going back to an unfinished game."""

from ...core import links
from ...core.errors import CanfieldError, explanation
from ...core.game import game_after
from ...text.message import message
from ..controller import Controller
from ..dealer import named
from ..games.attempt import Attempt
from ..games.deal import UNNAMED
from ..games.keys import log_key
from ..games.open_games import OpenGames
from ..games.standing import LINK, PRACTICE, UNDECIDED, Standing
from ..intents import intent, query
from ..leaving import cost_of_leaving, go_back_to, is_on_table, propose
from ..protocol import (
    Cost,
    Entry,
    Intent,
    Reply,
    UnfinishedGame,
)
from ..storage.records import checksum
from ..table.names import name_of, title_of
from .daily import open_daily
from .practising import open_puzzle
from .stepping import stop


@intent
def link(controller: Controller, fragment: str, size: int, confirmed: bool = False) -> Reply:
    """`size` is the fragment's length before it was decoded."""
    asked = {"type": "link", "fragment": fragment, "size": size, "confirmed": confirmed}
    try:
        return _follow(controller, links.read_link(fragment, size), asked)
    except CanfieldError as error:
        return {"error": [message("link-refused")] + explanation(error)}


def linked_game(controller: Controller, link: links.Link) -> Attempt | None:
    """None for a daily that has still to be searched for."""
    rules, cards, number, daily, moves, _ = link
    if daily:
        found = controller.dealer.daily(daily, rules, controller.today)
        if not (found and moves):
            return found
        cards, number = tuple(found.game.cards.split()), found.deal.number
    game = game_after(" ".join(cards), rules, moves)
    known = named(number, rules, controller.today) if number else UNNAMED
    return Attempt(game, known, Standing(PRACTICE, LINK) if moves else UNDECIDED)


def is_shown(games: OpenGames, linked: Attempt) -> bool:
    """Whether the table has what the link names already."""
    game, table = linked.game, games.table.game
    if game.moves:
        return (table.cards, table.rules, table.moves) == (game.cards, game.rules, game.moves)
    return is_on_table(games, linked)


def _follow(controller: Controller, link: links.Link, asked: Intent) -> Reply:
    if link.puzzle:
        return open_puzzle(controller, link)
    linked, rules, moves = linked_game(controller, link), link.rules, link.moves
    if not linked or (link.daily and not moves):
        return open_daily(controller, asked, str(link.daily), rules)
    if is_shown(controller.games, linked):
        return stop(controller) if controller.exercise else {}
    name = "position" if moves else "deal"
    what = message("proposal-link", what=name, title=title_of(linked), rules=name_of(rules))
    reply = propose(controller, linked, what, asked["confirmed"])
    if "proposal" in reply or not moves:
        return reply
    # The player's own game of this deal may be still to come, with those moves in mind.
    controller.note_help(log_key(linked.game.cards, rules))
    return reply | {"notice": [message("link-is-practice")]}


@intent
def replay(controller: Controller, entry: Entry, confirmed: bool = False) -> Reply:
    attempt = controller.game_for(entry).for_practice(0)
    what = message("proposal-replay", title=title_of(attempt), rules=name_of(attempt.game.rules))
    return propose(controller, attempt, what, confirmed)


@query
def leaving(controller: Controller) -> Cost:
    return cost_of_leaving(controller.games)


@query
def unfinished(controller: Controller) -> list[UnfinishedGame]:
    table = controller.table
    listed = ([table] if table.in_progress else []) + controller.games.waiting
    return [_row(attempt, attempt is table) for attempt in listed]


def _row(attempt: Attempt, on_table: bool) -> UnfinishedGame:
    detail = message(
        "unfinished-detail",
        moves=attempt.history.cursor,
        cards=attempt.game.cards_up,
        rules=name_of(attempt.game.rules),
        kind="practice" if attempt.is_practice else "counts",
    )
    return {"id": _id(attempt), "title": title_of(attempt), "detail": detail, "on_table": on_table}


@intent
def switch(controller: Controller, game: int) -> Reply:
    for attempt in controller.games.waiting:
        if _id(attempt) == game:
            return go_back_to(controller, attempt)
    return {}


def _id(attempt: Attempt) -> int:
    """Not its place in the list, which another tab may change while the list is on show."""
    return checksum(attempt.key + attempt.standing.kind + attempt.line.moves)
