"""The library's `survey`: win rates and cards up over many numbered deals."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import islice
from typing import get_args

from ..core.errors import CanfieldError, quoted
from ..core.rules import STANDARD, Rules, checked_rules
from ..engine.search import NODES
from .players import Match, Named, Player, play_batch
from .scheduler import scheduled
from .solver import check_limits
from .survey_results import Survey, SurveyCounts

# The most deals in one job for an executor, by player. A function of one's own gets the default.
_BATCHES, _OWN_BATCH = {"solver": 8, "hint": 1, "casual": 500, "steady": 500}, 50
_IN_FLIGHT = 1024


def survey(
    deals: Iterable[int],
    rules: Rules = STANDARD,
    *,
    player: Player = "solver",
    best: bool = False,
    nodes: int = NODES,
    seconds: float | None = None,
    executor: Executor | None = None,
    progress: Callable[[Survey], None] | None = None,
) -> Survey:
    """Play each of these deal numbers, and return a Survey of the wins and the cards up.

    `player` is "solver", who sees every card; "hint", who does not; or the simulated "casual" or
    "steady" player. It may also be a function that takes a `View`, and returns a move or None to
    give up. Its game ends too when the same table comes round for the third time. If it raises an
    exception or returns an illegal move, PlayerError is raised, with the results so far.

    With `best`, the solver plays a lost deal for the most cards up, as the other players do.
    `nodes` and `seconds` limit the solver on each deal.

    The deals are played on `executor` if there is one, and otherwise on this thread. `progress` is
    called with the result so far after each batch of deals.
    """
    if not callable(player) and player not in get_args(Named):
        names = ", ".join(get_args(Named))
        raise CanfieldError(f"player must be {names} or a function, not {quoted(player)}")
    check_limits(nodes, seconds)
    checked_rules(rules)
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        raise TypeError(f"deals must be deal numbers, such as range(1, 101), not {quoted(deals)}")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {quoted(executor)}")
    work = partial(play_batch, Match(rules, player, best, nodes, seconds))
    largest = _BATCHES[player] if isinstance(player, str) else _OWN_BATCH
    batches = _batches(iter(deals), largest if executor else 1)
    counts = SurveyCounts(has_cards=best or player != "solver")
    for played, failure in scheduled(work, batches, executor, _IN_FLIGHT, in_order=False):
        for outcome in played:
            counts.add(outcome)
        if progress:
            progress(counts.survey())
        if failure:
            failure.survey = counts.survey()
            raise failure
    return counts.survey()


def _batches(numbers: Iterator[int], largest: int) -> Iterator[list[int]]:
    """Yield the deal numbers in lists, which slowly grow from one number to `largest` numbers.

    They start small so that a survey of slow deals soon has results to show.
    """
    for count in itertools.count():
        batch = list(islice(numbers, min(largest, 1 + count // _IN_FLIGHT)))
        if not batch:
            return
        yield batch
