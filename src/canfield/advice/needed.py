"""Tells whether a card that could go up is still of use in the piles."""

from ..core.building import carried_by
from ..core.cards import Card
from ..core.move import Move
from ..core.position import Position, after, locate, piles_taking, turned_to, wanted_by
from .stock import seen_talon


def needed_by(position: Position, card: Card, laying: Move | None) -> Card | None:
    """Return a card that needs to be built on `card`, or None if there is no such card.

    That is a card which cannot go up and fits no other pile, and which is the reserve's top, the
    start of a pile, or a seen card that turning the stock can reach. `laying` is the move that puts
    `card` in a pile, or None if it is there already.
    """
    laid = after(position, laying) if laying else position
    loose = position.reserve[-1:] + tuple([pile[0] for pile in position.piles if pile])
    for other in carried_by(position.rules, card):
        at_hand = other in loose or (other in seen_talon(position) and turned_to(laid, other))
        stuck = other != wanted_by(position, other[1])
        if at_hand and stuck and piles_taking(laid, other) == [locate(laid, card)]:
            return other
    return None
