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
    kind: ArrowKind
    card: Card | None
    place: PlaceName
    # Of the stock, before the card can move.
    turns: int


PILE_NAMES: tuple[PlaceName, ...] = ("pile-1", "pile-2", "pile-3", "pile-4")
FOUNDATION_NAMES: tuple[PlaceName, ...] = (
    "foundation-C",
    "foundation-D",
    "foundation-H",
    "foundation-S",
)


def stacks_by_place(position: Position) -> dict[PlaceName, Cards]:
    stacks: dict[PlaceName, Cards] = {"stock": position.stock, "waste": position.waste}
    stacks["reserve"] = position.reserve
    stacks.update(zip(PILE_NAMES, position.piles))
    stacks.update(zip(FOUNDATION_NAMES, position.foundations))
    return stacks


def pile_named(place: PlaceName) -> Pile | None:
    return PILES[PILE_NAMES.index(place)] if place in PILE_NAMES else None


def suit_named(place: PlaceName) -> str | None:
    """The suit of a foundation."""
    return SUITS[FOUNDATION_NAMES.index(place)] if place in FOUNDATION_NAMES else None


def target_of(move: Move) -> PlaceName:
    if move.to is FOUNDATION:
        return FOUNDATION_NAMES[SUITS.index(move.card[1])]
    return PILE_NAMES[move.to.index] if isinstance(move.to, Pile) else "stock"


def arrow_for(position: Position, line: list[Move], kind: ArrowKind) -> Arrow:
    """Points out the line's first choice."""
    choice = first_choice(position, line)
    move = choice[-1]
    if move is DRAW:
        return {"kind": kind, "card": None, "place": "stock", "turns": 0}
    return {"kind": kind, "card": move.card, "place": target_of(move), "turns": len(choice) - 1}
