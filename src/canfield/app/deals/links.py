"""Changing games by a link, by a replay, or by going back to an unfinished game or the lesson."""

from typing import TypedDict

from ...advice.deals.dailies import daily_kind
from ...core.errors import CanfieldError, explanation
from ...core.game import game_after
from ...core.links import Link, read_link
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..games.deal import UNNAMED, log_key
from ..games.open_games import OpenGames
from ..games.standing import LINK, PRACTICE, UNDECIDED, Standing
from ..hints.lesson import first_game
from ..page.controller import Page
from ..page.effects import ERROR, NOTICE, PROPOSAL, Effects, Entry
from ..page.intents import Intent, intent, play_in, query
from ..play.game_mode import GameMode
from ..practice.choosing import open_puzzle
from ..saves.log import replayed
from ..saves.records import checksum
from .daily import open_daily
from .dealer import deal_for_number
from .leaving import (
    DEALT,
    Cost,
    before_lesson,
    cost_of_leaving,
    go_back_to,
    is_on_table,
    leave_for,
    needs_asking,
    propose,
)
from .names import name_of, title_of


class UnfinishedGame(TypedDict):
    """One row in the list of unfinished games. `id` is what `switch` takes."""

    id: int
    title: Message
    detail: Message
    on_table: bool


@intent
def link(page: Page, fragment: str, size: int, confirmed: bool = False) -> Effects:
    """Open the deal, position or puzzle that a link names, or say why the link cannot be used.

    It asks first if that ends a game. `size` is the fragment's length before it was decoded.
    """
    asked = {"type": "link", "fragment": fragment, "size": size, "confirmed": confirmed}
    try:
        return _follow(page, read_link(fragment, size), asked)
    except CanfieldError as error:
        return ERROR([message("link-refused")] + explanation(error))


def linked_game(page: Page, link: Link) -> Attempt | None:
    """Return a new game for what a link names, without putting it on the table.

    A link with moves gives a practice game. The result is None if the link names a daily deal that
    has still to be searched for.
    """
    rules, cards, number, daily, moves, _ = link
    if daily:
        found = page.dealer.daily(daily.date, daily_kind(rules.draw, daily.easy), page.today, rules)
        if not (found and moves):
            return found
        cards, number = tuple(found.game.cards.split()), found.deal.number
    game = game_after(" ".join(cards), rules, moves)
    known = deal_for_number(number, rules, page.today) if number else UNNAMED
    return Attempt(game, known, Standing(PRACTICE, LINK) if moves else UNDECIDED)


def is_shown(games: OpenGames, linked: Attempt) -> bool:
    """Return whether the table already has the link's deal and, if the link has moves, its
    position.
    """
    game, table = linked.game, games.table.game
    if game.moves:
        return (table.cards, table.rules, table.moves) == (game.cards, game.rules, game.moves)
    return is_on_table(games, linked)


def _follow(page: Page, link: Link, asked: Intent) -> Effects:
    """Put what a link names on the table, or propose that. A link with moves counts as help."""
    if link.puzzle:
        return open_puzzle(page, link)
    linked, rules, moves = linked_game(page, link), link.rules, link.moves
    if link.daily and not (linked and moves):
        kind = daily_kind(rules.draw, link.daily.easy)
        return open_daily(page, asked, link.daily.date, kind, rules)
    assert linked
    if is_shown(page.games, linked):
        page.keep_modes(1)
        return page.mode.show()
    if needs_asking(page.games, linked) and not asked["confirmed"]:
        what, title = "position" if moves else "deal", title_of(linked)
        return PROPOSAL([message("proposal-link", what=what, title=title, rules=name_of(rules))])
    effects = leave_for(page, linked)
    if not moves:
        return effects
    # The player's own game of this deal may be still to come, with those moves in mind.
    page.note_help(log_key(linked.game.cards, rules))
    return effects + NOTICE([message("link-is-practice")])


@intent
def replay(page: Page, entry: Entry, confirmed: bool = False) -> Effects:
    """Start a game from the log again as practice, asking first if that ends one in progress."""
    attempt = replayed(entry[1]).for_practice(0)
    what = message("proposal-replay", title=title_of(attempt), rules=name_of(attempt.game.rules))
    return propose(page, attempt, what, confirmed)


@query
def leaving(page: Page) -> Cost:
    """Return what leaving would do to the game on the table, for the page to ask the player."""
    return cost_of_leaving(page.games)


@query
def unfinished(page: Page) -> list[UnfinishedGame]:
    """Return the list of unfinished games: any in progress on the table, then those waiting."""
    table = page.table
    listed = ([table] if table.in_progress else []) + page.games.waiting
    return [_row(attempt, attempt is table) for attempt in listed]


def _row(attempt: Attempt, on_table: bool) -> UnfinishedGame:
    """Return a game's row in the list of unfinished games."""
    detail = message(
        "unfinished-detail",
        moves=attempt.history.cursor,
        cards=attempt.game.cards_up,
        rules=name_of(attempt.game.rules),
        kind="practice" if attempt.is_practice else "counts",
    )
    return {"id": _id(attempt), "title": title_of(attempt), "detail": detail, "on_table": on_table}


@intent
def switch(page: Page, game: int) -> Effects:
    """Put the waiting game with this id on the table. Do nothing if no waiting game has that id."""
    for attempt in page.games.waiting:
        if _id(attempt) == game:
            return go_back_to(page, attempt)
    return []


def _id(attempt: Attempt) -> int:
    """Return a checksum that identifies a game in the list of unfinished games.

    Its place in the list would not do, since another tab may change that while the list is on show.
    """
    return checksum(attempt.key + attempt.standing.kind + attempt.line.moves)


@intent
def lesson(page: Page) -> Effects:
    """Put the lesson on the table. Any game in progress waits for it, and is not lost."""
    page.games.switch_to(first_game())
    return page.show_new_game() + DEALT(True)


@play_in(GameMode)
def leave_lesson(game: GameMode) -> Effects:
    """Leave the lesson for the game that was waiting, or for a new deal if there was none."""
    page, before = game.page, before_lesson(game.page.games)
    if not game.table.is_lesson:
        return []
    if before:
        return go_back_to(page, before)
    page.games.switch_to(page.store.default_deal(page.seed))
    return page.show_new_game() + DEALT(True)
