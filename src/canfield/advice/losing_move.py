"""What a losing move cost: the first move of a win that cannot be made after it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.message import message
from ..core.places import FOUNDATION
from ..core.position import after, after_line, turned_to
from .actions import action
from .dependence import COVERED, NO_SEAT, NO_SPACE, OUT_OF_REACH, blocked, plays_of

if TYPE_CHECKING:
    from ..core.message import Message
    from ..core.move import Move
    from ..core.position import Position
    from .dependence import Play


def cost_of(position: Position, losing: Move, win: list[Move]) -> Message:
    """The game is lost after the move, so the win must break down somewhere."""
    lost = next(plays_of(position, [losing]), None)
    plays = plays_of(position, win)
    play, cause = next(blocked(after(position, losing), plays, on_twins=True))
    if cause == OUT_OF_REACH and turned_to(after(position, losing), play.move.card):
        told = message("cost-reach-later", other=play.move.card)
    else:
        told = _sentence(lost, play, cause)
    told["values"].update(action(position, losing))
    return told


def cost_in_plan(position: Position, choice: list[Move], plan: list[Move]) -> Message | None:
    """The first move of a plan that the choice rules out, if there is one."""
    end = after_line(position, choice)
    for play, _ in blocked(end, plays_of(position, plan), on_twins=True):
        if play.move.card == choice[-1].card:
            continue
        where = "up" if play.move.to is FOUNDATION else "on" if play.onto else "space"
        return message("cost-in-plan", other=play.move.card, where=where, seat=play.onto or "")
    return None


def _sentence(lost: Play | None, play: Play, cause: str) -> Message:
    other, seat = play.move.card, play.onto or ""
    if cause == OUT_OF_REACH:
        return message("cost-reach", other=other)
    if cause == NO_SPACE:
        return message("cost-space", other=other)
    if lost and cause == COVERED and other == lost.onto:
        return message("cost-buried", other=other)
    if lost and cause == NO_SEAT and seat == lost.onto:
        return message("cost-seat", other=other)
    if lost and cause == NO_SEAT and seat == lost.move.card and lost.move.to is FOUNDATION:
        return message("cost-used-up", other=other)
    if cause == NO_SEAT:
        return message("cost-no-seat", other=other, seat=seat)
    return message("cost-stuck", other=other)
