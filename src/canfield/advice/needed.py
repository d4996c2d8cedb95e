"""Whether a card that could go up is still of use in the piles."""

from ..core.building import carried_by
from ..core.cards import Card
from ..core.move import Move
from ..core.position import Position, after, locate, piles_taking, turned_to, wanted_by
from .stock import seen_talon


def needed_by(position: Position, card: Card, laying: Move | None) -> Card | None:
    """A seen card that has nowhere to go but onto this one, once `laying` has put it in a pile."""
    laid = after(position, laying) if laying else position
    loose = position.reserve[-1:] + tuple([pile[0] for pile in position.piles if pile])
    for rider in carried_by(position.rules, card):
        at_hand = rider in loose or (rider in seen_talon(position) and turned_to(laid, rider))
        stuck = rider != wanted_by(position, rider[1])
        if at_hand and stuck and piles_taking(laid, rider) == [locate(laid, card)]:
            return rider
    return None
