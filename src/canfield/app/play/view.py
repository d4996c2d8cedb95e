"""All that the page needs to draw the table. A face-down card has no identity in it."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...core.cards import Card, Cards
from ...core.history import History
from ...core.move import DRAW
from ...core.notation import write_move
from ...core.position import Position, can_turn, face_down_in, moves_from
from ...core.rules import variant_of
from ...text.message import Message, message
from ..deals.names import deal_heading, game_heading
from ..games.attempt import Attempt
from ..hints.strip import Strip
from ..page.effects import Effect, Text
from ..saves.records import checksum
from .places import PlaceName, stacks_by_place, target_of
from .speech import place_label

ModeName: TypeAlias = Literal["finishing", "review", "walkthrough", "explore", "puzzle"]


class Stack(TypedDict):
    """The cards in one place, from bottom to top.

    A slot is a card's index in the deal, which identifies it without revealing it. `faces` names
    the face-up cards, which belong to the last slots.
    """

    slots: list[int]
    faces: list[Card]
    label: Message


class Shape(TypedDict):
    """What the table must have room for."""

    fan: int
    piles: int
    open_reserve: bool


class TableView(TypedDict):
    """The table as the page draws it: the cards, the figures, and which buttons are enabled."""

    deal: int
    # The heading: the game in large type, its options, and the deal.
    game: Message
    rules: Message
    title: Text
    base: str
    shape: Shape
    places: dict[PlaceName, Stack]
    # For each card that can move, the move that takes it to each place.
    targets: dict[Card, dict[str, str]]
    # The card that the last move moved, and any that then filled its space.
    moved: list[Card]
    passes: Message | None
    score: int
    moves: int
    elapsed: int
    in_progress: bool
    timed: bool
    won: bool
    can_draw: bool
    can_undo: bool
    can_redo: bool
    can_finish: bool
    # What the Menu offers.
    can_review: bool
    can_ask: bool
    can_switch: bool
    # How many modes and panels are open over the game.
    depth: int
    # Set while the table shows something other than the game in play.
    mode: NotRequired[ModeName]
    strip: NotRequired[Strip]
    # Cards that the coach's panel names, which a long pile must not fold away.
    named: NotRequired[list[Card]]


VIEW: Effect[TableView] = Effect("view")


class Viewer:
    """Makes the views of one game, along its own line or one that is only shown."""

    def __init__(self, attempt: Attempt, history: History) -> None:
        self._attempt, self._history = attempt, history
        game = attempt.game
        # A card's place in the deal lets the page follow it from view to view without knowing it.
        self._slots = {card: slot for slot, card in enumerate(game.cards.split())}
        self._stacks: dict[PlaceName, tuple[Cards, Stack]] = {}
        self._deal = checksum(attempt.key)
        self._game, self._rules = game_heading(game.rules)

    def view(self, at: int, today: str) -> TableView:
        """Return the view of the table after `at` moves."""
        attempt = self._attempt
        position = self._history.position_at(at)
        limit, won = position.rules.passes, position.won
        return {
            "deal": self._deal,
            "game": self._game,
            "rules": self._rules,
            "title": deal_heading(attempt, today),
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
            "moved": self._moved(at),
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
            "depth": 0,
        }

    def view_in(self, mode: ModeName, at: int, today: str) -> TableView:
        """Return the table after this many moves, for a mode other than the game in play.

        It has no moves or questions on offer, and its clock does not run.
        """
        view = self.view(at, today)
        view["targets"], view["mode"] = {}, mode
        view["won"] = view["in_progress"] = view["timed"] = False
        view["can_review"] = view["can_ask"] = view["can_finish"] = False
        return view

    def _moved(self, at: int) -> list[Card]:
        """Return the card that move number `at` moved, and any that then left the reserve."""
        card = self._history.move_at(at - 1).card if at else None
        if not card:
            return []
        before, after = [self._history.position_at(it).reserve for it in (at - 1, at)]
        return [card] + [refill for refill in before[len(after) :] if refill != card]

    def _stack(self, position: Position, place: PlaceName, cards: Cards) -> Stack:
        """Return the `Stack` for one place, reusing that of the last view if its cards are the
        same.

        A move changes only two or three places. The stock is always made afresh, since its label
        gives the pass.
        """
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
    """Return the legal card moves in notation, by the card and then by its destination."""
    targets: dict[str, dict[str, str]] = {}
    for move in moves_from(position):
        if move is not DRAW:
            targets.setdefault(move.card, {})[target_of(move)] = write_move(move)
    return targets
