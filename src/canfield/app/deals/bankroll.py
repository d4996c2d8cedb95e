"""The casino's money. Each rule set has its own, and the game on the table is part of it."""

from ...core.position import CARD_PRIZE, DECK_PRICE, score_for
from ...core.rules import is_casino
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..games.open_games import OpenGames
from ..page.effects import Text
from ..saves.store import Store
from ..statistics.totals import takings_between


def deals_again(attempt: Attempt) -> bool:
    """Whether its end offers another random deal. One who chose a grade goes by New instead."""
    return is_casino(attempt.game.rules) and not attempt.deal.by_grade


def cards_paid_for(games: OpenGames) -> int:
    """By the game on the table: the most that it has had up, unless it is practice."""
    if not games.table.counts:
        return games.table.game.cards_up
    return max([copy.most_up for copy in games.with_copies(games.table)])


def _in_play(store: Store) -> int:
    """Return what the game on the table adds to the totals, which may have a result for it."""
    table = store.games.table
    counted = score_for(table.standing.logged_up) if store.is_table_in_totals else 0
    return score_for(cards_paid_for(store.games)) - counted if table.counts else 0


def balance(store: Store) -> int:
    totals = store.totals.under(store.games.table.game.rules)
    return totals["balance"] + _in_play(store)


def takings_today(store: Store, midnight: int, now: int) -> Message:
    table = store.games.table
    games, money = takings_between(store.totals.under(table.game.rules), midnight, now)
    if table.counts and not store.is_table_in_totals and table.effort.moved_at >= midnight:
        games, money = games + 1, money + _in_play(store)
    return message("casino-today", count=games, money=money)


def payout(store: Store) -> Text:
    """Of a game on the table that can go no further."""
    table, count = store.games.table, cards_paid_for(store.games)
    line = "this" if count == table.game.cards_up else "best"
    paid = message("casino-paid", line=line, count=count, paid=CARD_PRIZE * count, stake=DECK_PRICE)
    if table.is_practice:
        return [paid, message("casino-practice")]
    return [paid, message("casino-balance", money=balance(store))]
