"""Why a plan begins as it does. Each claim is found by replaying the plan without its move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.message import message
from ..core.move import DRAW
from ..core.places import FOUNDATION
from ..core.position import after_line, talon_of, turned_to
from .actions import opening_action
from .choices import first_choice
from .dependence import COVERED, NO_SEAT, NO_SPACE, NOT_NEXT, blocked, plays_of
from .passed_over import why_not_the_obvious
from .visible import unseen_stock

if TYPE_CHECKING:
    from ..core.message import Message
    from ..core.move import Move
    from ..core.position import Position
    from .dependence import Play


def reason_for(
    position: Position, plan: list[Move], weighed: bool
) -> tuple[list[Message], Move | None]:
    """One or two sentences, and the later move of the plan that the first speaks of.

    `weighed` says that the plan was picked over the moves that can be made in this very position.
    """
    aside = why_not_the_obvious(position, plan, weighed)
    if first_choice(plan)[-1] is DRAW:
        return [message("hint-look", count=unseen_stock(position))] + aside, None
    plays = plays_of(position, plan)
    first = next(plays)
    if first.frees_reserve:
        purpose, enabled = _freeing(position, first), None
    else:
        enabled, cause = next(blocked(position, plays), (None, ""))
        purpose = _enabling(position, first, enabled, cause) if enabled else _own(position, plan)
        if position.reserve[1:] and enabled and not (aside or enabled.frees_reserve):
            aside = _toward_reserve(position, plan)
    purpose["values"].update(opening_action(position, plan))
    return [purpose] + aside, enabled.move if enabled else None


def _freeing(position: Position, first: Play) -> Message:
    top = position.reserve[-1]
    if first.move.card != top:
        return message("hint-refill", other=top)
    return message("hint-uncover") if position.reserve[1:] else message("hint-empty-reserve")


def _toward_reserve(position: Position, plan: list[Move]) -> list[Message]:
    """A sentence, if the plan's next move out of the reserve depends on its first."""
    plays = []
    for play in plays_of(position, plan):
        plays.append(play)
        if play.frees_reserve:
            if play in [each for each, _ in blocked(position, plays[1:])]:
                return [message("hint-toward-reserve", other=position.reserve[-1])]
            break
    return []


def _enabling(position: Position, first: Play, enabled: Play, cause: str) -> Message:
    other = enabled.move.card
    whose = "reserve" if position.reserve[-1:] == (other,) else "table"
    if cause == NO_SEAT:
        whose = "pile" if enabled.frees_reserve and other not in position.reserve else whose
        if enabled.onto == first.move.card:
            return message("hint-carries", other=other, whose=whose)
        return message("hint-seat", other=other, seat=enabled.onto or "", whose=whose)
    if cause == NOT_NEXT:
        return message("hint-follows", other=other, whose=whose)
    if cause == NO_SPACE:
        return message("hint-space-for", other=other)
    if cause == COVERED:
        return message("hint-frees", other=other)
    talon = talon_of(position)[0]
    if turned_to(position, other):
        return message("hint-keep-in-reach", other=other)
    if first.move.card in talon[: talon.index(other)] and position.rules.draw > 1:
        return message("hint-shift", other=other)
    return message("hint-reach", other=other)


def _own(position: Position, plan: list[Move]) -> Message:
    """Nothing later in the plan needs the move, so it is made for its own sake."""
    choice = first_choice(plan)
    if choice[-1].to is FOUNDATION:
        return message("hint-points")
    if after_line(position, choice).piles.count(()) > position.piles.count(()):
        return message("hint-space")
    taken = choice[-1].card in talon_of(position)[0]
    return message("hint-at-hand") if taken else message("hint-plain")
