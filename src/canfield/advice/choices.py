"""A position's card moves, each with the turns of the stock that lead to it."""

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
    """Each one's moves, and where they lead. One space is as good as another."""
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
    """A line's first card move, with the turns that lead to it; or turns that lead to no card."""
    for at, move in enumerate(line):
        if move is not DRAW:
            return line[: at + 1] if not at or move.card in talon_of(position)[0] else line[:at]
    return line
