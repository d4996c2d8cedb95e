"""Explains why the hint passes over a move that most players would make.

An obvious move is one that takes a card from the reserve or sends a card up. To see what is wrong
with it, we make it and then replay the plan. Say that the 6♣ could go up, but the plan lays the 5♥
on it. With the 6♣ gone the 5♥ has no move, so the hint adds: "Hold the 6♣ back: the 5♥ needs to
land on it."
"""

from collections.abc import Callable
from typing import TypeAlias

from ...core.move import DRAW, Move
from ...core.places import FOUNDATION
from ...core.position import Position, after, after_line, landing, moves_from, turned_to
from ...core.visible import unknowns
from ...text.message import Message, message
from ..chances.calibration import Estimate
from ..chances.ranking import UNLIKELY
from ..choices import first_choice
from ..dependence import NO_SEAT, OUT_OF_REACH, first_stuck, plays_of
from ..stock import way_out

# Of a position, and the end of a line from it that brings a card to light.
Estimator: TypeAlias = Callable[[Position, Position], Estimate]

# In card moves. A cause that lies further off is too hard to see on the table.
_LOOK_AHEAD = 6
_WORTH_TELLING, _CARDS_WORTH_TELLING = 0.02, 0.15


def why_not_the_obvious(position: Position, plan: list[Move], estimate: Estimator) -> list[Message]:
    """Return a list with one sentence on why the plan passes over an obvious move, or else [].

    An obvious move takes a card from the reserve or sends one up. The list is empty if there is
    none, or if no true reason to wait is found.
    """
    first = first_choice(position, plan)[-1]
    legal = [move for move in moves_from(position) if move is not DRAW and move.card != first.card]
    freeing = [move for move in legal if after(position, move).reserve != position.reserve]
    going_up = [move for move in legal if move.to is FOUNDATION and move not in freeing]
    if first is DRAW:
        waits = [move for move in freeing + going_up if _can_wait(position, move)]
        return [message("hint-can-wait", card=move.card) for move in waits[:1]]
    if position.reserve and len(plan) == 1:
        freeing = []  # The plan's own move frees it too.
    for move in freeing + going_up:
        harm = _harm(position, plan, move)
        if harm:
            return [harm]
    rivals = [move for move in freeing if move.card == freeing[0].card]
    if rivals and _does_better(position, plan, rivals, estimate):
        return [message("hint-did-better", card=freeing[0].card)]
    return []


def _does_better(
    position: Position, plan: list[Move], rivals: list[Move], estimate: Estimator
) -> bool:
    """Return whether the plan beats every rival move by enough to mention, as Chances reckons it.

    They are compared by chance of winning, or by cards up if a win is unlikely. It is False unless
    the plan and each rival bring a card to light.
    """
    ends = [after_line(position, plan)] + [after(position, move) for move in rivals]
    if any([unknowns(end) == unknowns(position) for end in ends]):
        return False
    own, others = estimate(position, ends[0]), [estimate(position, end) for end in ends[1:]]
    if own.chance < UNLIKELY:
        return own.cards_up - max([it.cards_up for it in others]) >= _CARDS_WORTH_TELLING
    return own.chance - max([it.chance for it in others]) >= _WORTH_TELLING


def _can_wait(position: Position, move: Move) -> bool:
    """Return whether the move can still be made later if the stock is turned first.

    It is always False with a limit on passes. The waste's card can wait only if turning will bring
    it to the top again.
    """
    on_table = position.waste[-1:] != (move.card,)
    return not position.rules.passes and (
        on_table or bool(turned_to(after(position, DRAW), move.card))
    )


def _harm(position: Position, plan: list[Move], obvious: Move) -> Message | None:
    """Return a sentence on which move of the plan the obvious move would spoil, or else None.

    Only the plan's first six card moves are looked at, and only harm that the obvious move does
    directly is told.
    """
    plays = [play for _, play in zip(range(_LOOK_AHEAD), plays_of(position, plan))]
    stuck = first_stuck(position, [obvious], plays)
    if not stuck:
        return None
    card, other, onto_card = obvious.card, stuck.play.move.card, stuck.play.onto
    end = after(position, obvious)
    if stuck.cause == OUT_OF_REACH and turned_to(position, other) and not turned_to(end, other):
        return message("hint-keeps-reach", card=card, other=other)
    if stuck.cause != NO_SEAT or way_out(end, other):
        return None
    if onto_card == card and obvious.to is FOUNDATION:
        return message("hint-held-back", card=card, other=other)
    if onto_card == landing(position, obvious):
        return message("hint-keeps-seat", card=card, other=other, seat=onto_card or "")
    return None
