"""The grades of difficulty, and how many simulated wins earn each under each set of rules."""

from typing import NamedTuple

from ...core.rules import Rules, variant_of
from ...core.variants import ANY_SUIT, IN_SUIT

EASY, MEDIUM, HARD, EXPERT = GRADES = ("easy", "medium", "hard", "expert")
CASUAL_GAMES, SKILLED_GAMES = 200, 50


class Scale(NamedTuple):
    """The grades that one set of rules has, and the simulated players' wins that earn them."""

    # The grades, easiest first, and for each the fewest wins of the casual player that earn it.
    grades: tuple[str, ...]
    bars: tuple[int, ...]
    # The skilled player's wins that make a deal hard at worst.
    skilled: int


def scale_for(rules: Rules) -> Scale:
    """Return the Scale by which deals are graded under these rules.

    Some games have fewer than four grades, since a scale has only those that other players can tell
    apart.
    """
    variant = variant_of(rules)
    if rules.draw == 1 and variant.building == IN_SUIT:
        # Making every move that comes up wins nearly every deal that can be won.
        return Scale((EASY,), (0,), 0)
    if rules.draw == 1 and not rules.passes:
        return Scale(GRADES, (185, 120, 20, 0), 49)
    if rules.passes == 1 and variant.building == ANY_SUIT:
        if variant.piles < 4:
            return Scale((HARD, EXPERT), (1, 0), 1)
        return Scale(GRADES, (150, 36, 3, 0), 30)
    return Scale(GRADES, (36, 12, 3, 0), 30)


def nearest_grade(rules: Rules, wanted: str) -> str:
    """Return `wanted` if these rules have that grade, or else the nearest grade that they have."""
    gaps = [(abs(GRADES.index(it) - GRADES.index(wanted)), it) for it in scale_for(rules).grades]
    return min(gaps)[1]
