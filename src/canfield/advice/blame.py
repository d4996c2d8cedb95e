"""Whether a losing move was a mistake, or bad luck that nothing in view could have avoided."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.history import History
from .chances import Odds
from .hints import Coach

if TYPE_CHECKING:
    from ..engine.kernel import Kernel

MISTAKE, LUCK = "mistake", "luck"
# About twice the noise in the difference between two chances.
_CLEARLY = 0.08


def blame_for(kernel: Kernel, history: History, at: int) -> str:
    """Of the move that was made after this many. The hint's own move is never a mistake."""
    before = History(history.position_at(0))
    before.branch(history.written[:at])
    before.seek(at)
    odds = Odds(kernel, before.position, Coach(kernel).plan(before))
    return MISTAKE if odds.chance - odds.after([history.move_at(at)]) >= _CLEARLY else LUCK
