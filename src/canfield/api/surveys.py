"""Win rates and cards up over many numbered deals."""

import itertools
import math
from binascii import crc32
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from statistics import NormalDist, fmean
from typing import Literal, get_args

from ..core.deals import numbered_deal
from ..core.errors import CanfieldError, quoted
from ..core.game import deal
from ..core.position import opening, score_for
from ..core.rules import STANDARD, Rules, checked_rules
from ..engine.kernel import CASUAL
from ..engine.search import NODES
from .coaching import autoplay
from .scheduler import scheduled
from .solver import check_limits, solve
from .wasm import kernel

Player = Literal["solver", "hint", "casual"]
# The outcome of one deal, its cards up if they were played for, and whether those are in doubt.
_Played = tuple[str, int | None, bool]

_Z = NormalDist().inv_cdf(0.975)
_BATCHES = {"solver": 8, "hint": 1, "casual": 500}
_IN_FLIGHT = 1024
_SCORES = [score_for(cards_up) for cards_up in range(53)]


@dataclass(frozen=True)
class Survey:
    """`low` and `high` bound the win rate, with 95% confidence whichever way the unknowns fall.

    `histogram[n]` counts the deals that ended with n cards up. It is empty for a solver that only
    looked for wins, and the figures that rest on it are then None. On `unproved` of the deals, the
    solver's cards up may not be the most.
    """

    won: int = 0
    lost: int = 0
    unknown: int = 0
    histogram: tuple[int, ...] = field(default=(), repr=False, compare=False)
    unproved: int = field(default=0, repr=False, compare=False)

    @property
    def deals(self) -> int:
        return self.won + self.lost + self.unknown

    @property
    def low(self) -> float:
        return _wilson_low(self.won, self.deals)

    @property
    def high(self) -> float:
        return 1 - _wilson_low(self.lost, self.deals)

    @property
    def mean_cards_up(self) -> float | None:
        return fmean(range(53), self.histogram) if self.histogram else None

    @property
    def worth(self) -> float | None:
        """The mean score: what the wager pays, less its stake."""
        return fmean(_SCORES, self.histogram) if self.histogram else None

    @property
    def worth_interval(self) -> tuple[float, float] | None:
        """With 95% confidence. One more win and one more rout widen it, for those not yet met."""
        if self.worth is None:
            return None
        games = [*self.histogram]
        games[1], games[52] = games[1] + 1, games[52] + 1
        variance = fmean([(score - self.worth) ** 2 for score in _SCORES], games)
        reach = _Z * math.sqrt(variance / self.deals)
        return max(self.worth - reach, _SCORES[1]), min(self.worth + reach, _SCORES[52])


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
    best: bool = False,
    nodes: int = NODES,
    seconds: float | None = None,
    executor: Executor | None = None,
    progress: Callable[[Survey], None] | None = None,
) -> Survey:
    """Play these deal numbers, here or on the executor. `progress` hears the result so far.

    With `best`, the solver plays a lost deal for the most cards up, as the other players do.
    """
    if player not in get_args(Player):
        raise CanfieldError(f"player must be solver, hint or casual, not {quoted(player)}")
    check_limits(nodes, seconds)
    checked_rules(rules)
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        raise TypeError(f"deals must be deal numbers, such as range(1, 101), not {quoted(deals)}")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {quoted(executor)}")
    work = partial(_play, rules, player, best, nodes, seconds)
    batches = _batches(iter(deals), _BATCHES[player] if executor else 1)
    counts: Counter[str] = Counter()
    ends: Counter[int | None] = Counter()

    def so_far() -> Survey:
        histogram = tuple(ends[cards_up] for cards_up in range(53)) if ends else ()
        return Survey(**counts, histogram=histogram)

    for played in scheduled(work, batches, executor, _IN_FLIGHT, in_order=False):
        for outcome, cards_up, is_unproved in played:
            counts.update([outcome, "unproved"] if is_unproved else [outcome])
            ends.update([cards_up] if cards_up else [])
        if progress:
            progress(so_far())
    return so_far()


def _batches(numbers: Iterator[int], largest: int) -> Iterator[list[int]]:
    """Single deals at first, so that a survey of slow ones has results to show."""
    for count in itertools.count():
        batch = list(islice(numbers, min(largest, 1 + count // _IN_FLIGHT)))
        if not batch:
            return
        yield batch


def _play(
    rules: Rules, player: Player, best: bool, nodes: int, seconds: float | None, numbers: list[int]
) -> list[_Played]:
    if player == "solver":
        outcomes = {"winnable": "won", "unwinnable": "lost", "unknown": "unknown"}
        found = [solve(deal(it, rules), nodes=nodes, seconds=seconds, best=best) for it in numbers]
        return [
            (outcomes[it.verdict], it.cards_up if best else None, best and not it.proved)
            for it in found
        ]
    ends = [
        autoplay(deal(number, rules)).cards_up if player == "hint" else _casually(number, rules)
        for number in numbers
    ]
    return [("won" if cards_up == 52 else "lost", cards_up, False) for cards_up in ends]


def _casually(number: int, rules: Rules) -> int:
    """Each deal meets the player in another mood."""
    cards = numbered_deal(number)
    return kernel().games(opening(cards, rules), CASUAL, 1, crc32("".join(cards).encode()))[0]
