"""Sends several cards up at once: all that can go, or only those that no win needs in a pile."""

from collections.abc import Callable

from ..core.building import carried_by
from ..core.cards import Card
from ..core.move import Move
from ..core.places import FOUNDATION
from ..core.position import Position, after, wanted_by


def all_up(position: Position) -> list[Move]:
    """Return the moves that send up every card that can go now, and any that those moves free.

    The stock is not turned. The list is empty if no card can go up.
    """
    return _send_up_while(position, lambda _, __: True)


def safely_up(position: Position) -> list[Move]:
    """Return the moves that send up the cards that can go now and cannot be needed in a pile.

    A game that can be won can still be won after these moves. The list is empty if no card is safe.
    """
    return _send_up_while(position, _is_safe)


def _send_up_while(position: Position, may_go: Callable[[Position, Card], bool]) -> list[Move]:
    """Return the moves that send up one card after another, while `may_go` allows any that fits."""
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
    """Return whether a card that can go up may do so with no risk of losing the game.

    It may if nothing can ever be built on it, since any win then still works with that card's other
    moves left out. That is so when every card that fits on it is up, or when it is a base card and
    the rules let nothing be built on one. Where they do allow that, the cards that fit on a base
    card are the last of their suits, so a base card is left to the player.

    This also holds when only whole piles move. The card ends its pile, so without it each pile
    still starts with the same card. If it was alone there, or on the reserve, the reserve moves on
    one card early. That card can then make every move that it could have made later, and leaving
    draws on the reserve just the same.

    Taking the waste's card adds no turn, so a limit on passes does not matter. In Draw 1 the other
    cards come up as before. In Draw 3 it would regroup the cards behind it, so it is safe only if
    the stock is empty.
    """
    rules = position.rules
    if position.waste[-1:] == (card,) and rules.draw > 1 and position.stock:
        return False
    if card[0] == position.base_rank and not rules.build_on_base:
        return True
    up = sum(position.foundations, ())
    return all([rider in up for rider in carried_by(rules, card)])
