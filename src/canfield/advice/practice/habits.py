"""The habits that win games. benchmarks/ladder.py measures them."""

from ...core.rules import Rules

# The habits, with the one that gains most wins first. AIM: play toward the reserve's card. REACH:
# see how a move shifts the stock. LOOK: look through the stock first. SPACE: keep a space. HOLD:
# hold a card back as a landing place. LAST: take the last useful card of the stock first.
AIM, REACH, LOOK, SPACE, HOLD, LAST = HABITS = ("aim", "reach", "look", "space", "hold", "last")
# How many more games in a thousand a simulated player wins with each habit than without it.
WORTH = {AIM: 211, REACH: 79, LOOK: 78, SPACE: 39, HOLD: 32, LAST: 15}


def habits_in(rules: Rules) -> tuple[str, ...]:
    """Return the habits that apply under these rules, or an empty tuple if none is known to.

    They were measured in Canfield, with no option changed but the draw. Only two apply in Draw 1,
    where taking a card from the stock does not change which others can be reached.
    """
    if rules != Rules(draw=rules.draw):
        return ()
    return HABITS if rules.draw > 1 else (AIM, HOLD)
