"""Lists the player's choices. A choice is a card move, with the turns that lead to it."""

from ..core.move import DRAW, Move
from ..core.places import FOUNDATION, Place
from ..core.position import (
    Position,
    after,
    after_line,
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


def card_moves(line: list[Move]) -> int:
    """Return how many moves of the line move a card, leaving out turns of the stock."""
    return len([move for move in line if move is not DRAW])


def choices_in(position: Position, line: list[Move]) -> list[tuple[Position, list[Move]]]:
    """Return a line split into its choices, each with the position that it is made in."""
    found = []
    while line:
        choice = first_choice(position, line)
        found.append((position, choice))
        position, line = after_line(position, choice), line[len(choice) :]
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


def appeal_of(position: Position, choice: list[Move]) -> float:
    """Return how much a choice catches the eye. Each turn that it needs hides it more."""
    frees = after_line(position, choice).reserve != position.reserve
    return (6 if frees else 3 if choice[-1].to is FOUNDATION else 1) / (1 + (len(choice) - 1) / 3)
