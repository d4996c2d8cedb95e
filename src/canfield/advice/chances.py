"""The chance that following the hints wins, on what the player has seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.move import DRAW
from ..core.places import FOUNDATION
from ..core.position import after, after_line, can_turn, is_mid_pile
from .calibration import calibrated
from .choices import choices_from, first_choice
from .planner import win_in_view
from .visible import Guesser, disguised, unknowns, unseen_reserve, unseen_stock
from .weighing import TRIAL_NODES

if TYPE_CHECKING:
    from ..core.move import Move
    from ..core.position import Position
    from ..engine.kernel import Kernel

GUESSES = 144


class Odds:
    """Of one position, given the hint's plan there. Every line is tried on the same guesses."""

    def __init__(self, kernel: Kernel, position: Position, plan: list[Move]) -> None:
        self._kernel = kernel
        self._seen = seen = disguised(position)
        self._hinted = first_choice(plan)
        # Not the guesses on which the plan was picked: it would look too good on those.
        self._guesses = Guesser(seen, salt=1).take(GUESSES) if unknowns(seen) else []
        self._undecided: float | None = None
        self.plan_end = after_line(seen, plan)
        self.chance = self._estimate(self.plan_end) if plan else float(seen.won)

    def options(self) -> list[tuple[list[Move], float]]:
        """Each sensible move with its chance, best first. The hint's comes before its equals."""
        seen, blind = self._seen, unseen_stock(self._seen) > 0
        lines = [
            moves
            for moves, _ in choices_from(seen, turning=not blind)
            if not _only_rearranges(seen, moves[-1])
        ]
        lines += [[DRAW]] if blind and can_turn(seen) else []
        others = [moves for moves in lines if moves != self._hinted]
        ranked = sorted([(-self.after(moves), len(moves), at) for at, moves in enumerate(others)])
        hinted = [(self._hinted, self.chance)] if self._hinted else []
        return hinted + [(others[at], -worse) for worse, _, at in ranked]

    def after(self, moves: list[Move]) -> float:
        """The chance after these moves, which bring at most their last card to light.

        It is never over the hint's own: the hint weighed its choice on many more trials.
        """
        if moves == self._hinted[: len(moves)] or not self.chance:
            return self.chance
        end = after_line(self._seen, moves)
        estimate = self._estimate(end)
        if self._guesses and unknowns(end) == unknowns(self._seen):
            # A trial that still has a choice of plans makes it with every card in view. So does
            # one of the position itself, and only the difference is the moves' doing.
            if self._undecided is None:
                self._undecided = self._estimate(self._seen)
            estimate *= self.chance / self._undecided
        return min(self.chance, _uncertain(estimate) if self._guesses else estimate)

    def record(self, end: Position) -> tuple[int, ...]:
        self._kernel.stay(end)
        return self._kernel.trials([0], self._guesses, unseen_reserve(self._seen), TRIAL_NODES)[0]

    def _estimate(self, end: Position) -> float:
        if not self._guesses:
            return float(end.won or bool(win_in_view(self._kernel, end)))
        return _uncertain(calibrated(self._seen, self.record(end), GUESSES))


def _uncertain(chance: float) -> float:
    """An estimate must not round to 0 or 1, which are for what is known."""
    return min(max(chance, 0.001), 0.999)


def _only_rearranges(position: Position, move: Move) -> bool:
    """A run's hop to its host's twin changes nothing that a hop back cannot undo."""
    if move.to is FOUNDATION or not is_mid_pile(position, move.card):
        return False
    return after(position, move).piles.count(()) == position.piles.count(())
