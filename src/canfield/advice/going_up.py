"""Cards that go up together: all that can, or only those that no win has a use for below."""

from collections.abc import Callable

from ..core.building import carried_by
from ..core.cards import Card
from ..core.move import Move
from ..core.places import FOUNDATION
from ..core.position import Position, after, wanted_by


def all_up(position: Position) -> list[Move]:
    """Whatever can go now, and whatever that frees in turn."""
    return _while_any(position, lambda _, __: True)


def safely_up(position: Position) -> list[Move]:
    """A game that can be won can still be won after these."""
    return _while_any(position, _is_safe)


def _while_any(position: Position, may_go: Callable[[Position, Card], bool]) -> list[Move]:
    moves: list[Move] = []
    while True:
        stacks = position.piles + (position.reserve, position.waste)
        ready = [it[-1] for it in stacks if it and it[-1] == wanted_by(position, it[-1][1])]
        ready = [card for card in ready if may_go(position, card)]
        if not ready:
            return moves
        moves.append(Move(ready[0], FOUNDATION))
        position = after(position, moves[-1])


def _is_safe(position: Position, card: Card) -> bool:
    """Nothing can ever land on the card, so a win still works with that card's moves left out.

    Riders: all are up for good, or the rules let nothing land on a base card. Where they do, its
    riders are the last of their suits, so a base card waits for the player.

    Whole piles: the card ends its pile, so without it each pile still starts with the same card. If
    it was alone there, or on the reserve, the reserve moves on one card early. That card can then
    make every move that it could have made later, and leaving draws on the reserve just the same.

    Passes and the draw: taking the waste's card adds no turn. In Draw 1 the rest come as before.
    In Draw 3 it would regroup the cards behind it, so it goes only if there are none.
    """
    rules = position.rules
    if position.waste[-1:] == (card,) and rules.draw > 1 and position.stock:
        return False
    if card[0] == position.base_rank and not rules.build_on_base:
        return True
    up = sum(position.foundations, ())
    return all([rider in up for rider in carried_by(rules, card)])
