"""Turns trials, which see every card of their guess, into how often the hint wins without."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from .visible import Guesser, unseen_reserve, unseen_stock
from .weighing import TRIAL_NODES

if TYPE_CHECKING:
    from ..core.position import Position
    from ..engine.kernel import Kernel

GUESSES = 144

# A logistic regression on `signs`. `python -m benchmarks.calibration` fits it again.
WEIGHTS = (-0.144, 0.552, 0.282, -0.235, -0.743, 0.267, 0.171, -0.961, -0.081, -1.896)


def estimate(kernel: Kernel, seen: Position, end: Position) -> float:
    chance = calibrated(seen, trials(kernel, seen, end), GUESSES)
    return round(min(max(chance, 0.001), 0.999), 3)


def trials(kernel: Kernel, seen: Position, end: Position) -> tuple[int, ...]:
    kernel.stay(end)
    return kernel.trials([0], Guesser(seen).take(GUESSES), unseen_reserve(seen), TRIAL_NODES)[0]


def calibrated(position: Position, record: tuple[int, ...], guesses: int) -> float:
    odds = sum([weight * sign for weight, sign in zip(WEIGHTS, signs(position, record, guesses))])
    return 1 / (1 + math.exp(-odds))


def signs(position: Position, record: tuple[int, ...], guesses: int) -> list[float]:
    won, undecided, nodes_to_win = record[:3]
    rules, reserve, stock = position.rules, unseen_reserve(position), unseen_stock(position)
    return [
        1,
        _log_odds(won, guesses),
        _log_odds(won + undecided, guesses),
        math.log((nodes_to_win + TRIAL_NODES / 10) / (won + 1) / TRIAL_NODES),
        reserve / 12,
        stock / 34,
        rules.draw == 1,
        rules.whole_piles,
        # With a limit on passes, a card that is turned past unplayed may be gone for good.
        reserve / 12 if rules.passes else 0,
        stock / 34 / rules.passes if rules.passes else 0,
    ]


def _log_odds(hits: int, trials: int) -> float:
    return math.log((hits + 0.3) / (trials - hits + 0.3))
