"""Telling how a game went: on the win sheet, and to a friend."""

from typing import TypedDict

from ...core.links import Link, write_link
from ...core.rules import is_casino
from ...text.message import Message, message
from ..deals.bankroll import balance, deals_again
from ..deals.daily import daily_streaks
from ..deals.leaving import before_lesson
from ..deals.names import name_of, title_of
from ..games.attempt import Attempt
from ..games.deal import Deal
from ..page.controller import Page
from ..page.effects import Effect, Entry, Text
from ..page.intents import intent
from ..page.jobs import Job, Topic, ask
from ..saves.log import replayed
from ..statistics.figures import Figure, counted


class WinSheet(TypedDict):
    """What the sheet shows after a win."""

    # The score and the time come first, for the page to hide if it is set to.
    figures: list[Figure]
    badges: list[Message]
    # Closing it brings back the game that was put aside for the lesson.
    goes_back: bool
    # It offers Deal again in place of New.
    deals_again: bool


class Sharing(TypedDict):
    """One thing that the Share sheet offers: a result, a deal or a position."""

    name: Message
    # The lines of text that go above the link.
    lines: Text
    link: str


PAR_TOPIC: Topic[[], int] = Topic("par", "none", is_slow=True)
WIN_SHEET: Effect[WinSheet] = Effect("win")
SHARINGS: Effect[list[Sharing]] = Effect("sharings")

# The length of the bar that shows the cards up in a shared result.
_SQUARES = 13


@intent
def win_sheet(page: Page) -> Job:
    """Show the figures of the won game on the table, and again once its par has been found."""
    table = page.table
    if table.game.won:
        yield WIN_SHEET(_win_sheet(page))
        if not table.deal.par:
            yield from _find_par(table)
            yield WIN_SHEET(_win_sheet(page))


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
        yield from _find_par(attempt)
        yield SHARINGS(_sharings(attempt))


def _find_par(won: Attempt) -> Job:
    """Have a worker find the par of a won game's deal, and note it in that game."""
    par = yield from ask(PAR_TOPIC, won.game)
    won.learnt(Deal(par=par))


def _win_sheet(page: Page) -> WinSheet:
    """Return the figures, badges and buttons for the won game on the table."""
    table, par = page.table, page.table.deal.par
    moves, time = table.moves_and_time
    coming: Figure = message("win-par"), message("value-coming")
    figures = [
        counted(message("score"), table.game.score),
        (message("time"), message("value-time", time=time)),
        counted(message("moves"), moves),
        counted(message("win-par"), par) if par else coming,
    ]
    if not table.is_practice:
        streak = page.store.totals.under(table.game.rules)["streak"]
        figures.append(counted(message("win-streak"), streak))
        if is_casino(table.game.rules):
            figures.append(counted(message("balance"), balance(page.store)))
        if table.deal.daily and not table.deal.caught_up:
            days = daily_streaks(page, table.game.rules.draw)[0]
            figures.append(counted(message("daily-streak"), days))
    earned = [badge.partition(" ") for badge in table.standing.badges]
    badges = [message("badge-" + name, count=count) for name, _, count in earned]
    return {
        "figures": figures,
        "badges": [message("win-practice")] if table.is_practice else badges,
        "goes_back": table.is_lesson and before_lesson(page.games) is not None,
        "deals_again": deals_again(table),
    }


def _sharings(attempt: Attempt) -> list[Sharing]:
    """Return the ways to share a game: its result, its deal, and its position if it has moves.

    The result is offered only for a game that is logged or won, or a daily deal that counts.
    """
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
    """Return the lines that tell a friend how a game went. They give away no card and no move."""
    title = message("share-title", title=title_of(attempt), rules=name_of(attempt.game.rules))
    cards_up, (moves, time) = attempt.most_up, attempt.moves_and_time
    outcome = message("recent-lost", count=cards_up)
    if cards_up == 52:
        how = "practice" if attempt.is_practice else "helped" if attempt.effort.helped else "alone"
        outcome = message("share-won", moves=moves, par=attempt.deal.par or 0, time=time, how=how)
    filled = _SQUARES * cards_up // 52
    return [title, outcome, message("share-bar", bar="■" * filled + "□" * (_SQUARES - filled))]
