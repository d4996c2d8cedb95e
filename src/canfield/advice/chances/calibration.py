"""Turns trials, which see every card of their guess, into how the hint fares without."""

import math
from typing import NamedTuple

from ...core.position import Position, face_down_in
from ...core.rules import variant_of
from ...core.variants import ALTERNATE, Variant
from ...engine.kernel import Kernel, Record
from ..visible import hidden_in, unseen_stock
from .trials import effort_for, nodes_for
from .weights import WEIGHTS

_GUESSES = 144
_OPEN = "open reserve"
# Where this many of the first guesses win, a win is not unlikely.
_HOPEFUL = 3, 12


class Estimate(NamedTuple):
    """Of following the hints to the end."""

    chance: float
    cards_up: float


def estimate(kernel: Kernel, seen: Position, end: Position) -> Estimate:
    """At the end of a line from `seen`, before the card that it uncovers is known."""
    given, now = signs(end, trials(kernel, seen, end)), end.cards_up
    # How often it wins, and what share of the cards still down it sends up when it does not.
    chance, share = [_logistic(weights, given) for weights in WEIGHTS[family_of(end)]]
    chance = min(max(chance, 0.001), 0.999)
    return Estimate(round(chance, 3), round(now + (52 - now) * (chance + (1 - chance) * share), 1))


def is_hopeful(kernel: Kernel, seen: Position, end: Position) -> bool:
    """A first look, at a twelfth of the cost."""
    return _tried(kernel, seen, end, _HOPEFUL[1]).won >= _HOPEFUL[0]


def trials(kernel: Kernel, seen: Position, end: Position) -> Record:
    return _tried(kernel, seen, end, _GUESSES * effort_for(seen))


def _tried(kernel: Kernel, seen: Position, end: Position, guesses: int) -> Record:
    """Every line from one position is tried on the same guesses, so that they compare fairly."""
    kernel.stay(end, hidden_in(seen))
    return kernel.trials([0], 0, guesses, nodes_for(end.rules))[0]


def family_of(position: Position) -> str:
    """Trials mislead in different ways under different rules."""
    rules, kind = position.rules, kind_of(variant_of(position.rules))
    # With an open reserve, later passes leave nothing to estimate.
    stage = "first pass" if unseen_stock(position) or kind == _OPEN else "later passes"
    if kind:
        return f"{kind}, {stage if rules.passes else 'no limit'}"
    if not rules.passes:
        return "whole piles" if rules.whole_piles else "no limit"
    return f"Draw {rules.draw}, {stage}"


def kind_of(variant: Variant) -> str:
    """Variants of a kind share their weights. Canfield's kind has no name."""
    if variant.building != ALTERNATE:
        return variant.building
    return _OPEN if variant.open_reserve else ""


def signs(end: Position, record: Record) -> list[float]:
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
    return math.log((hits + 0.3) / (count - hits + 0.3))


def _logistic(weights: tuple[float, ...], given: list[float]) -> float:
    return 1 / (1 + math.exp(-sum([weight * sign for weight, sign in zip(weights, given)])))
