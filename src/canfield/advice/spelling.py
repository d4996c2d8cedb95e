"""Spells the kernel's steps out as moves, playing each one by the Python rules.

A step leaves out whatever can be had for free: turns of the stock, a run's hop to its host's twin,
and the joins that make a space.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.moves import DRAW, PILES, UP
from ..core.position import locate, piles_taking, talon_of
from .kernel import ANY_PILE, GOES_UP, SPACE, TURN

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.cards import Card
    from ..core.moves import Move
    from ..core.position import Position
    from .kernel import Step


def spelled(
    position: Position, steps: list[Step], far_enough: Callable[[Position], bool] = lambda _: False
) -> tuple[list[Move], Position]:
    """The moves, and where they lead."""
    speller = _Speller(position, steps)
    for (card, target), (next_card, next_target) in zip(steps, steps[1:] + [("", "")]):
        # A single card that is set down only to move on may as well go straight there.
        detour = (
            card == next_card and target != TURN and (target == SPACE or next_target == GOES_UP)
        )
        if not detour or speller.is_covered(card):
            speller.take((card, target))
        if far_enough(speller.position):
            break
    return speller.moves, speller.position


def turned_to(position: Position, card: Card) -> tuple[int, Position] | None:
    """How many turns bring a stock or waste card to the top, and the position then."""
    talon = talon_of(position)[0]
    wanted = talon.index(card) + 1
    for turns in range(2 * len(talon) + 1):
        if talon_of(position)[1] == wanted:
            return turns, position
        position = position.play(DRAW)
    return None


class _Speller:
    def __init__(self, position: Position, steps: list[Step]) -> None:
        self.position = position
        self.moves: list[Move] = []
        self._leaves = {card: at for at, (card, target) in enumerate(steps) if target == GOES_UP}

    def is_covered(self, card: Card) -> bool:
        return any([card in pile[:-1] for pile in self.position.piles])

    def take(self, step: Step) -> None:
        card, target = step
        if target == TURN:
            self._play(DRAW)
            return
        source = locate(self.position, card)
        if source is None:
            self._turn_to(card)
        if target == GOES_UP:
            if source is not None and self.is_covered(card):
                pile = self.position.piles[source]
                self._lay(pile[pile.index(card) + 1])
            self._play(f"{card}:{UP}")
        elif target == ANY_PILE:
            self._lay(card)
        else:
            ends = [pile[-1] if pile else SPACE for pile in self.position.piles]
            self._play(f"{card}:{PILES[ends.index(target)]}")

    def _play(self, move: Move) -> None:
        self.position = self.position.play(move)
        self.moves.append(move)

    def _turn_to(self, card: Card) -> None:
        turned = turned_to(self.position, card)
        if not turned:
            raise RuntimeError(f"{card} never comes to the top")
        self.moves += [DRAW] * turned[0]
        self.position = turned[1]

    def _lay(self, card: Card) -> None:
        """Onto a pile if it fits one, or else into a space, which is made if need be."""
        if self._build(card):
            return
        if () not in self.position.piles:
            if self._splice(card):
                return
            bottoms = [pile[0] for pile in self.position.piles]
            if not any(map(self._build, bottoms)):
                any(map(self._splice, bottoms))
        self._play(f"{card}:{PILES[self.position.piles.index(())]}")

    def _splice(self, card: Card) -> bool:
        """Move a run of 26 that fits only its own end, by first hopping that end to another pile.

        The run holds one card of every pair of twins, so some part of it fits any other pile.
        """
        for index in piles_taking(self.position, card):
            pile = self.position.piles[index]
            if card in pile:
                any(map(self._build, pile[pile.index(card) + 1 :]))
                return self._build(card)
        return False

    def _build(self, card: Card) -> bool:
        piles = self.position.piles
        # Of two twins, the one that stays down longer spares a hop.
        hosts = [
            (-self._leaves.get(piles[index][-1], 999), index)
            for index in piles_taking(self.position, card)
            if card not in piles[index]
        ]
        if hosts:
            self._play(f"{card}:{PILES[min(hosts)[1]]}")
        return bool(hosts)
