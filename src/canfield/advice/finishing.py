"""A simple routine, with no search, that wins a game once little is left of it."""

from ..core.move import DRAW, Move
from ..core.places import FOUNDATION
from ..core.position import Position, after, landing, moves_from


def finishing_moves(position: Position) -> list[Move]:
    """Return the moves with which a simple routine wins, or an empty list if it does not win.

    The routine sends up whatever fits, and turns the stock. When a whole pass sends nothing up, it
    lays a waste card on a pile. The list is always empty while the reserve has cards.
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
    """Return the routine's next play, as (turns of the stock, position after them, card move).

    That is the first move to a foundation in this pass or the next, or failing that the first move
    of a waste card to a pile. The move is None if there is neither.
    """
    parking: tuple[int, Position, Move | None] = (0, position, None)
    turns, last_pass = 0, position.current_pass + 1
    while position.current_pass <= last_pass:
        legal, waste = moves_from(position), position.waste[-1:]
        for move in legal:
            if move.to is FOUNDATION:
                return turns, position, move
        # On a pile if it fits one, since a space will take any card later.
        waste_moves = [move for move in legal if move.card in waste]
        if waste_moves and not parking[2]:
            parking = (
                turns,
                position,
                ([m for m in waste_moves if landing(position, m)] or waste_moves)[0],
            )
        if DRAW not in legal:
            break
        turns, position = turns + 1, after(position, DRAW)
    return parking
