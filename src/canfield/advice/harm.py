"""Names the harm that a choice did to a better line. Review, habits and puzzles all go by it.

The better line is tried after the choice, until one of its cards has no move at all. The harm is
then named from what the choice did to that card. If the choice put the 8♠ on the 9♥, and the better
line needed the 9♥ for the 8♣, then the choice took that card's place.
"""

from typing import NamedTuple

from ..core.move import Move
from ..core.places import FOUNDATION
from ..core.position import Position, after_line, landing, riders_of, talon_of, turned_to
from .dependence import COVERED, NO_SEAT, NO_SPACE, OUT_OF_REACH, Stuck, first_stuck, plays_of
from .stock import way_out

# The card was in reach, and no turning of the stock brings it to the top now.
PUT_OUT_OF_REACH = "reach"
# Taking a card regrouped the stock, so that the card will not come into reach as it would have.
SHIFTED_STOCK = "reach-later"
# The card could have gone up, and the choice covered it.
BURIED = "buried"
# The choice used the space, or covered the card in a pile, that the card was to go to.
USED_SPACE, TOOK_PLACE = "space", "seat"
# The card that it was to go on has gone up: by the choice itself, or for want of anywhere else.
SENT_PLACE_UP, PLACE_HAD_TO_GO_UP = "used-up", "carrier"
# The choice did none of these directly.
INDIRECT = "indirect"


class Harm(NamedTuple):
    """How a choice stopped a better line. `kind` is one of the constants above."""

    kind: str
    # The move of the better line that can no longer be made.
    stuck: Stuck


def harm_of(position: Position, choice: list[Move], better: list[Move]) -> Harm | None:
    """Return how a choice stops a better line, or None if that line can still be played."""
    stuck = first_stuck(position, choice, plays_of(position, better))
    return Harm(_kind_of(position, choice, stuck), stuck) if stuck else None


def _kind_of(before: Position, choice: list[Move], stuck: Stuck) -> str:
    """Return which of the kinds of harm above left this card with no move."""
    (play, cause, then, sent_up), made = stuck, choice[-1]
    card, end, covered = play.move.card, after_line(before, choice), landing(before, made)
    still_covers = covered and riders_of(then, covered)[:1] == (made.card,)
    if cause == OUT_OF_REACH and turned_to(before, card) and not turned_to(end, card):
        return PUT_OUT_OF_REACH
    if cause == OUT_OF_REACH and made.card in talon_of(before)[0] and before.rules.draw > 1:
        return SHIFTED_STOCK
    if cause == COVERED and card == covered and still_covers and play.move.to is FOUNDATION:
        return BURIED
    if way_out(end, card):
        return INDIRECT
    if cause == NO_SPACE and end.piles.count(()) < before.piles.count(()):
        return USED_SPACE
    if cause == NO_SEAT and play.onto == covered and still_covers:
        return TOOK_PLACE
    if cause == NO_SEAT and play.onto == made.card and made.to is FOUNDATION:
        return SENT_PLACE_UP
    return PLACE_HAD_TO_GO_UP if cause == NO_SEAT and play.onto in sent_up else INDIRECT
