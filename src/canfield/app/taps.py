"""Where a tapped card goes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.places import FOUNDATION
from ..core.position import after, landing, locate, moves_from

if TYPE_CHECKING:
    from ..core.cards import Card
    from ..core.move import Move
    from ..core.places import Place
    from ..core.position import Position


class Taps:
    """Foundation first, then a filled pile, then a space. Tapped again, a card tries the next."""

    def __init__(self) -> None:
        self._card: Card | None = None
        self._tried: list[Place | None] = []
        self._expected: Position | None = None

    def move_for(self, position: Position, card: Card) -> Move | None:
        moves = [move for move in moves_from(position) if move.card == card]
        if not moves or moves[0].to is FOUNDATION:
            return moves[0] if moves else None
        if card != self._card or position != self._expected:
            self._card, self._tried = card, []
        source = locate(position, card)
        tried = self._tried = [place for place in self._tried if place is not source] + [source]
        # Piles not yet tried come first, then the one left longest ago.
        ranks = [
            (tried.index(move.to) if move.to in tried else -1, not landing(position, move), at)
            for at, move in enumerate(moves)
        ]
        best = moves[min(ranks)[2]]
        self._expected = after(position, best)
        return best
