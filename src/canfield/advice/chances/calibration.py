"""Turns trials, which see every card of their guess, into how often the hint wins without."""

import math

from ...core.position import Position
from ...engine.kernel import Kernel
from ..visible import Guesser, unseen_reserve, unseen_stock
from .trials import TRIAL_NODES

_GUESSES = 144

# A logistic regression on `signs`. `python3 run.py long calibration` fits it again.
WEIGHTS = (0.755, 0.557, 0.243, -0.011, -1.27, 0.5, 0.179, -0.654, -0.056, -1.108)


def estimate(kernel: Kernel, seen: Position, end: Position) -> float:
    """The chance at the end of a line from `seen`, before the card that it uncovers is known."""
    given = signs(end, trials(kernel, seen, end))
    odds = sum([weight * sign for weight, sign in zip(WEIGHTS, given)])
    return round(min(max(1 / (1 + math.exp(-odds)), 0.001), 0.999), 3)


def trials(kernel: Kernel, seen: Position, end: Position) -> tuple[int, ...]:
    """Every line from one position is tried on the same guesses, so that they compare fairly."""
    kernel.stay(end)
    return kernel.trials([0], Guesser(seen).take(_GUESSES), unseen_reserve(seen), TRIAL_NODES)[0]


def signs(end: Position, record: tuple[int, ...]) -> list[float]:
    won, undecided, nodes_to_win = record[:3]
    rules, reserve, stock = end.rules, unseen_reserve(end), unseen_stock(end)
    return [
        1,
        _log_odds(won),
        _log_odds(won + undecided),
        math.log((nodes_to_win + TRIAL_NODES / 10) / (won + 1) / TRIAL_NODES),
        reserve / 12,
        stock / 34,
        rules.draw == 1,
        rules.whole_piles,
        # With a limit on passes, a card that is turned past unplayed may be gone for good.
        reserve / 12 if rules.passes else 0,
        stock / 34 / rules.passes if rules.passes else 0,
    ]


def _log_odds(hits: int) -> float:
    return math.log((hits + 0.3) / (_GUESSES - hits + 0.3))
