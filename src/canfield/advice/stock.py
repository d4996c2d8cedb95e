"""The stock as the player has seen it: how it will turn, and what taking a card does to that."""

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
from .visible import unseen_stock


def seen_talon(position: Position) -> Cards:
    talon = talon_of(position)[0]
    return talon[: len(talon) - unseen_stock(position)]


def in_turns(cards: Cards, draw: int) -> list[Cards]:
    return [cards[at : at + draw] for at in range(0, len(cards), draw)]


def in_reach(position: Position) -> dict[Card, int]:
    """The seen cards that turning brings to the top, each with the turns that it takes."""
    found = [(card, turned_to(position, card)) for card in seen_talon(position)]
    return {card: turned[0] for card, turned in found if turned}


def turning_is_free(position: Position) -> bool:
    """Whether every card that this pass brings to the top will come there in the next."""
    return not position.rules.passes and len(position.waste) % position.rules.draw == 0


def way_out(position: Position, card: Card) -> Move | None:
    """A move that the card could make from its pile, or from the top of the waste or reserve."""
    if card == wanted_by(position, card[1]) and not riders_of(position, card):
        return Move(card, FOUNDATION)
    spaces = spaces_in(position)
    seats = [
        pile for pile in piles_taking(position, card) if card not in position.piles[pile.index]
    ]
    return Move(card, (seats + spaces)[0]) if seats or spaces else None


def shift_by(position: Position, card: Card) -> tuple[list[Card], list[Card]] | None:
    """The seen cards that taking this one brings into reach, and puts out of it, if it can go."""
    turned, move = turned_to(position, card), way_out(position, card)
    if not (turned and move):
        return None
    before, later = in_reach(position), in_reach(after(turned[1], move))
    others = [each for each in seen_talon(position) if each != card]
    return (
        [each for each in others if each in later and each not in before],
        [each for each in others if each in before and each not in later],
    )
