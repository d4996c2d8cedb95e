"""The strip of the stock's cards that have been seen."""

from typing import TypedDict

from ...advice.stock import in_reach, in_turns, seen_talon, way_out
from ...core.cards import Card, Cards
from ...core.position import Position, talon_of
from ...core.visible import unseen_stock


class SeenCard(TypedDict):
    """One card of the strip: the turns that bring it to the top, and whether it then has a move."""

    card: Card
    # None if no turning brings it to the top.
    turns: int | None
    playable: bool


class Strip(TypedDict):
    """The cards seen, first turned first, and grouped as they will turn."""

    waste: list[list[SeenCard]]
    stock: list[list[SeenCard]]
    unseen: int


def strip_of(position: Position, *, with_unseen: bool = False) -> Strip:
    """Return the strip for a position: the seen cards of the waste and stock, and how many are not.

    A review may ask for the unseen cards too.
    """
    cards, waste = talon_of(position)[0] if with_unseen else seen_talon(position), position.waste
    reach = in_reach(position, cards)

    def seen(card: Card) -> SeenCard:
        """Return the strip's entry for one card."""
        playable = card in reach and way_out(position, card) is not None
        return {"card": card, "turns": reach.get(card), "playable": playable}

    def grouped(cards: Cards) -> list[list[SeenCard]]:
        """Return the entries for these cards, in a group for each turn of the stock."""
        return [[seen(card) for card in turn] for turn in in_turns(cards, position.rules.draw)]

    unseen = 0 if with_unseen else unseen_stock(position)
    return {"waste": grouped(waste), "stock": grouped(cards[len(waste) :]), "unseen": unseen}
