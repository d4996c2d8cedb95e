"""What a survey found: its totals with their intervals, a row for each deal, and comparisons."""

import math
from array import array
from dataclasses import dataclass, field
from functools import cached_property
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from ..core.errors import CanfieldError
from ..core.position import score_for

_Z = NormalDist().inv_cdf(0.975)
_SCORES = [score_for(cards_up) for cards_up in range(53)]
_WON = (False, True, None)


class DealPlayed(NamedTuple):
    """How one deal went, as `SurveyRow` has it, and whether more cards might have gone up."""

    number: int
    won: bool | None
    cards_up: int | None
    is_unproved: bool


@dataclass(frozen=True)
class SurveyRow:
    """One deal of a survey.

    `won` is None if the solver gave up. `cards_up` is None if it only looked for a win, in vain.
    """

    number: int
    won: bool | None
    cards_up: int | None


@dataclass(frozen=True)
class Difference:
    """How much better one survey did than another, over the `deals` that both decided.

    `wins` is the difference in win rates, and `cards_up` that in the mean cards up. Each has its
    95% interval. The cards up are None if a solver did not play for them.
    """

    deals: int
    wins: float
    wins_interval: tuple[float, float]
    cards_up: float | None
    cards_up_interval: tuple[float, float] | None

    def __str__(self) -> str:
        low, high = [100 * bound for bound in self.wins_interval]
        text = f"{100 * self.wins:+.1f} points of wins ({low:+.1f} to {high:+.1f})"
        if self.cards_up_interval:
            low, high = self.cards_up_interval
            text += f" and {self.cards_up:+.2f} cards up ({low:+.2f} to {high:+.2f})"
        return f"On {self.deals:,} deal{'s' * (self.deals != 1)}: {text}, with 95% confidence."


@dataclass(frozen=True)
class Survey:
    """The totals of a survey: how many deals were won, lost or left unknown, and their cards up.

    `low` and `high` bound the win rate, with 95% confidence whichever way the unknowns fall.

    `histogram[n]` counts the deals that ended with n cards up. It is empty for a solver that only
    looked for wins, and the figures that rest on it are then None. `worth` is the mean score. On
    `unproved` of the deals, the solver's cards up may not be the most.
    """

    won: int = 0
    lost: int = 0
    unknown: int = 0
    histogram: tuple[int, ...] = field(default=(), repr=False, compare=False)
    unproved: int = field(default=0, repr=False, compare=False)
    # These follow from the rest. They are fields so that a data frame has them.
    deals: int = field(init=False, repr=False, compare=False)
    low: float = field(init=False, compare=False)
    high: float = field(init=False, compare=False)
    mean_cards_up: float | None = field(init=False, repr=False, compare=False)
    worth: float | None = field(init=False, repr=False, compare=False)
    worth_interval: tuple[float, float] | None = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        deals = self.won + self.lost + self.unknown
        worth = fmean(_SCORES, self.histogram) if self.histogram else None
        vars(self).update(
            deals=deals,
            low=_wilson_low(self.won, deals),
            high=1 - _wilson_low(self.lost, deals),
            mean_cards_up=fmean(range(53), self.histogram) if self.histogram else None,
            worth=worth,
            worth_interval=None if worth is None else _worth_interval(worth, self.histogram),
        )

    @cached_property
    def results(self) -> list[SurveyRow]:
        """A row for each deal, in order of number."""
        counts: SurveyCounts = vars(self).get("_counts", SurveyCounts())
        return sorted(counts.rows(self.deals), key=lambda row: row.number)

    def against(self, other: "Survey") -> Difference:
        """Return how much better this survey did than another, deal by deal.

        Pairing the deals takes out the luck of the cards, so it needs far fewer of them than
        comparing two win rates does. Raises CanfieldError if the two have no decided deal in
        common.
        """
        theirs = {row.number: row for row in other.results if row.won is not None}
        pairs = [
            (it, theirs[it.number])
            for it in self.results
            if it.won is not None and it.number in theirs
        ]
        if not pairs:
            raise CanfieldError("the two surveys have no decided deal in common")
        wins = [bool(ours.won) - bool(its.won) for ours, its in pairs]
        gains = [(ours.cards_up or 0) - (its.cards_up or 0) for ours, its in pairs]
        has_cards = bool(self.histogram and other.histogram)
        cards_up = (fmean(gains), _interval(gains, 51)) if has_cards else (None, None)
        return Difference(len(pairs), fmean(wins), _interval(wins, 1), *cards_up)

    def __str__(self) -> str:
        counts = f"{self.won:,} won, {self.lost:,} lost, {self.unknown:,} unknown"
        return f"{counts}. The win rate is {self.low:.2%} to {self.high:.2%}, with 95% confidence."


class SurveyCounts:
    """Collects the outcomes of a survey as they come, in nine bytes each."""

    def __init__(self, *, has_cards: bool = False) -> None:
        """`has_cards` says that every deal is played for the most cards up."""
        self._numbers, self._codes = array("Q"), bytearray()
        self._counts, self._unproved = dict.fromkeys(_WON, 0), 0
        self._histogram = [0] * 53 * has_cards

    def add(self, outcome: DealPlayed) -> None:
        """Count one more deal."""
        number, won, cards_up, is_unproved = outcome
        self._numbers.append(number)
        self._codes.append(64 * _WON.index(won) + (cards_up or 0))
        self._counts[won] += 1
        self._unproved += is_unproved
        if self._histogram and cards_up:
            self._histogram[cards_up] += 1

    def rows(self, count: int) -> list[SurveyRow]:
        """Return the rows of the first `count` deals that came."""
        coded = zip(self._numbers[:count], self._codes[:count], strict=True)
        return [SurveyRow(number, _WON[code // 64], code % 64 or None) for number, code in coded]

    def survey(self) -> Survey:
        """Return the survey of the deals that have been counted so far."""
        counts, histogram = self._counts, tuple(self._histogram) * bool(self._numbers)
        made = Survey(counts[True], counts[False], counts[None], histogram, self._unproved)
        vars(made)["_counts"] = self
        return made


def _wilson_low(hits: int, trials: int) -> float:
    """Return the lower end of the 95% Wilson confidence interval for the rate `hits / trials`."""
    if not hits:
        return 0.0
    spread = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    return (hits + _Z**2 / 2 - spread) / (trials + _Z**2)


def _worth_interval(worth: float, histogram: tuple[int, ...]) -> tuple[float, float]:
    """Return the 95% confidence interval of the mean score.

    The spread is worked out with one more win and one more worst loss, in case a small sample has
    not met them yet.
    """
    games = [*histogram]
    games[1], games[52] = games[1] + 1, games[52] + 1
    variance = fmean([(score - worth) ** 2 for score in _SCORES], games)
    reach = _Z * math.sqrt(variance / sum(histogram))
    return max(worth - reach, _SCORES[1]), min(worth + reach, _SCORES[52])


def _interval(gains: list[int], most: int) -> tuple[float, float]:
    """Return the 95% confidence interval of the mean gain, where none can exceed `most` either way.

    The spread likewise allows for one more extreme each way, so that a few deals which all came out
    the same do not claim certainty.
    """
    mean, reach = fmean(gains), _Z * stdev([*gains, most, -most]) / math.sqrt(len(gains))
    return max(mean - reach, -most), min(mean + reach, most)
