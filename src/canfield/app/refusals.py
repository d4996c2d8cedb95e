"""Why the rules refuse a move, in a player's words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.cards import SUIT_NAMES, carried_by, counted, shown
from ..core.position import RESERVE, locate, piles_taking, wanted_by

if TYPE_CHECKING:
    from ..core.cards import Card
    from ..core.position import Position

_WHOLE_PILES = "Under these rules, only a whole pile can move."
_BASE_CARD = "Under these rules, nothing is built on a base card."


def why_no_turn(position: Position) -> str:
    if not position.waste:
        return "The stock and the waste are empty."
    allowed = counted(position.current_pass, "pass", "es")
    return f"No passes are left: these rules allow {allowed} through the stock."


def why_no_move(position: Position, card: Card) -> str | None:
    """The rule option that keeps a card from moving, if one does."""
    if _inside_a_pile(position, card) and position.rules.whole_piles:
        has_a_seat = piles_taking(position, card) or not all(position.piles)
        return _WHOLE_PILES if has_a_seat else None
    fits = [pile for pile in position.piles if pile and card in carried_by(pile[-1])]
    return _BASE_CARD if fits and not piles_taking(position, card) else None


def why_not_there(position: Position, card: Card, place: str) -> str:
    """Of a card that was dropped on a pile or foundation that does not take it."""
    if place.startswith("foundation"):
        wanted = wanted_by(position, card[1])
        if wanted and wanted != card:
            return f"The foundation of {SUIT_NAMES[card[1]]} needs the {shown(wanted)} next."
        return f"The {shown(card)} cannot go up while it is covered."
    pile = position.piles[int(place[-1]) - 1]
    if pile and pile[-1][0] == position.base_rank and not position.rules.build_on_base:
        return _BASE_CARD
    if pile and card not in carried_by(pile[-1]):
        one, other = carried_by(pile[-1])
        return f"The {shown(pile[-1])} takes only the {shown(one)} or the {shown(other)}."
    return _WHOLE_PILES


def _inside_a_pile(position: Position, card: Card) -> bool:
    source = locate(position, card)
    return source is not None and source < RESERVE and position.piles[source][0] != card
