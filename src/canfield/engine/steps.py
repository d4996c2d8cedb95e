"""Expands the kernel's steps into moves, playing each one by the Python rules.

A step leaves out whatever can be had for free: turns of the stock, a run's hop to a like card,
and the joins that make a space.
"""

from collections.abc import Callable, Sequence

from ..core.cards import Card
from ..core.move import DRAW, Move
from ..core.places import FOUNDATION, PILES
from ..core.position import Position, after, locate, piles_taking, riders_of, talon_of, turned_to
from .kernel import ANY_PILE, GOES_UP, SPACE, TURN, Step


def expanded(position: Position, steps: list[Step]) -> tuple[list[Move], Position]:
    """The moves, and where they lead."""
    expander = _Expander(position, steps)
    for step, following in zip(steps, steps[1:] + [("", TURN)]):
        if step[0] != following[0] or not expander.is_detour(step, following):
            expander.take(step)
    return expander.moves, expander.position


def winning_moves(position: Position, steps: list[Step]) -> list[Move]:
    moves, end = expanded(position, steps)
    if not end.won:
        raise RuntimeError("the kernel's line does not win")
    return moves


class _Expander:
    def __init__(self, position: Position, steps: list[Step]) -> None:
        self.position = position
        self.moves: list[Move] = []
        self._talon = set(talon_of(position)[0])
        self._leaves = {card: at for at, (card, target) in enumerate(steps) if target == GOES_UP}

    def is_detour(self, step: Step, following: Step) -> bool:
        """Of two steps by one card. One that is set down only to move on can go straight there."""
        card, target = step
        if TURN in (target, following[1]):
            return False
        if following[1] == GOES_UP:
            return not riders_of(self.position, card)
        return target == SPACE and not any([card in pile for pile in self.position.piles])

    def take(self, step: Step) -> None:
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
        self.position = after(self.position, move)
        self.moves.append(move)

    def _turn_to(self, card: Card) -> None:
        turned = turned_to(self.position, card)
        if not turned:
            raise RuntimeError(f"{card} never comes to the top")
        self.moves += [DRAW] * turned[0]
        self.position = turned[1]

    def _lay(self, card: Card) -> None:
        """Onto a pile if it fits one, or else into a space, which is made if need be."""
        if self._build(card) or (() not in self.position.piles and self._splice(card)):
            return
        self._make_space()
        self._play(Move(card, PILES[self.position.piles.index(())]))

    def _make_room(self, card: Card) -> None:
        if not piles_taking(self.position, card):
            self._make_space()

    def _make_space(self) -> None:
        if () not in self.position.piles:
            bottoms = [pile[0] for pile in self.position.piles]
            if not _move_one(self._build, bottoms):
                _move_one(self._splice, bottoms)

    def _splice(self, card: Card) -> bool:
        """Move a run that fits only its own end, by first hopping that end to another pile.

        The run has gone all the way round, so some part of it fits any other pile.
        """
        if locate(self.position, card) not in piles_taking(self.position, card):
            return False
        _move_one(self._build, riders_of(self.position, card))
        return self._build(card)

    def _build(self, card: Card) -> bool:
        best, latest = None, -1
        for pile in piles_taking(self.position, card):
            stack = self.position.piles[pile.index]
            # Of several seats, the one that stays down longest spares a hop.
            leaves = self._leaves.get(stack[-1], 999)
            if leaves > latest and card not in stack:
                best, latest = pile, leaves
        if best:
            self._play(Move(card, best))
        return best is not None


def _move_one(move: Callable[[Card], bool], cards: Sequence[Card]) -> bool:
    """Try to move each card in turn, and stop at the first that goes."""
    return any(map(move, cards))
