"""The table in words, for a screen reader."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.cards import DECK, SUIT_NAMES, SUITS, counted, rank_name, spoken
from ..core.moves import DRAW, PILES, UP
from ..core.position import RESERVE, WASTE, locate, wanted_by

if TYPE_CHECKING:
    from ..core.cards import Cards
    from ..core.moves import Move
    from ..core.position import Position

_SPOKEN = {card: spoken(card) for card in DECK}


def place_label(position: Position, place: str, stack: Cards) -> str:
    size = counted(len(stack), "card") if stack else "empty"
    if place == "stock":
        passes = passes_text(position)
        return f"Stock, {size}, {passes.lower()}" if passes else f"Stock, {size}"
    if place.startswith("foundation"):
        return _foundation_label(position, place[-1], size)
    if place == "reserve":
        name, showing = "Reserve", stack[-1:]
    elif place == "waste":
        name, showing = "Waste", tuple(reversed(stack[-position.rules.draw :]))
    else:
        name, showing = "Pile " + place[-1], stack
    cards = (", over " if place == "waste" else ", ").join([_SPOKEN[card] for card in showing])
    return f"{name}, {size}: {cards}" if stack else f"{name}, empty"


def _foundation_label(position: Position, suit: str, size: str) -> str:
    wanted = wanted_by(position, suit)
    need = f"needs the {rank_name(wanted[0])}" if wanted else "complete"
    return f"Foundation of {SUIT_NAMES[suit]}, {size}, {need}"


def passes_text(position: Position) -> str:
    passes = position.rules.passes
    return f"Pass {position.current_pass} of {passes}" if passes else ""


def foundations_text(position: Position) -> str:
    wanted = [wanted_by(position, suit) for suit in SUITS]
    needs = ", ".join([_SPOKEN[card] for card in wanted if card]) or "nothing"
    return (
        f"The base rank is {rank_name(position.base_rank)}. The foundations need: {needs}. "
        f"{counted(position.cards_up, 'card')} up."
    )


def move_text(position: Position, move: Move) -> str:
    """A card's move, before it is made."""
    card, target = move[:2], move[3]
    if target == UP:
        return f"{_SPOKEN[card]} to its foundation"
    source = locate(position, card)
    riders = 0
    if source is not None and source < RESERVE:
        riders = len(position.piles[source]) - 1 - position.piles[source].index(card)
    run = _SPOKEN[card] + (f" and {counted(riders, 'card')} on it" if riders else "")
    pile = position.piles[PILES.index(target)]
    where = f"on the {_SPOKEN[pile[-1]]}" if pile else "a space"
    return f"{run} to pile {target}, {where}"


def announcement(before: Position, move: Move, after: Position) -> str:
    """A move that was made, and what it brought to light."""
    if move == DRAW:
        if not after.waste:
            return f"Waste put back. {place_label(after, 'stock', after.stock)}."
        turned = reversed(after.waste[len(before.waste) :])
        cards = ", over ".join([_SPOKEN[card] for card in turned])
        return f"{cards}." if after.stock else f"{cards}. The stock is empty."
    parts = [move_text(before, move)]
    source = locate(before, move[:2])
    if source == WASTE:
        parts.append(f"Waste: {_SPOKEN[after.waste[-1]] if after.waste else 'empty'}")
    elif source is not None and source < RESERVE:
        pile = after.piles[source]
        parts.append(f"Pile {source + 1}: {_SPOKEN[pile[-1]] if pile else 'empty'}")
    if len(after.reserve) != len(before.reserve):
        parts.append(place_label(after, "reserve", after.reserve))
    return ". ".join(parts) + "."
