"""The page's names for the places on the table, and how it points a move out."""

from ...advice.choices import first_choice
from ...core.cards import SUITS, Cards
from ...core.move import DRAW, Move
from ...core.places import FOUNDATION, PILES, Pile
from ...core.position import Position
from ..protocol import Mark, MarkKind, Place

PILE_NAMES: tuple[Place, ...] = ("pile-1", "pile-2", "pile-3", "pile-4")
FOUNDATION_NAMES: tuple[Place, ...] = (
    "foundation-C",
    "foundation-D",
    "foundation-H",
    "foundation-S",
)


def stacks_by_place(position: Position) -> dict[Place, Cards]:
    stacks: dict[Place, Cards] = {"stock": position.stock, "waste": position.waste}
    stacks["reserve"] = position.reserve
    stacks.update(zip(PILE_NAMES, position.piles))
    stacks.update(zip(FOUNDATION_NAMES, position.foundations))
    return stacks


def pile_named(place: Place) -> Pile | None:
    return PILES[PILE_NAMES.index(place)] if place in PILE_NAMES else None


def suit_named(place: Place) -> str | None:
    """The suit of a foundation."""
    return SUITS[FOUNDATION_NAMES.index(place)] if place in FOUNDATION_NAMES else None


def target_of(move: Move) -> Place:
    if move.to is FOUNDATION:
        return FOUNDATION_NAMES[SUITS.index(move.card[1])]
    return PILE_NAMES[move.to.index] if isinstance(move.to, Pile) else "stock"


def mark_for(position: Position, line: list[Move], kind: MarkKind) -> Mark:
    """Points out the line's first choice."""
    choice = first_choice(position, line)
    move = choice[-1]
    if move is DRAW:
        return {"kind": kind, "card": None, "place": "stock", "turns": 0}
    return {"kind": kind, "card": move.card, "place": target_of(move), "turns": len(choice) - 1}
