"""Fits the weights in advice/calibration.py. Run it after any change to the hint."""

import math
import random

import canfield
from benchmarks.hinted import plans
from canfield import Rules
from canfield.advice.calibration import signs
from canfield.advice.chances import GUESSES, Odds
from canfield.advice.visible import unknowns
from canfield.api.wasm import kernel

# The deals to play under each. None of them is among those that the figures report on.
DEALS = {
    Rules(): range(1, 451),
    # Few of these are lost, so it takes more to learn from.
    Rules(draw=1): range(1001, 1701),
    Rules(build_on_base=False): range(601, 681),
    Rules(draw=1, build_on_base=False): range(681, 761),
    Rules(whole_piles=True): range(761, 811),
    Rules(passes=3): range(811, 931),
    Rules(draw=1, passes=1): range(931, 951),
}
Sample = tuple[list[float], bool]


def samples(number: int, rules: Rules) -> list[Sample]:
    game, chooser, found = canfield.deal(number, rules), random.Random(number), []
    for plan in plans(game):
        if unknowns(game.position) and chooser.random() < 0.35:
            odds = Odds(kernel(), game.position, plan)
            found.append(signs(game.position, odds.record(odds.plan_end), GUESSES))
    return [(each, game.won) for each in found]


def fitted(data: list[Sample]) -> list[float]:
    """Newton's method, one weight at a time, with a slight pull toward zero."""
    weights, odds = [0.0] * len(data[0][0]), [0.0] * len(data)
    for _ in range(200):
        for at, weight in enumerate(weights):
            slope, curve = -weight, 1.0
            for (given, won), each in zip(data, odds, strict=True):
                chance = 1 / (1 + math.exp(-each))
                slope += (won - chance) * given[at]
                curve += chance * (1 - chance) * given[at] ** 2
            weights[at] += slope / curve
            odds = [each + slope / curve * row[0][at] for row, each in zip(data, odds, strict=True)]
    return weights


def main() -> None:
    data = [
        each
        for rules, deals in DEALS.items()
        for number in deals
        for each in samples(number, rules)
    ]
    print(f"WEIGHTS = {tuple(round(weight, 3) for weight in fitted(data))}")


if __name__ == "__main__":
    main()
