"""The table as its player has seen it, which is all that an honest player is given."""

from dataclasses import replace

from .cards import UNSEEN, Cards
from .errors import IllegalMoveError
from .move import Move
from .notation import read_move, write_moves
from .picture import picture_of
from .position import (
    Position,
    after,
    face_down_in,
    heights_of,
    landing,
    moves_from,
    position_with,
    talon_of,
)
from .rules import Rules
from .visible import disguised, unseen_cards


class View:
    """A `Position` with `??` for each card that the player has not seen. `Game.view` gives one.

    It cannot give a hidden card away, even through its private fields. It is made from the same
    disguised copy as the hint is, in which the unseen cards lie in order of name.
    """

    __slots__ = ("_pass", "_rules", "_seen", "_unseen")

    def __init__(self, position: Position) -> None:
        """Hide what the player of this position has not seen."""
        self._rules, self._pass = position.rules, position.current_pass
        position = as_first_pass(position)
        self._seen, self._unseen = disguised(position), tuple(unseen_cards(position))

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def base_rank(self) -> str:
        return self._seen.base_rank

    @property
    def current_pass(self) -> int:
        return self._pass

    @property
    def foundations(self) -> tuple[Cards, ...]:
        """Clubs, diamonds, hearts, spades."""
        return self._seen.foundations

    @property
    def reserve(self) -> Cards:
        return self._masked(self._seen.reserve)

    @property
    def piles(self) -> tuple[Cards, ...]:
        return tuple(map(self._masked, self._seen.piles))

    @property
    def waste(self) -> Cards:
        return self._masked(self._seen.waste)

    @property
    def stock(self) -> Cards:
        """From bottom to top, as every stack is, so the next card to be turned comes last."""
        return self._masked(self._seen.stock)

    @property
    def unseen(self) -> Cards:
        """The cards that the `??` stand for, sorted by name."""
        return self._unseen

    @property
    def cards_up(self) -> int:
        return self._seen.cards_up

    @property
    def score(self) -> int:
        return self._seen.score

    @property
    def won(self) -> bool:
        return self._seen.won

    @property
    def legal_moves(self) -> list[str]:
        """The moves that are known to be legal: none moves a `??`, or builds on one."""
        return write_moves([move for move in moves_from(self._seen) if self._is_known(move)])

    def after(self, move: str) -> "View":
        """Return the view after a move. A card that it would bring to light is still `??`."""
        made = read_move(move)
        if not self._is_known(made):
            raise IllegalMoveError(f"{move} cannot be made with the cards that have been seen")
        view = object.__new__(View)
        view._rules, view._unseen, view._seen = self._rules, self._unseen, after(self._seen, made)
        view._pass = self._pass + view._seen.current_pass - self._seen.current_pass
        return view

    def _is_known(self, move: Move) -> bool:
        """Return whether the move's card has been seen, and any card that it lands on."""
        card, unseen = move.card, self._unseen
        if not card:
            return True
        fits = getattr(move.to, "index", 0) < len(self._seen.piles)
        return card not in unseen and not (fits and landing(self._seen, move) in unseen)

    def _masked(self, stack: Cards) -> Cards:
        """Return the stack with `??` for each unseen card."""
        return tuple([UNSEEN if card in self._unseen else card for card in stack])

    def _fields(self) -> tuple[object, ...]:
        """Return all that tells one view from another."""
        stacks = self.foundations, self.reserve, self.piles, self.waste, self.stock
        return self._rules, self._pass, stacks

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        return f"<View: {self.cards_up} up, {len(self._unseen)} unseen>"

    def _repr_svg_(self) -> str:
        """The table with its unseen cards face down, for a notebook."""
        return picture_of(self, face_down_in(self._seen))


def as_first_pass(position: Position) -> Position:
    """Return the position as advice should take it, if its stock has a `??` after the first pass.

    Advice takes the whole stock as seen by then. So such a position is recast as the first pass of
    a game that allows just the passes that are left. Any other position is returned as it is.
    """
    talon, turned = talon_of(position)
    if position.current_pass == 1 or UNSEEN not in talon:
        return position
    limit = position.rules.passes
    rules = replace(position.rules, passes=limit and limit - position.current_pass + 1)
    stacks = position.reserve, position.piles, heights_of(position), talon
    return position_with(rules, position.base_rank, *stacks, turned, 1)
