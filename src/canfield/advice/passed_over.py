"""Why a plan passes over a move that most players would make."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.message import message
from ..core.move import DRAW
from ..core.places import FOUNDATION
from ..core.position import after, is_mid_pile, moves_from, turned_to
from .choices import first_choice
from .dependence import NO_SEAT, OUT_OF_REACH, blocked, plays_of

if TYPE_CHECKING:
    from ..core.message import Message
    from ..core.move import Move
    from ..core.position import Position

# In card moves. A cause that lies further off is too hard to see on the table.
_LOOK_AHEAD = 6


def why_not_the_obvious(position: Position, plan: list[Move], weighed: bool) -> list[Message]:
    """A sentence, if a card could leave the reserve or go up, and there is a reason to wait."""
    first = first_choice(plan)[-1]
    legal = [move for move in moves_from(position) if move is not DRAW and move.card != first.card]
    freeing = [move for move in legal if after(position, move).reserve != position.reserve]
    rising = [move for move in legal if move.to is FOUNDATION and move not in freeing]
    if first is DRAW:
        waits = [move for move in freeing + rising if _can_wait(position, move)]
        return [message("hint-can-wait", card=move.card) for move in waits[:1]]
    if position.reserve and len(plan) == 1:
        freeing = []  # The plan's own move frees it too.
    for move in freeing + rising:
        harm = _harm(position, plan, move)
        if harm:
            return [harm]
    # A card that is safe to send up goes first with no trial, after any hop that uncovers it.
    if freeing and weighed and first.to is not FOUNDATION and not is_mid_pile(position, first.card):
        return [message("hint-did-better", card=freeing[0].card)]
    return []


def _can_wait(position: Position, move: Move) -> bool:
    """The waste's card may not come to the top again."""
    on_table = position.waste[-1:] != (move.card,)
    return not position.rules.passes and (
        on_table or bool(turned_to(after(position, DRAW), move.card))
    )


def _harm(position: Position, plan: list[Move], obvious: Move) -> Message | None:
    """What the plan would lose if this move came first."""
    plays = [play for _, play in zip(range(_LOOK_AHEAD), plays_of(position, plan))]
    card, seat = obvious.card, next(plays_of(position, [obvious])).onto
    for play, cause in blocked(after(position, obvious), plays, on_twins=True):
        other = play.move.card
        if cause == OUT_OF_REACH and not turned_to(after(position, obvious), other):
            return message("hint-keeps-reach", card=card, other=other)
        if cause == NO_SEAT and play.onto == card and obvious.to is FOUNDATION:
            return message("hint-held-back", card=card, other=other)
        if cause == NO_SEAT and play.onto == seat and other != card:
            return message("hint-keeps-seat", card=card, other=other, seat=seat or "")
        break
    return None
