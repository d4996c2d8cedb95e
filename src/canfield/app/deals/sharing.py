"""The Share sheet: a link to a deal or a position, and a result to tell a friend."""

from typing import TypedDict

from ...advice.deals.dailies import kind_of_daily
from ...core.links import DailyName, Link, write_link
from ...text.message import Message, message
from ..deals.names import name_of, title_of
from ..games.attempt import Attempt
from ..page.controller import Page
from ..page.effects import Effect, Entry, Text
from ..page.intents import intent
from ..page.jobs import Job
from ..play.ending import find_par_of
from ..saves.log import replayed


class Sharing(TypedDict):
    """One thing that the Share sheet offers: a result, a deal or a position."""

    name: Message
    # The lines of text that go above the link.
    lines: Text
    link: str


SHARINGS: Effect[list[Sharing]] = Effect("sharings")

# The length of the bar that shows the cards up in a shared result.
_SQUARES = 13


@intent
def share(page: Page, entry: Entry | None = None) -> Job:
    """Show the ways to share a game from the log, or else what is on the table.

    A win is shown again once its par has been found.
    """
    if page.mode.link and not entry:
        link = write_link(page.mode.link)
        yield SHARINGS([{"name": message("share-position"), "lines": [], "link": link}])
        return
    attempt = replayed(entry[1]) if entry else page.table
    yield SHARINGS(_sharings(attempt))
    if attempt.game.won and not attempt.deal.par:
        yield from find_par_of(attempt)
        yield SHARINGS(_sharings(attempt))


def _sharings(attempt: Attempt) -> list[Sharing]:
    """Return the ways to share a game: its result, its deal, and its position if it has moves.

    The result is offered only for a game that is logged or won, or a daily deal that counts.
    """
    game, known = attempt.game, attempt.deal
    cards = tuple(game.cards.split())
    daily = DailyName(known.daily, kind_of_daily(known.number) == "easy") if known.daily else None
    link = write_link(Link(game.rules, cards, known.number, daily, [], []))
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
    """Return the lines that tell a friend how a game went. They give away no card and no move."""
    title = message("share-title", title=title_of(attempt), rules=name_of(attempt.game.rules))
    cards_up, (moves, time) = attempt.most_up, attempt.moves_and_time
    outcome = message("recent-lost", count=cards_up)
    if cards_up == 52:
        how = "practice" if attempt.is_practice else "helped" if attempt.effort.helped else "alone"
        outcome = message("share-won", moves=moves, par=attempt.deal.par or 0, time=time, how=how)
    filled = _SQUARES * cards_up // 52
    return [title, outcome, message("share-bar", bar="■" * filled + "□" * (_SQUARES - filled))]
