"""Turns the kernel's steps into moves, playing each move by the Python rules to check it.

A step leaves out the moves that are always there to be had: turns of the stock, a run's hop from
one card to another that it fits just as well, and the joining of two piles to make a space. This
module puts them back.

For example, the step `("8S", "up")` may be given while 7H lies on 8S and 8C ends another pile. It
becomes two moves: 7H onto 8C, and then 8S to its foundation.
"""

from collections.abc import Callable, Sequence

from ..core.cards import Card
from ..core.move import DRAW, Move
from ..core.places import FOUNDATION, PILES
from ..core.position import Position, after, locate, piles_taking, riders_of, talon_of, turned_to
from .kernel import ANY_PILE, GOES_UP, SPACE, TURN, Step


def expanded(position: Position, steps: list[Step]) -> tuple[list[Move], Position]:
    """Return the moves that carry out the kernel's steps, and the position after those moves."""
    expander = _Expander(position, steps)
    for step, following in zip(steps, steps[1:] + [("", TURN)]):
        if step[0] != following[0] or not expander.is_detour(step, following):
            expander.take(step)
    return expander.moves, expander.position


def winning_moves(position: Position, steps: list[Step]) -> list[Move]:
    """Return the moves for steps that should win. Raises RuntimeError if they do not win."""
    moves, end = expanded(position, steps)
    if not end.won:
        raise RuntimeError("the kernel's line does not win")
    return moves


class _Expander:
    """Plays steps one at a time. `moves` has the moves so far, which lead to `position`."""

    def __init__(self, position: Position, steps: list[Step]) -> None:
        """Start at `position` with no moves, and note at which of the steps each card goes up."""
        self.position = position
        self.moves: list[Move] = []
        self._talon = set(talon_of(position)[0])
        self._goes_up_at = {
            card: at for at, (card, target) in enumerate(steps) if target == GOES_UP
        }

    def is_detour(self, step: Step, following: Step) -> bool:
        """Return whether `step` can be skipped, given that `following` moves the same card again.

        A card that is set down only to move on can often go straight to its second place.
        """
        card, target = step
        if TURN in (target, following[1]):
            return False
        if following[1] == GOES_UP:
            return not riders_of(self.position, card)
        return target == SPACE and not any([card in pile for pile in self.position.piles])

    def take(self, step: Step) -> None:
        """Play one step, after any turns of the stock or moves between piles that it needs."""
        card, target = step
        if target == TURN:
            self._play(DRAW)
            return
        if card in self._talon:
            self._talon.remove(card)
            if target == ANY_PILE and not locate(self.position, card):
                self._make_room(card)  # First, so that turns always lead straight to their card.
            self._turn_to(card)
        if target == GOES_UP:
            for pile in self.position.piles:
                if card in pile and card != pile[-1]:
                    self._lay(pile[pile.index(card) + 1])
            self._play(Move(card, FOUNDATION))
        elif target == ANY_PILE:
            self._lay(card)
        else:
            ends = [pile[-1] if pile else SPACE for pile in self.position.piles]
            self._play(Move(card, PILES[ends.index(target)]))

    def _play(self, move: Move) -> None:
        """Make the move and add it to `moves`. Raises IllegalMoveError if the rules forbid it."""
        self.position = after(self.position, move)
        self.moves.append(move)

    def _turn_to(self, card: Card) -> None:
        """Turn the stock until the card tops the waste. Raises RuntimeError if it never does."""
        turned = turned_to(self.position, card)
        if not turned:
            raise RuntimeError(f"{card} never comes to the top")
        self.moves += [DRAW] * turned[0]
        self.position = turned[1]

    def _lay(self, card: Card) -> None:
        """Move the card onto a pile that it fits, or else into a space, making one if need be."""
        if self._build(card) or (() not in self.position.piles and self._move_off_own_end(card)):
            return
        self._make_space()
        self._play(Move(card, PILES[self.position.piles.index(())]))

    def _make_room(self, card: Card) -> None:
        """Make sure that the card has somewhere to go: if it fits no pile, make a space."""
        if not piles_taking(self.position, card):
            self._make_space()

    def _make_space(self) -> None:
        """Empty a pile by moving all of it onto another pile, unless there is a space already."""
        if () not in self.position.piles:
            bottoms = [pile[0] for pile in self.position.piles]
            if not _move_one(self._build, bottoms):
                _move_one(self._move_off_own_end, bottoms)

    def _move_off_own_end(self, card: Card) -> bool:
        """Move a run that fits only the end of its own pile, and return whether that was done.

        Such a run has gone through every rank, so some part of it fits any other pile. That part
        moves there first, and takes the pile's last card with it. The rest of the run then follows
        onto that card.
        """
        if locate(self.position, card) not in piles_taking(self.position, card):
            return False
        _move_one(self._build, riders_of(self.position, card))
        return self._build(card)

    def _build(self, card: Card) -> bool:
        """Move the card onto another pile that it fits, and return whether there was any."""
        best, latest = None, -1
        for pile in piles_taking(self.position, card):
            stack = self.position.piles[pile.index]
            # Prefer the card that goes up last, so that this card need not move off it so soon.
            leaves = self._goes_up_at.get(stack[-1], 999)
            if leaves > latest and card not in stack:
                best, latest = pile, leaves
        if best:
            self._play(Move(card, best))
        return best is not None


def _move_one(move: Callable[[Card], bool], cards: Sequence[Card]) -> bool:
    """Call `move` on each card in turn until it returns True, and return whether it ever did."""
    return any(map(move, cards))
