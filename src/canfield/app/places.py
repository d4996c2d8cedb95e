"""The page's names for the places on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.cards import SUITS
from ..core.moves import DRAW, UP

if TYPE_CHECKING:
    from ..core.cards import Cards
    from ..core.moves import Move
    from ..core.position import Position
    from .records import Json


def stacks_by_place(position: Position) -> dict[str, Cards]:
    stacks = {"stock": position.stock, "waste": position.waste, "reserve": position.reserve}
    for index, foundation in enumerate(position.foundations):
        stacks["foundation-" + SUITS[index]] = foundation
    for number, pile in enumerate(position.piles, 1):
        stacks[f"pile-{number}"] = pile
    return stacks


def target_place(move: Move) -> str:
    return "foundation-" + move[1] if move[3] == UP else "pile-" + move[3]


def mark_for(move: Move, kind: str) -> Json:
    """How the page points a move out."""
    if move == DRAW:
        return {"kind": kind, "card": None, "place": "stock"}
    return {"kind": kind, "card": move[:2], "place": target_place(move)}
