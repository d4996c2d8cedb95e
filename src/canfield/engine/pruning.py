"""Chooses which pruning rules the search uses in each game.

A pruning rule lets the search skip moves or positions without missing a win. Each rule is a bit in
codes.py, which names the file in kernel/ that explains it.
"""

from ..core.rules import Rules, variant_of
from ..core.variants import ANY_SUIT, IN_SUIT
from .codes import (
    BRIDGES_ONLY,
    DEEP_RESERVE,
    EACH_RULE,
    EASIER_GAME,
    FAILED_STEPS,
    HELD_BASES,
    HOPELESS,
    JAMS,
    LEARNED_ORDER,
    LOOSE_RUNS,
    SAFE_UP,
    SHARE_REACH,
    SKIP_TURNS,
    UNWINDING,
)

ALL_PRUNING = sum(EACH_RULE)
# For trials and simulated players. Their short searches stand for what a person could find, and
# the chances and the grades are fitted to how far those see. Trials that see further are no better
# at telling which games the hint will win.
HUMAN_PRUNING = ALL_PRUNING & ~(FAILED_STEPS | LEARNED_ORDER)


def pruning_for(rules: Rules) -> int:
    """Return the pruning rules to use under these rules of play, as bits in one integer.

    A pruning rule is left out if its proof does not hold for the game, or if it costs more time
    than it saves.
    """
    variant = variant_of(rules)
    # In suit, a run that has gone round through its base card has no other pile to be cut by.
    rings = variant.building == IN_SUIT and rules.build_on_base and not variant.base_rank
    is_used = {
        SKIP_TURNS: True,
        SHARE_REACH: True,
        LOOSE_RUNS: not (rules.whole_piles or rings),
        SAFE_UP: True,
        BRIDGES_ONLY: True,
        HOPELESS: True,
        EASIER_GAME: not (rules.passes or rings) and variant.building != ANY_SUIT,
        HELD_BASES: True,
        JAMS: True,
        UNWINDING: variant.building == ANY_SUIT,
        DEEP_RESERVE: not variant.refills,
        FAILED_STEPS: True,
        LEARNED_ORDER: True,
    }
    return sum([rule for rule in EACH_RULE if is_used[rule]])
