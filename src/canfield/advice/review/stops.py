"""The positions of a game at which the player made a choice. A review judges and shows those."""

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.position import talon_of
from ...core.visible import unseen_stock
from ..choices import first_choice


def _choice_points(history: History) -> list[int]:
    """Return the positions that a review stops at, each as the number of moves that lead to it.

    They are the deal, each position where a choice was made, and the present position. A card of
    the stock counts as chosen before the turns that lead to it, unless those turns show new cards.
    """
    places, start = {0, history.cursor}, 0
    for at in range(history.cursor):
        move, position = history.move_at(at), history.position_at(at)
        if move is not DRAW:
            places |= {start} if move.card in talon_of(position)[0] else {start, at}
        if move is not DRAW or unseen_stock(position):
            start = at + 1
    return sorted(places | {start})


def choices_made(history: History) -> list[tuple[int, list[Move]]]:
    """Return each stop, as the number of moves before it, and its choice. The last has none."""
    stops = _choice_points(history)
    return [
        (at, first_choice(history.position_at(at), history.moves_between(at, end)))
        for at, end in zip(stops, stops[1:] + stops[-1:])
    ]
