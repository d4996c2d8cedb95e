"""The casino's money. Each rule set has its own balance, which includes the game on the table."""

from ...core.position import score_for
from ...core.rules import Rules, is_casino
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..games.open_games import OpenGames
from ..saves.store import Store
from ..statistics.totals import takings_between


def deals_again(attempt: Attempt) -> bool:
    """Return whether to show "Deal again" when this game ends, as a casino game does.

    A deal that was chosen by grade does not, since that button deals at random.
    """
    return is_casino(attempt.game.rules) and not attempt.deal.by_grade


def cards_paid_for(games: OpenGames) -> int:
    """Return how many cards the casino pays for in the game on the table.

    That is the most that the game or a waiting copy has had up. For a game that does not count, it
    is the number that are up now.
    """
    if not games.table.counts:
        return games.table.game.cards_up
    return max([copy.most_up for copy in games.with_copies(games.table)])


def _in_play(store: Store) -> int:
    """Return the money that the game on the table adds to the totals, or 0 if it does not count.

    If the totals have a result for the game already, only the difference is added.
    """
    table = store.games.table
    counted = score_for(table.standing.logged_up) if store.is_table_in_totals else 0
    return score_for(cards_paid_for(store.games)) - counted if table.counts else 0


def balance(store: Store, rules: Rules) -> int:
    """Return the balance under these rules. It includes the game on the table, if that has them."""
    is_on_table = store.games.table.game.rules == rules
    return store.totals.under(rules)["balance"] + (_in_play(store) if is_on_table else 0)


def takings_today(store: Store, midnight: int, now: int) -> Message:
    """Return the sentence that gives the games played since midnight, and the money won or lost.

    It covers the rules of the game on the table, and includes that game if it was played today.
    """
    table = store.games.table
    games, money = takings_between(store.totals.under(table.game.rules), midnight, now)
    if table.counts and not store.is_table_in_totals and table.effort.moved_at >= midnight:
        games, money = games + 1, money + _in_play(store)
    return message("casino-today", count=games, money=money)
