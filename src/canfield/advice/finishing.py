"""The routine that wins a game once little is left of it."""

from ..core.move import DRAW, Move
from ..core.places import FOUNDATION
from ..core.position import Position, after, landing, moves_from


def finishing_moves(position: Position) -> list[Move]:
    """Send up what fits, turn the stock, and park a waste card when a whole pass sends nothing up.

    Empty unless the reserve is gone and the routine wins.
    """
    if position.reserve:
        return []
    moves: list[Move] = []
    while not position.won:
        turns, position, move = _next_play(position)
        if not move:
            return []
        moves += [DRAW] * turns + [move]
        position = after(position, move)
    return moves


def _next_play(position: Position) -> tuple[int, Position, Move | None]:
    """The turns to make, the position after them, and the move to make there."""
    parking: tuple[int, Position, Move | None] = (0, position, None)
    turns, last_pass = 0, position.current_pass + 1
    while position.current_pass <= last_pass:
        legal, waste = moves_from(position), position.waste[-1:]
        for move in legal:
            if move.to is FOUNDATION:
                return turns, position, move
        # On a pile if it fits one, since a space will take any card later.
        seats = [move for move in legal if move.card in waste]
        if seats and not parking[2]:
            parking = turns, position, ([m for m in seats if landing(position, m)] or seats)[0]
        if DRAW not in legal:
            break
        turns, position = turns + 1, after(position, DRAW)
    return parking
