"""The pruning rules, as bits, and the games that each is for. Its argument is in kernel/."""

from ..core.rules import Rules, variant_of
from ..core.variants import ANY_SUIT, IN_SUIT

EACH_RULE = (
    SKIP_TURNS,
    SHARE_REACH,
    LOOSE_RUNS,
    SAFE_UP,
    BRIDGES_ONLY,
    HOPELESS,
    EASIER_GAME,
    HELD_BASES,
    JAMS,
    UNWINDING,
    DEEP_RESERVE,
) = [1 << rule for rule in range(11)]
ALL_PRUNING = sum(EACH_RULE)


def pruning_for(rules: Rules) -> int:
    """The rules that are argued for this game, less any that cost it more time than they save."""
    variant = variant_of(rules)
    # In suit, a run that has gone round through its base card has no other pile to be cut by.
    rings = variant.building == IN_SUIT and rules.build_on_base and not variant.base_rank
    is_used = {
        LOOSE_RUNS: not (rules.whole_piles or rings),
        EASIER_GAME: variant.refills and variant.building != ANY_SUIT and not rings,
        UNWINDING: variant.building == ANY_SUIT,
        DEEP_RESERVE: not variant.refills,
    }
    return sum([rule for rule in EACH_RULE if is_used.get(rule, True)])
