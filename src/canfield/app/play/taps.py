"""Where a tapped card goes."""

from ...advice.needed import needed_by
from ...core.cards import Card
from ...core.move import Move
from ...core.places import FOUNDATION, Pile, Place
from ...core.position import Position, after, landing, locate, moves_from


class Taps:
    """Foundation first, then a filled pile, then a space. Tapped again, a card tries the next."""

    def __init__(self) -> None:
        self._card: Card | None = None
        self._tried: list[Place | None] = []
        self._expected: Position | None = None
        self._kept: tuple[Card, Position] | None = None

    def move_for(
        self, position: Position, card: Card, careful: bool
    ) -> tuple[Move | None, Card | None]:
        """The move, and any card for whose sake a careful tap keeps this one in the piles."""
        moves = [move for move in moves_from(position) if move.card == card]
        if not moves or moves[0].to is not FOUNDATION:
            return (self._to_a_pile(position, card, moves) if moves else None), None
        in_pile = isinstance(locate(position, card), Pile)
        layings = [move for move in moves[1:] if landing(position, move) and not in_pile]
        laying = layings[0] if layings else None
        # A player who taps it again has been told, and insists.
        if careful and (in_pile or laying) and self._kept != (card, position):
            rider = needed_by(position, card, laying)
            if rider:
                self._kept = card, after(position, laying) if laying else position
                return laying, rider
        return moves[0], None

    def _to_a_pile(self, position: Position, card: Card, moves: list[Move]) -> Move:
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
