"""Resetting the statistics."""

from ...core.rules import Rules
from ..stats.results import Result
from .erased import write_erased
from .store import Store


def reset(store: Store, results: list[Result], rules: Rules | None) -> list[Result]:
    """Erase the results under these rules, or under any, and return the rest.

    Games that were just left show as results, so they go too. Those in progress stay.
    """
    games = store.games
    gone = [(it.ended, it.key) for it in results if rules in (None, it.rules)]
    left = [it for it in games.left if it.attempt.counts and rules in (None, it.attempt.game.rules)]
    for attempt, _ in left:
        games.drop(attempt)
    ends = gone + [(ended, attempt.key) for attempt, ended in left]
    games.results_erased([key for _, key in ends])
    store.keep_erased([key for _, key in gone], write_erased(store.erased, ends))
    store.keep_games()
    return [it for it in results if rules not in (None, it.rules)]
