"""Turns the results of trials into the chance that following the hints will win.

A trial guesses where the unseen cards lie, and runs a short search on that guess. The share of
trials won is not the player's chance. It is too high because a trial sees every card of its guess,
and too low because a short search misses some wins.

So the share is corrected by a logistic regression, which was fitted to games that the hint really
played. `signs` sums up the trials and the position as 13 numbers. Each is multiplied by its weight
from weights.py, and the sum s gives the chance 1 / (1 + e^-s).

For example, winning 108 trials of 144 is odds of three to one, so that sign is about log 3 = 1.1.
With a weight of 0.71 it adds 0.78 to the sum. If the other signs add up to -0.38, then s is 0.4,
and the chance is 60% where the trials alone said 75%.
"""

import math
from typing import NamedTuple

from ...core.position import Position, face_down_in
from ...core.rules import variant_of
from ...core.variants import ALTERNATE, Variant
from ...core.visible import hidden_in, unseen_stock
from ...engine.kernel import Kernel, TrialSums
from .trials import effort_for, nodes_for
from .weights import WEIGHTS

_GUESSES = 144
_OPEN = "open reserve"
# Where this many of the first guesses win, a win is not unlikely.
_HOPEFUL = 3, 12


class Estimate(NamedTuple):
    """The chance of a win, and the mean cards up, from following the hints to the end."""

    chance: float
    cards_up: float


def estimate(kernel: Kernel, seen: Position, end: Position) -> Estimate:
    """Return the chance of winning and the cards up to expect at `end`, by following the hints.

    `end` is where a line from `seen` leads. Every card that is hidden in `seen` is guessed,
    including any that the line uncovers. The chance is never quite 0 or 1.
    """
    given, now = signs(end, trials(kernel, seen, end)), end.cards_up
    # How often it wins, and what share of the cards still down it sends up when it does not.
    chance, share = [_logistic(weights, given) for weights in WEIGHTS[family_of(end)]]
    chance = min(max(chance, 0.001), 0.999)
    return Estimate(round(chance, 3), round(now + (52 - now) * (chance + (1 - chance) * share), 1))


def is_hopeful(kernel: Kernel, seen: Position, end: Position) -> bool:
    """Return whether `end` wins at least 3 of 12 trials, a cheap sign of a fair chance to win."""
    return _run_trials(kernel, seen, end, _HOPEFUL[1]).won >= _HOPEFUL[0]


def trials(kernel: Kernel, seen: Position, end: Position) -> TrialSums:
    """Run a full batch of trials on `end`, guessing what `seen` hides, and return the totals."""
    return _run_trials(kernel, seen, end, _GUESSES * effort_for(seen))


def _run_trials(kernel: Kernel, seen: Position, end: Position, guesses: int) -> TrialSums:
    """Run `guesses` trials on `end`, guessing the cards hidden in `seen`, and return the totals.

    Every line from one position is tried on the same guesses, so that the lines compare fairly.
    """
    kernel.stay(end, hidden_in(seen))
    return kernel.trials([0], 0, guesses, nodes_for(end.rules))[0]


def family_of(position: Position) -> str:
    """Return the key in WEIGHTS for the position's rules and stage, such as "Draw 3, first pass".

    Trials mislead in different ways under different rules, so each family has its own weights.
    """
    rules, kind = position.rules, kind_of(variant_of(position.rules))
    # With an open reserve, later passes leave nothing to estimate.
    stage = "first pass" if unseen_stock(position) or kind == _OPEN else "later passes"
    if rules.whole_piles and not (kind or rules.passes):
        return "whole piles"
    game = kind or f"Draw {rules.draw}"
    return f"{game}, {stage if rules.passes else 'no limit'}"


def kind_of(variant: Variant) -> str:
    """Return the name of the group of variants that share this one's weights.

    It is "in suit", "any suit" or "open reserve", or the empty string for Canfield itself.
    """
    if variant.building != ALTERNATE:
        return variant.building
    return _OPEN if variant.open_reserve else ""


def signs(end: Position, record: TrialSums) -> list[float]:
    """Return the regression's inputs: 13 numbers that sum up a position and its trials.

    They are in the same order as the weights in weights.py.
    """
    count, won, undecided, nodes_to_win, reserve_left, cards_up = record
    rules, reserve, down = end.rules, face_down_in(end), 52 - end.cards_up
    lost = count - won
    rose = cards_up - 52 * won - end.cards_up * lost
    return [
        1,
        _log_odds(won, count),
        _log_odds(won + undecided, count),
        # The share of the cards still down that went up in a loss. With no loss, it is a fifth.
        _log_odds(rose + down / 5, down * (lost + 1)),
        math.log((nodes_to_win / nodes_for(rules) + 0.1) / (won + 1)),
        reserve / 12,
        reserve_left / count / 12,
        unseen_stock(end) / 34,
        rules.draw == 1,
        _log_odds(won, count) if rules.draw == 1 else 0,
        rules.whole_piles,
        rules.passes - end.current_pass if rules.passes else 0,
        4 - len(end.piles),
    ]


def _log_odds(hits: float, count: int) -> float:
    """Return the logarithm of hits over misses, with 0.3 added to each to keep it finite."""
    return math.log((hits + 0.3) / (count - hits + 0.3))


def _logistic(weights: tuple[float, ...], given: list[float]) -> float:
    """Return the probability, from 0 to 1, that a logistic regression gives for these inputs."""
    return 1 / (1 + math.exp(-sum([weight * sign for weight, sign in zip(weights, given)])))
