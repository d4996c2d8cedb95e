"""Where a tapped card goes."""

from ...advice.needed import needed_by
from ...core.cards import Card
from ...core.move import Move
from ...core.places import FOUNDATION, Pile, Place
from ...core.position import Position, after, landing, locate, moves_from


class Taps:
    """Chooses the move for a tapped card: its foundation first, then a filled pile, then a space.

    Recent taps are remembered, so that a card which is tapped again tries the next pile.
    """

    def __init__(self) -> None:
        """Start with no tap remembered, neither one that moved a card nor one that kept it down."""
        # The card last tapped to a pile, the places it has been, and the position that its move
        # left.
        self._card: Card | None = None
        self._tried: list[Place | None] = []
        self._expected: Position | None = None
        # The card that a careful tap last kept from going up, and the position after that tap.
        self._kept: tuple[Card, Position] | None = None

    def move_for(
        self, position: Position, card: Card, careful: bool
    ) -> tuple[Move | None, Card | None]:
        """Return the move for a tapped card, or None, and any card for whose sake it does not go
        up.

        With `careful`, a card that could go up stays in the piles if another card needs to be built
        on it. That other card is the second result. The move then lays the tapped card on a pile,
        or is None if it is in a pile already. A second tap sends it up anyway.
        """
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
        """Return which of these moves to a pile to make, and remember it for the next tap."""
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
