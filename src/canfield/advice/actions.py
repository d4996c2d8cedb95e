"""Describes a move as the values that the catalogue of sentences needs to put it into words."""

from ..core.move import DRAW, Move
from ..core.places import FOUNDATION, RESERVE
from ..core.position import Position, after_line, landing, locate, riders_of
from ..text.message import Value
from .choices import first_choice


def opening_action(position: Position, line: list[Move]) -> dict[str, Value]:
    """Return the dict that `action` gives for the line's first card move and the turns before it.

    If the turns that open the line do not lead to a waste card's move, the dict describes a turn of
    the stock.
    """
    choice = first_choice(position, line)
    return action(after_line(position, choice[:-1]), choice[-1], turns=len(choice) - 1)


def action(position: Position, move: Move, turns: int = 0) -> dict[str, Value]:
    """Return a dict that describes a move, for filling in a sentence of the catalogue.

    For 7H from the reserve onto 8S, it is `{"action": "reserve-on", "card": "7H", "onto": "8S",
    "turns": 0}`. `turns` counts the turns of the stock that came before `position`. For a turn
    itself, it is just `{"action": "turn"}`.
    """
    if move is DRAW:
        return {"action": "turn"}
    if turns:
        what = "stock"
    elif locate(position, move.card) is RESERVE:
        what = "reserve"
    else:
        what = "run" if riders_of(position, move.card) else "card"
    onto = landing(position, move)
    where = "up" if move.to is FOUNDATION else "on" if onto else "space"
    return {"action": f"{what}-{where}", "card": move.card, "onto": onto or "", "turns": turns}
