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

# How many deals to play under each. None of them is among those that the figures report on.
DEALS = {
    Rules(): 450,
    Rules(draw=1): 150,
    Rules(build_on_base=False): 80,
    Rules(draw=1, build_on_base=False): 80,
    Rules(whole_piles=True): 50,
    Rules(passes=3): 120,
    Rules(draw=1, passes=1): 20,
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
    data, first = [], 1
    for rules, count in DEALS.items():
        data += [each for number in range(first, first + count) for each in samples(number, rules)]
        first += count
    print(f"WEIGHTS = {tuple(round(weight, 3) for weight in fitted(data))}")


if __name__ == "__main__":
    main()
