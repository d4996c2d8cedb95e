"""Whether a losing move was a mistake, or bad luck that nothing in view could have avoided."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ..core.history import History
from ..core.message import message
from .actions import opening_action
from .chances import Odds
from .choices import first_choice
from .hints import Coach

if TYPE_CHECKING:
    from ..core.message import Message
    from ..core.move import Move
    from ..core.position import Position
    from ..engine.kernel import Kernel

MISTAKE, LUCK = "mistake", "luck"
# About twice the noise in the difference between two chances.
_CLEARLY = 0.08


class Blame(NamedTuple):
    kind: str
    # What the hint would have played.
    plan: list[Move]


def blame_for(kernel: Kernel, history: History, at: int) -> Blame:
    """Of the move that was made after this many. The hint's own move is never a mistake."""
    before = History(history.position_at(0))
    before.branch(history.written[:at])
    before.seek(at)
    plan = Coach(kernel).plan(before)
    odds = Odds(kernel, before.position, plan)
    clearly = odds.chance - odds.after([history.move_at(at)]) >= _CLEARLY
    return Blame(MISTAKE if clearly else LUCK, plan)


def in_words(blame: Blame, position: Position, win: list[Move]) -> Message:
    """A win may rest on hidden cards. If it starts another way, what could be known is named."""
    choice = first_choice(blame.plan)
    if blame.kind == MISTAKE and choice != win[: len(choice)]:
        return message("review-blame-seen", **opening_action(position, blame.plan))
    return message("review-blame", blame=blame.kind)
