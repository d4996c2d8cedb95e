"""The stock as the player has seen it: which cards turning will reach, and what changes that.

The "talon" is the waste and the stock as one row, in turning order. In Draw 3 only every third card
of that row, and its last, comes to the top. So taking a card shifts which of the later ones can be
reached in the next pass.
"""

from ..core.cards import Card, Cards
from ..core.move import Move
from ..core.places import FOUNDATION
from ..core.position import (
    Position,
    after,
    piles_taking,
    riders_of,
    spaces_in,
    talon_of,
    turned_to,
    wanted_by,
)
from ..core.visible import unseen_stock


def seen_talon(position: Position) -> Cards:
    """Return the cards of the waste and stock that the player has seen, in turning order."""
    talon = talon_of(position)[0]
    return talon[: len(talon) - unseen_stock(position)]


def in_turns(cards: Cards, draw: int) -> list[Cards]:
    """Return the cards split into groups of `draw`, one for each turn. The last may be short."""
    return [cards[at : at + draw] for at in range(0, len(cards), draw)]


def in_reach(position: Position, cards: Cards = ()) -> dict[Card, int]:
    """Return a dict from each seen card that turning brings to the top to the turns that it takes.

    The waste's top card is there too, with 0 turns. If `cards` are given, those are looked at in
    place of the seen ones.
    """
    found = [(card, turned_to(position, card)) for card in cards or seen_talon(position)]
    return {card: turned[0] for card, turned in found if turned}


def turning_is_free(position: Position) -> bool:
    """Return whether the player can turn through the stock without losing the chance of any card.

    That is so if passes are unlimited, and every card that this pass brings to the top will come
    there in the next pass too.
    """
    return not position.rules.passes and len(position.waste) % position.rules.draw == 0


def way_out(position: Position, card: Card) -> Move | None:
    """Return a move for the card: up if it can go, else onto a pile, else into a space, else None.

    A card of the stock, waste or reserve is taken to be on top. Whether it can be reached is not
    checked.
    """
    if card == wanted_by(position, card[1]) and not riders_of(position, card):
        return Move(card, FOUNDATION)
    spaces = spaces_in(position)
    takers = [
        pile for pile in piles_taking(position, card) if card not in position.piles[pile.index]
    ]
    return Move(card, (takers + spaces)[0]) if takers or spaces else None


def shift_by(position: Position, card: Card) -> tuple[list[Card], list[Card]] | None:
    """Return the seen cards that playing this card brings into reach, and those that it puts out.

    The card is one of the stock or waste, and so are those in the two lists. The result is None if
    turning does not reach the card, or if it has no move.
    """
    turned, move = turned_to(position, card), way_out(position, card)
    if not (turned and move):
        return None
    before, later = in_reach(position), in_reach(after(turned[1], move))
    others = [each for each in seen_talon(position) if each != card]
    return (
        [each for each in others if each in later and each not in before],
        [each for each in others if each in before and each not in later],
    )
