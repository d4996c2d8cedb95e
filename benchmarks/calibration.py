"""Fits the weights in advice/chances/weights.py. Run it after any change to the hint."""

import random
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import numpy as np

import canfield
from benchmarks.hinted import plans, stray
from canfield import Rules
from canfield.advice.chances.calibration import family_of, signs, trials
from canfield.advice.visible import disguised, unknowns
from canfield.api.wasm import kernel
from canfield.core.position import after_line

# None of them is among those that the figures report on.
DEALS = range(10_000, 16_000)
RULES = (
    *[Rules()] * 4,
    *[Rules(draw=1), Rules(passes=3), Rules(draw=1, passes=2), Rules(draw=1, passes=3)] * 2,
    *[Rules(draw=1, passes=1), Rules(whole_piles=True)] * 2,
    Rules(passes=2),
    Rules(passes=1),
    Rules(build_on_base=False),
    Rules(draw=1, whole_piles=True),
)


class Sample(NamedTuple):
    family: str
    signs: list[float]
    # Of the cards that were still down, the share that went up.
    share: float


def samples(number: int) -> list[Sample]:
    """Of a hinted game, which for every other deal begins carelessly."""
    game, chooser = canfield.deal(number, RULES[number // 2 % len(RULES)]), random.Random(number)
    if number % 2:
        stray(game, chooser)
    found = []
    for count, plan in enumerate(plans(game)):
        seen = disguised(game.position)
        end = after_line(seen, plan)
        if unknowns(end) < unknowns(seen) and (count == 0 or chooser.random() < 0.25):
            found.append((end, signs(end, trials(kernel(), seen, end))))
    return [
        Sample(family_of(end), given, (game.cards_up - end.cards_up) / (52 - end.cards_up))
        for end, given in found
    ]


def fitted(rows: list[list[float]], outcomes: list[float]) -> tuple[float, ...]:
    """A logistic regression by Newton's method, with a slight pull toward zero."""
    given = np.array(rows, dtype=float)
    weights, pull = np.zeros(given.shape[1]), 0.3 * np.eye(given.shape[1])
    for _ in range(25):
        said = 1 / (1 + np.exp(-given @ weights))
        slope = given.T @ (np.array(outcomes) - said) - pull @ weights
        weights += np.linalg.solve(given.T * (said * (1 - said)) @ given + pull, slope)
    return tuple(round(float(weight), 2) for weight in weights)


def weights_for(data: list[Sample]) -> tuple[tuple[float, ...], ...]:
    lost = [each for each in data if each.share < 1]
    return (
        fitted([each.signs for each in data], [each.share == 1 for each in data]),
        fitted([each.signs for each in lost], [each.share for each in lost]),
    )


def main() -> None:
    with ProcessPoolExecutor() as pool:
        data = [each for found in pool.map(samples, DEALS) for each in found]
    families = sorted({each.family for each in data})
    weights = {name: weights_for([it for it in data if it.family == name]) for name in families}
    print(f"WEIGHTS = {weights}")


if __name__ == "__main__":
    main()
