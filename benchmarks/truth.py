"""Checks every sentence of the coach over many games: `python3 run.py long truth`."""

import argparse
import traceback
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import canfield
from canfield import Rules
from canfield.core.notation import in_short
from canfield.core.variants import VARIANTS
from canfield.text.catalogue import english
from tests.claims.claim import CLAIMS, check
from tests.claims.table import UndecidedError
from tests.claims.tours import Tour

RULES = (
    *[Rules()] * 2,
    *(Rules(draw=1), Rules(whole_piles=True)),
    *(Rules(passes=3), Rules(passes=2), Rules(draw=1, passes=1), Rules(draw=1, passes=2)),
)
RELATIVES = tuple(Rules(variant=variant.name) for variant in VARIANTS[1:]) * 2
# Of every ten games, the share of moves in each that are not the hint's.
CARELESSNESS = (0, 0.1, 0.4, 1, 1, 0, 1, 1, 1, 1)


def checked(rule_sets: Sequence[Rules], number: int) -> Counter[str]:
    rules, carelessness = rule_sets[number % 8], CARELESSNESS[number // 8 % 10]
    tour, counts = Tour(canfield.deal(number, rules), carelessness, number), Counter({"reviews": 1})
    for part in (tour.play(70 if carelessness == 1 else 400, asking=0.08), tour.review()):
        for said, scene in part:
            counts[said["id"]] += 1
            try:
                check(said, scene)
            except UndecidedError:
                counts[f"too large to check: {said['id']}"] += 1
            except Exception as fault:
                counts["untrue"] += 1
                moves, where = (
                    " ".join(in_short(scene.table.line)),
                    traceback.extract_tb(fault.__traceback__),
                )
                print(
                    f"Deal {number} ({rules}), {moves}: {english(said)}\n  {where[-1].line}",
                    flush=True,
                )
    return counts + Counter(hints=tour.hints)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=7_000_001, help="the first deal number")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--relatives", action="store_true", help="the other variants instead")
    given = parser.parse_args()
    work = partial(checked, RELATIVES if given.relatives else RULES)
    with ProcessPoolExecutor(given.jobs) as pool:
        counts = sum(pool.map(work, range(given.first, given.first + given.deals)), Counter())
    totals = [counts.pop(name, 0) for name in ("untrue", "hints", "reviews")]
    for name, count in sorted(counts.items()):
        print(f"{count:8,}  {name}")
    print("Never said:", *sorted(CLAIMS.keys() - counts.keys()))
    print("{:,} sentences were untrue, in {:,} hints and {:,} reviews".format(*totals))


if __name__ == "__main__":
    main()
