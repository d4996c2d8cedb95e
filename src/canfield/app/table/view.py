"""All that the page needs to draw the table. A face-down card has no identity in it."""

from ...core.cards import Cards
from ...core.history import History
from ...core.move import DRAW
from ...core.notation import write_move
from ...core.position import Position, can_turn, face_down_in, moves_from
from ...core.rules import variant_of
from ...text.message import message
from ..games.attempt import Attempt
from ..protocol import Place, Stack, View
from ..storage.records import checksum
from .names import heading_of, name_of
from .place_names import stacks_by_place, target_of
from .speech import place_label


class Viewer:
    """Makes the views of one game, along its own line or one that is only shown."""

    def __init__(self, attempt: Attempt, history: History) -> None:
        self._attempt, self._history = attempt, history
        game = attempt.game
        # A card's place in the deal lets the page follow it from view to view without knowing it.
        self._slots = {card: slot for slot, card in enumerate(game.cards.split())}
        self._stacks: dict[Place, tuple[Cards, Stack]] = {}
        self._deal = checksum(attempt.key)
        self._rules = name_of(game.rules)

    def view(self, at: int, today: str) -> View:
        """The table after this many moves."""
        attempt = self._attempt
        position = self._history.position_at(at)
        limit, won = position.rules.passes, position.won
        return {
            "deal": self._deal,
            "title": heading_of(attempt, today),
            "rules": self._rules,
            "base": position.base_rank,
            "shape": {
                "fan": position.rules.draw,
                "piles": len(position.piles),
                "open_reserve": variant_of(position.rules).open_reserve,
            },
            "places": {
                place: self._stack(position, place, cards)
                for place, cards in stacks_by_place(position).items()
            },
            "targets": targets_in(position),
            "passes": message("table-pass", number=position.current_pass, limit=limit)
            if limit
            else None,
            "score": position.score,
            "moves": at,
            "elapsed": attempt.effort.elapsed,
            "in_progress": attempt.in_progress,
            "timed": attempt.timed,
            "won": won,
            "can_draw": can_turn(position),
            "can_undo": attempt.line.can_undo,
            "can_redo": attempt.line.can_redo,
            "can_finish": attempt.line.can_finish and not won,
            "can_review": at > 0,
            "can_ask": not won,
            "can_switch": False,
        }

    def _stack(self, position: Position, place: Place, cards: Cards) -> Stack:
        """A move changes two or three places, so the rest are kept from the last view."""
        if place == "stock" or place not in self._stacks or self._stacks[place][0] != cards:
            hidden = {"stock": len(cards), "reserve": face_down_in(position)}.get(place, 0)
            stack: Stack = {
                "slots": [self._slots[card] for card in cards],
                "faces": list(cards[hidden:]),
                "label": place_label(position, place, cards),
            }
            self._stacks[place] = cards, stack
        return self._stacks[place][1]


def targets_in(position: Position) -> dict[str, dict[str, str]]:
    targets: dict[str, dict[str, str]] = {}
    for move in moves_from(position):
        if move is not DRAW:
            targets.setdefault(move.card, {})[target_of(move)] = write_move(move)
    return targets
