"""Fits the weights in advice/chances/weights.py. Run it after any change to the hint.

One run fits one family, such as `--family "Draw 3, first pass"`, and that of its later passes too.
"""

import argparse
import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import numpy as np

import canfield
from benchmarks.hinted import plans, stray
from canfield import Rules
from canfield.advice.chances.calibration import family_of, kind_of, signs, trials
from canfield.api.wasm import kernel
from canfield.core.position import after_line
from canfield.core.variants import VARIANTS
from canfield.core.visible import disguised, unknowns

# None of them is among those that the figures report on.
FIRST_DEAL = 10_000
CANFIELD_RULES = (
    *[Rules()] * 4,
    *[Rules(draw=1), Rules(passes=3), Rules(draw=1, passes=2), Rules(draw=1, passes=3)] * 2,
    *[Rules(draw=1, passes=1), Rules(whole_piles=True)] * 2,
    Rules(passes=2),
    Rules(passes=1),
    Rules(build_on_base=False),
    Rules(draw=1, whole_piles=True),
)


# For its relatives, half the games have the usual rules.
OPTIONS: tuple[dict[str, Any], ...] = (
    *[{}] * 8,
    *({"draw": draw, "passes": passes} for draw in (1, 3) for passes in (None, 3, 2)),
    {"draw": 3, "passes": 1},
    {"whole_piles": True},
)


def rule_sets_by_family() -> dict[str, list[Rules]]:
    """Return the rule sets to play, by the family that their games begin in.

    A common rule set is listed more than once, so that it counts for more.
    """
    names = [variant.name for variant in VARIANTS if kind_of(variant)]
    relatives = [Rules(variant=name, **options) for options in OPTIONS for name in names]
    families: dict[str, list[Rules]] = {}
    for rules in [*CANFIELD_RULES, *relatives]:
        families.setdefault(family_of(canfield.deal(1, rules).position), []).append(rules)
    return families


class Sample(NamedTuple):
    family: str
    signs: list[float]
    # Of the cards that were still down, the share that went up.
    share: float


def samples(rules: Sequence[Rules], number: int) -> list[Sample]:
    """Of a hinted game, which for every other deal begins carelessly."""
    game, chooser = canfield.deal(number, rules[number // 2 % len(rules)]), random.Random(number)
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
    parser = argparse.ArgumentParser(description=__doc__)
    rule_sets = rule_sets_by_family()
    parser.add_argument("--family", required=True, choices=sorted(rule_sets))
    parser.add_argument("--deals", type=int, default=3000)
    given = parser.parse_args()
    work = partial(samples, rule_sets[given.family])
    deals = range(FIRST_DEAL, FIRST_DEAL + given.deals)
    with ProcessPoolExecutor() as pool:
        data = [each for found in pool.map(work, deals) for each in found]
    families = sorted({each.family for each in data})
    weights = {name: weights_for([it for it in data if it.family == name]) for name in families}
    print(f"WEIGHTS = {weights}")


if __name__ == "__main__":
    main()
