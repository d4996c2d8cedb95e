"""Fits the weights in advice/chances/calibration.py. Run it after any change to the hint."""

import math
import random
from concurrent.futures import ProcessPoolExecutor

import canfield
from benchmarks.hinted import plans, stray
from canfield import Rules
from canfield.advice.chances.calibration import signs, trials
from canfield.advice.visible import disguised, unknowns
from canfield.api.wasm import kernel
from canfield.core.position import after_line

# None of them is among those that the figures report on.
DEALS = range(10_000, 13_000)
RULES = (
    *[Rules()] * 9,
    *[Rules(draw=1)] * 5,
    Rules(passes=3),
    Rules(whole_piles=True),
    Rules(build_on_base=False),
    Rules(draw=1, build_on_base=False),
    Rules(draw=1, passes=2),
    Rules(draw=1, passes=1),
    Rules(draw=1, whole_piles=True),
)
Sample = tuple[list[float], bool]


def samples(number: int) -> list[Sample]:
    """Of a hinted game, which for every other deal begins carelessly."""
    game, chooser = canfield.deal(number, RULES[number // 2 % len(RULES)]), random.Random(number)
    if number % 2:
        stray(game, chooser)
    found = []
    for count, plan in enumerate(plans(game)):
        seen = disguised(game.position)
        end = after_line(seen, plan)
        if unknowns(end) < unknowns(seen) and (count == 0 or chooser.random() < 0.5):
            found.append(signs(end, trials(kernel(), seen, end)))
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
    with ProcessPoolExecutor() as pool:
        data = [each for found in pool.map(samples, DEALS) for each in found]
    print(f"WEIGHTS = {tuple(round(weight, 3) for weight in fitted(data))}")


if __name__ == "__main__":
    main()
