"""The strip of the stock's cards that have been seen."""

from typing import TypedDict

from ...advice.stock import in_reach, in_turns, seen_talon, way_out
from ...advice.visible import unseen_stock
from ...core.cards import Card, Cards
from ...core.position import Position


class SeenCard(TypedDict):
    card: Card
    # None if no turning brings it to the top.
    turns: int | None
    playable: bool


class Strip(TypedDict):
    """The cards seen, first turned first, and grouped as they will turn."""

    waste: list[list[SeenCard]]
    stock: list[list[SeenCard]]
    unseen: int


def strip_of(position: Position) -> Strip:
    reach, waste = in_reach(position), position.waste

    def seen(card: Card) -> SeenCard:
        playable = card in reach and way_out(position, card) is not None
        return {"card": card, "turns": reach.get(card), "playable": playable}

    def grouped(cards: Cards) -> list[list[SeenCard]]:
        return [[seen(card) for card in turn] for turn in in_turns(cards, position.rules.draw)]

    stock = seen_talon(position)[len(waste) :]
    return {"waste": grouped(waste), "stock": grouped(stock), "unseen": unseen_stock(position)}
