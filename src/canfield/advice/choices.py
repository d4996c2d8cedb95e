"""Lists the player's choices. A choice is a card move, with the turns that lead to it."""

from ..core.move import DRAW, Move
from ..core.places import FOUNDATION, Place
from ..core.position import (
    Position,
    after,
    moves_from,
    piles_taking,
    spaces_in,
    talon_of,
    turned_to,
    wanted_by,
)


def choices_from(position: Position, *, turning: bool = True) -> list[tuple[list[Move], Position]]:
    """Return every choice in the position, each as (its moves, the position after them).

    With `turning=False`, only moves that need no turn of the stock are listed. One space is as good
    as another, so only the first is used, and a whole pile is never moved into a space.
    """
    spaces = spaces_in(position)
    bottoms = [pile[0] for pile in position.piles if pile]
    found = [
        ([move], after(position, move))
        for move in moves_from(position)
        if move is not DRAW and move.to not in (spaces if move.card in bottoms else spaces[1:])
    ]
    for card in talon_of(position)[0] if turning else ():
        places: list[Place] = [FOUNDATION] if card == wanted_by(position, card[1]) else []
        places += piles_taking(position, card) + spaces[:1]
        turned = turned_to(position, card) if places else None
        if turned and turned[0]:
            moves = [Move(card, place) for place in places]
            found += [([DRAW] * turned[0] + [move], after(turned[1], move)) for move in moves]
    return found


def first_choice(position: Position, line: list[Move]) -> list[Move]:
    """Return the start of the line, up to and including its first card move.

    If the line opens with turns of the stock that are not followed by a move of the waste's card,
    only those turns are returned.
    """
    for at, move in enumerate(line):
        if move is not DRAW:
            return line[: at + 1] if not at or move.card in talon_of(position)[0] else line[:at]
    return line
