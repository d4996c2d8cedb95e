"""Looks for a deal in which more cards go up once some of the pruning is switched off."""

import argparse
import tempfile
from pathlib import Path
from typing import Any

import canfield
from canfield import Rules
from canfield.core.variants import VARIANTS
from canfield.engine import pruning as bits
from canfield.engine.search import Search
from canfield.engine.verdicts import UNWINNABLE
from tests.engine.eager import eager_kernel

NODES = 100_000
CANFIELD_RULES = (
    Rules(),
    Rules(build_on_base=False),
    Rules(draw=1),
    Rules(draw=1, build_on_base=False),
    Rules(whole_piles=True, build_on_base=False),
    Rules(whole_piles=True),
    Rules(draw=1, whole_piles=True),
    Rules(passes=3),
    Rules(passes=1),
    Rules(draw=1, passes=2),
    Rules(draw=1, passes=1),
    Rules(draw=1, passes=1, whole_piles=True),
)
# For each relative: its usual rules first.
OPTIONS: tuple[dict[str, Any], ...] = (
    {},
    {"build_on_base": False},
    {"whole_piles": True},
    {"draw": 3, "passes": 1},
    {"draw": 3, "passes": 2},
    {"draw": 1, "passes": None, "build_on_base": False},
    {"draw": 1, "passes": None, "whole_piles": True},
)
RULE_SETS = (
    *CANFIELD_RULES,
    *(Rules(variant=variant.name, **each) for variant in VARIANTS[1:] for each in OPTIONS),
)
# In two halves, since a search with no pruning at all finds too few wins to be a check.
BY_BURIED_CARDS = bits.JAMS | bits.UNWINDING | bits.DEEP_RESERVE
SWITCHED_OFF = (
    bits.SAFE_UP | bits.BRIDGES_ONLY | bits.HOPELESS | bits.EASIER_GAME | BY_BURIED_CARDS,
    bits.SHARE_REACH | bits.LOOSE_RUNS | bits.EASIER_GAME | bits.HELD_BASES | bits.FAILED_STEPS,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--variant", action="append", help="only this one; it may be repeated")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        solver = eager_kernel(Path(scratch))
    for rules in [each for each in RULE_SETS if each.variant in (given.variant or [each.variant])]:
        lost = 0
        for number in range(1, given.deals + 1):
            position = canfield.deal(number, rules).position
            best = Search(solver, NODES).best(position)
            if best.verdict != UNWINNABLE:
                continue
            lost += 1
            for off in SWITCHED_OFF:
                other = Search(solver, NODES).best(position, bits.ALL_PRUNING & ~off)
                if other.cards_up > (best.cards_up if best.proved else 51):
                    raise SystemExit(f"{rules}, deal {number}: more up with pruning {off} off")
        print(f"{rules}: none of {lost} losses was bettered", flush=True)


if __name__ == "__main__":
    main()
