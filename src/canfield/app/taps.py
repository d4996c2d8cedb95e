"""Where a tapped card goes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.moves import PILES, UP
from ..core.position import locate

if TYPE_CHECKING:
    from ..core.cards import Card
    from ..core.moves import Move
    from ..core.position import Position


class Taps:
    """Foundation first, then a filled pile, then a space. Tapped again, a card tries the next."""

    def __init__(self) -> None:
        self._card: Card | None = None
        self._tried: list[int | None] = []
        self._expected: Position | None = None

    def move_for(self, position: Position, card: Card) -> Move | None:
        targets = [move[3:] for move in position.legal_moves if move[:2] == card]
        if not targets:
            return None
        if UP in targets:
            return f"{card}:{UP}"
        if card != self._card or position != self._expected:
            self._card, self._tried = card, []
        # Piles not yet tried come first, then the one left longest ago.
        source = locate(position, card)
        self._tried = [pile for pile in self._tried if pile != source] + [source]
        _, _, best = min(
            [
                (
                    self._tried.index(pile) if pile in self._tried else -1,
                    not position.piles[pile],
                    pile,
                )
                for pile in [PILES.index(target) for target in targets]
            ]
        )
        move = f"{card}:{PILES[best]}"
        self._expected = position.play(move)
        return move
