"""The values from which the catalogue words a move."""

from ..core.move import DRAW, Move
from ..core.places import FOUNDATION, RESERVE
from ..core.position import Position, after_line, landing, locate, riders_of
from ..text.message import Value
from .choices import first_choice


def opening_action(position: Position, line: list[Move]) -> dict[str, Value]:
    """The values for the line's first choice."""
    choice = first_choice(position, line)
    return action(after_line(position, choice[:-1]), choice[-1], turns=len(choice) - 1)


def action(position: Position, move: Move, turns: int = 0) -> dict[str, Value]:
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
