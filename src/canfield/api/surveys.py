"""Win rates over many numbered deals."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from statistics import NormalDist
from typing import Literal

from ..core.errors import CanfieldError, quoted
from ..core.game import deal
from ..core.rules import STANDARD, Rules, checked_rules
from ..engine.search import NODES
from .coaching import autoplay
from .scheduler import scheduled
from .solver import check_limits, solve

Player = Literal["solver", "hint"]

_Z = NormalDist().inv_cdf(0.975)
_BATCH = 8
_IN_FLIGHT = 1024


@dataclass(frozen=True)
class Survey:
    """`low` and `high` bound the win rate, with 95% confidence whichever way the unknowns fall."""

    won: int = 0
    lost: int = 0
    unknown: int = 0

    @property
    def deals(self) -> int:
        return self.won + self.lost + self.unknown

    @property
    def low(self) -> float:
        return _wilson_low(self.won, self.deals)

    @property
    def high(self) -> float:
        return 1 - _wilson_low(self.lost, self.deals)


def _wilson_low(hits: int, trials: int) -> float:
    if not hits:
        return 0.0
    spread = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    return (hits + _Z**2 / 2 - spread) / (trials + _Z**2)


def survey(
    deals: Iterable[int],
    rules: Rules = STANDARD,
    *,
    player: Player = "solver",
    nodes: int = NODES,
    seconds: float | None = None,
    executor: Executor | None = None,
    progress: Callable[[Survey], None] | None = None,
) -> Survey:
    """Play these deal numbers, here or on the executor. `progress` hears the result so far."""
    if player not in ("solver", "hint"):
        raise CanfieldError(f"player must be solver or hint, not {quoted(player)}")
    check_limits(nodes, seconds)
    checked_rules(rules)
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        raise TypeError(f"deals must be deal numbers, such as range(1, 101), not {quoted(deals)}")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {quoted(executor)}")
    work = partial(_play, rules, player, nodes, seconds)
    batches = _batches(iter(deals), _BATCH if executor and player == "solver" else 1)
    counts: Counter[str] = Counter()
    for outcomes in scheduled(work, batches, executor, _IN_FLIGHT, in_order=False):
        counts.update(outcomes)
        if progress:
            progress(Survey(**counts))
    return Survey(**counts)


def _batches(numbers: Iterator[int], largest: int) -> Iterator[list[int]]:
    """Single deals at first, so that a survey of slow ones has results to show."""
    for count in itertools.count():
        batch = list(islice(numbers, min(largest, 1 + count // _IN_FLIGHT)))
        if not batch:
            return
        yield batch


def _play(
    rules: Rules, player: Player, nodes: int, seconds: float | None, numbers: list[int]
) -> list[str]:
    games = (deal(number, rules) for number in numbers)
    if player == "hint":
        return ["won" if autoplay(game).won else "lost" for game in games]
    outcomes = {"winnable": "won", "unwinnable": "lost", "unknown": "unknown"}
    return [outcomes[solve(game, nodes=nodes, seconds=seconds).verdict] for game in games]
