"""The library's `survey`: win rates and cards up over many numbered deals."""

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
    """The totals of a survey: how many deals were won, lost or left unknown, and their cards up.

    `low` and `high` bound the win rate, with 95% confidence whichever way the unknowns fall.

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
        """Return how many deals were played: won, lost and unknown together."""
        return self.won + self.lost + self.unknown

    @property
    def low(self) -> float:
        """Return the win rate's lower 95% bound, from 0 to 1, counting unknown deals as lost."""
        return _wilson_low(self.won, self.deals)

    @property
    def high(self) -> float:
        """Return the win rate's upper 95% bound, from 0 to 1, counting unknown deals as won."""
        return 1 - _wilson_low(self.lost, self.deals)

    @property
    def mean_cards_up(self) -> float | None:
        """Return the mean number of cards up at the end of a deal, or None with no histogram."""
        return fmean(range(53), self.histogram) if self.histogram else None

    @property
    def worth(self) -> float | None:
        """Return the mean score (5 a card up, less a stake of 52), or None with no histogram."""
        return fmean(_SCORES, self.histogram) if self.histogram else None

    @property
    def worth_interval(self) -> tuple[float, float] | None:
        """Return the 95% confidence interval of `worth` as (low, high), or None with no histogram.

        The spread is worked out with one more win and one more worst loss, in case a small sample
        has not met them yet.
        """
        if self.worth is None:
            return None
        games = [*self.histogram]
        games[1], games[52] = games[1] + 1, games[52] + 1
        variance = fmean([(score - self.worth) ** 2 for score in _SCORES], games)
        reach = _Z * math.sqrt(variance / self.deals)
        return max(self.worth - reach, _SCORES[1]), min(self.worth + reach, _SCORES[52])


def _wilson_low(hits: int, trials: int) -> float:
    """Return the lower end of the 95% Wilson confidence interval for the rate `hits / trials`."""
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
    """Play each of these deal numbers, and return a Survey of the wins and the cards up.

    `player` is the solver, who sees every card; the hint, who does not; or a simulated casual
    player. With `best`, the solver plays a lost deal for the most cards up, as the other players
    do. `nodes` and `seconds` limit the solver on each deal.

    The deals are played on `executor` if there is one, and otherwise on this thread. `progress` is
    called with the result so far after each batch of deals.
    """
    if player not in get_args(Player):
        raise CanfieldError(f"player must be solver, hint or casual, not {quoted(player)}")
    check_limits(nodes, seconds)
    checked_rules(rules)
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        raise TypeError(f"deals must be deal numbers, such as range(1, 101), not {quoted(deals)}")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {quoted(executor)}")
    work = partial(_play_batch, rules, player, best, nodes, seconds)
    batches = _batches(iter(deals), _BATCHES[player] if executor else 1)
    counts: Counter[str] = Counter()
    ends: Counter[int | None] = Counter()

    def so_far() -> Survey:
        """Return a Survey of the deals that have been played up to now."""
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
    """Yield the deal numbers in lists, which slowly grow from one number to `largest` numbers.

    They start small so that a survey of slow deals soon has results to show.
    """
    for count in itertools.count():
        batch = list(islice(numbers, min(largest, 1 + count // _IN_FLIGHT)))
        if not batch:
            return
        yield batch


def _play_batch(
    rules: Rules, player: Player, best: bool, nodes: int, seconds: float | None, numbers: list[int]
) -> list[_Played]:
    """Play these deals, and return (outcome, cards up, whether those are unproved) for each.

    The outcome is "won", "lost" or "unknown". The cards up are None for a solver that only looks
    for a win.
    """
    if player == "solver":
        outcomes = {"winnable": "won", "unwinnable": "lost", "unknown": "unknown"}
        found = [solve(deal(it, rules), nodes=nodes, seconds=seconds, best=best) for it in numbers]
        return [
            (outcomes[it.verdict], it.cards_up if best else None, best and not it.proved)
            for it in found
        ]
    ends = [
        autoplay(deal(number, rules)).cards_up
        if player == "hint"
        else _casual_cards_up(number, rules)
        for number in numbers
    ]
    return [("won" if cards_up == 52 else "lost", cards_up, False) for cards_up in ends]


def _casual_cards_up(number: int, rules: Rules) -> int:
    """Return the cards up after the simulated casual player plays this deal once.

    The player is seeded from the deal, so that its random choices differ between deals.
    """
    cards = numbered_deal(number)
    return kernel().games(opening(cards, rules), CASUAL, 1, crc32("".join(cards).encode()))[0]
