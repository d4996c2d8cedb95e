"""A plan's next move and its purpose, as one sentence of the catalogue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.message import message
from ..core.move import DRAW
from ..core.places import FOUNDATION, RESERVE
from ..core.position import after, landing, locate, riders_of

if TYPE_CHECKING:
    from ..core.message import Message, Value
    from ..core.move import Move
    from ..core.position import Position


def reason_for(position: Position, plan: list[Move]) -> Message:
    turns, turned = _after_turns(position, plan)
    if turns == len(plan):
        return message("hint-look")
    reason = _purpose(turned, plan[turns:])
    reason["values"].update(opening_action(position, plan))
    return reason


def opening_action(position: Position, plan: list[Move]) -> dict[str, Value]:
    """The first card that the plan moves, and any turning that it takes to reach it."""
    turns, turned = _after_turns(position, plan)
    return action(turned, plan[turns], buried=turns > 0)


def _after_turns(position: Position, plan: list[Move]) -> tuple[int, Position]:
    turns = 0
    while turns < len(plan) and plan[turns] is DRAW:
        turns, position = turns + 1, after(position, DRAW)
    return turns, position


def action(position: Position, move: Move, *, buried: bool = False) -> dict[str, Value]:
    """The values from which the catalogue words a move."""
    if move is DRAW:
        return {"action": "turn"}
    if buried:
        what = "stock"
    elif locate(position, move.card) is RESERVE:
        what = "reserve"
    else:
        what = "run" if riders_of(position, move.card) else "card"
    onto = landing(position, move)
    where = "up" if move.to is FOUNDATION else "on" if onto else "space"
    return {"action": f"{what}-{where}", "card": move.card, "onto": onto or ""}


def _purpose(position: Position, plan: list[Move]) -> Message:
    """What the first move leads to: the reserve's card coming free, or else a card going up."""
    first, top = plan[0], position.reserve[-1] if position.reserve else ""
    if first.card == top:
        return message("hint-uncover") if position.reserve[:-1] else message("hint-empty-reserve")
    if after(position, first).reserve != position.reserve:
        return message("hint-refill", other=top)
    later = [move for move in plan[1:] if move is not DRAW]
    bottoms = [pile[0] for pile in position.piles if pile]
    freeing = [move for move in later if top and (move.card == top or move.card in bottoms)]
    if freeing and not (freeing[0] == later[0] and _follows(later[0], first)):
        return message("hint-help-free", other=top)
    if freeing and freeing[0].card == top:
        return message("hint-reserve-follows", other=top)
    if freeing:
        return message("hint-clears-pile", other=later[0].card)
    if first.to is not FOUNDATION and first.card in bottoms:
        return message("hint-space")
    return _toward_foundations(first, later)


def _follows(move: Move, first: Move) -> bool:
    return move.to is first.to and (move.to is not FOUNDATION or move.card[1] == first.card[1])


def _toward_foundations(first: Move, later: list[Move]) -> Message:
    if later and _follows(later[0], first):
        return message("hint-follows", other=later[0].card)
    if first.to is FOUNDATION:
        return message("hint-points")
    rising = [move.card for move in later if move.to is FOUNDATION]
    return message("hint-help-up", other=rising[0]) if rising else message("hint-ready")
