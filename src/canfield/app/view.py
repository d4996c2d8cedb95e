"""All that the page needs to draw the table. A face-down card has no identity in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.cards import rank_name
from ..core.moves import DRAW
from .links import write_link
from .places import stacks_by_place, target_place
from .records import checksum
from .speech import passes_text, place_label

if TYPE_CHECKING:
    from ..core.cards import Cards
    from ..core.position import Position
    from .records import Json
    from .sitting import Sitting


class Viewer:
    """Makes the views of one sitting."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        game = sitting.game
        # A card's place in the deal lets the page follow it from view to view without knowing it.
        self._slots = {card: slot for slot, card in enumerate(game.cards.split())}
        self._places: dict[str, tuple[Cards, Json]] = {}
        self._constant = {
            "deal": checksum(sitting.key),
            "title": sitting.title,
            "rules": str(game.rules),
            "link": write_link(game.cards, sitting.number, game.rules),
            "base": game.position.base_rank,
            "base_name": rank_name(game.position.base_rank),
            "fan": game.rules.draw,
        }

    def view(self, at: int) -> Json:
        """Of the position after this many moves."""
        sitting = self.sitting
        position = sitting.history.position_at(at)
        legal = position.legal_moves
        targets: dict[str, dict[str, str]] = {}
        for move in legal:
            if move != DRAW:
                targets.setdefault(move[:2], {})[target_place(move)] = move
        places = {
            place: self._place(position, place, stack)
            for place, stack in stacks_by_place(position).items()
        }
        view = {
            "places": places,
            "targets": targets,
            "can_draw": DRAW in legal,
            "passes": passes_text(position),
            "score": position.score,
            "moves": at,
            "elapsed": sitting.elapsed,
            "in_progress": sitting.in_progress,
            "timed": sitting.timed,
            "practice": sitting.practice,
            "records": sitting.badges,
            "won": position.won,
            "can_undo": at > 0,
            "can_redo": at < len(sitting.history.line),
        }
        view.update(self._constant)
        return view

    def _place(self, position: Position, place: str, stack: Cards) -> Json:
        """A move changes two or three places, so the rest are kept from the last view."""
        if place == "stock" or place not in self._places or self._places[place][0] != stack:
            self._places[place] = (
                stack,
                {
                    "slots": [self._slots[card] for card in stack],
                    "faces": ()
                    if place == "stock"
                    else stack[-1:]
                    if place == "reserve"
                    else stack,
                    "label": place_label(position, place, stack),
                },
            )
        return self._places[place][1]
