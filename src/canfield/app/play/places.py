"""The page's names for the places on the table, and how it points a move out."""

from typing import Literal, TypeAlias, TypedDict

from ...advice.choices import first_choice
from ...core.cards import SUITS, Card, Cards
from ...core.move import DRAW, Move
from ...core.places import FOUNDATION, PILES, Pile
from ...core.position import Position

PileName: TypeAlias = Literal["pile-1", "pile-2", "pile-3", "pile-4"]


FoundationName: TypeAlias = Literal["foundation-C", "foundation-D", "foundation-H", "foundation-S"]


PlaceName: TypeAlias = Literal["stock", "waste", "reserve"] | PileName | FoundationName


# A hint, a move that was made, a better one, and one that did harm.
ArrowKind: TypeAlias = Literal["hint", "made", "keeps", "loses"]


class Arrow(TypedDict):
    """A move to point out on the table.

    A turn of the stock has no card, and points at the stock.
    """

    kind: ArrowKind
    card: Card | None
    place: PlaceName
    # How many turns of the stock are needed before the card can move.
    turns: int


PILE_NAMES: tuple[PlaceName, ...] = ("pile-1", "pile-2", "pile-3", "pile-4")
FOUNDATION_NAMES: tuple[PlaceName, ...] = (
    "foundation-C",
    "foundation-D",
    "foundation-H",
    "foundation-S",
)


def stacks_by_place(position: Position) -> dict[PlaceName, Cards]:
    """Return the cards in each place on the table, by the page's name for that place."""
    stacks: dict[PlaceName, Cards] = {"stock": position.stock, "waste": position.waste}
    stacks["reserve"] = position.reserve
    stacks.update(zip(PILE_NAMES, position.piles))
    stacks.update(zip(FOUNDATION_NAMES, position.foundations))
    return stacks


def pile_named(place: PlaceName) -> Pile | None:
    """Return the pile that has this name, or None if the place is not a pile."""
    return PILES[PILE_NAMES.index(place)] if place in PILE_NAMES else None


def suit_named(place: PlaceName) -> str | None:
    """Return the suit of the foundation that has this name, or None if it is not a foundation."""
    return SUITS[FOUNDATION_NAMES.index(place)] if place in FOUNDATION_NAMES else None


def target_of(move: Move) -> PlaceName:
    """Return the name of the place that a move goes to, or "stock" for a turn of the stock."""
    if move.to is FOUNDATION:
        return FOUNDATION_NAMES[SUITS.index(move.card[1])]
    return PILE_NAMES[move.to.index] if isinstance(move.to, Pile) else "stock"


def arrow_for(position: Position, line: list[Move], kind: ArrowKind) -> Arrow:
    """Return an arrow for the line's first card move, with the turns of the stock that lead to it.

    If the line opens with turns that do not lead to a card, the arrow points at the stock.
    """
    choice = first_choice(position, line)
    move = choice[-1]
    if move is DRAW:
        return {"kind": kind, "card": None, "place": "stock", "turns": 0}
    return {"kind": kind, "card": move.card, "place": target_of(move), "turns": len(choice) - 1}
