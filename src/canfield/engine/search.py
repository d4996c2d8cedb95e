"""Decides a position, with every card in view."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.move import Move
from ..core.position import Position
from .kernel import ALL_UP, GOES_UP, LOST, PAUSED, WON, Kernel, Step
from .pruning import ALL_PRUNING
from .steps import winning_moves
from .verdicts import UNKNOWN, UNWINNABLE, WINNABLE

_VERDICTS = {WON: WINNABLE, LOST: UNWINNABLE}

# The one budget of `solve` and of all advice that the player asks for, so that they agree.
NODES = 100_000_000
MEGABYTE = 1 << 20
# What the kernel needs beside its table.
FIXED_BYTES = 8 * MEGABYTE
FULL_TABLE = 64 * MEGABYTE - FIXED_BYTES
# For the many short searches of advice.
SMALL_TABLE = 8 * MEGABYTE
# The clock and Ctrl+C are heeded between slices.
_SLICE = 100_000


class Best(NamedTuple):
    """The line with the most cards up that was found."""

    verdict: str
    steps: list[Step]
    cards_up: int
    # No line gets more.
    proved: bool


class Search:
    """One attempt at a position, within a budget of nodes."""

    def __init__(
        self,
        kernel: Kernel,
        nodes: int,
        table_bytes: int = FULL_TABLE,
        out_of_time: Callable[[], bool] = lambda: False,
    ) -> None:
        self.nodes = 0
        self._kernel = kernel
        self._budget = nodes
        self._table_bytes = table_bytes
        self._out_of_time = out_of_time

    def decide(self, position: Position, pruning: int = ALL_PRUNING) -> tuple[str, list[Move]]:
        """The verdict, and the winning moves if there are any."""
        outcome, steps = self.run(position, ALL_UP, pruning)
        if outcome != WON:
            return UNWINNABLE if outcome == LOST else UNKNOWN, []
        return WINNABLE, winning_moves(position, steps)

    def verdict(self, position: Position) -> str:
        """The same with no moves, for when no line will be shown."""
        return _VERDICTS.get(self.run(position, ALL_UP)[0], UNKNOWN)

    def best(self, position: Position, pruning: int = ALL_PRUNING) -> Best:
        """A search for a win cuts off far more, so that comes first."""
        outcome, steps = self.run(position, ALL_UP, pruning)
        verdict = _VERDICTS.get(outcome, UNKNOWN)
        if outcome == LOST:
            outcome, steps = self._finished(self._kernel.play_on())
        cards_up = position.cards_up + [target for _, target in steps].count(GOES_UP)
        return Best(verdict, steps, cards_up, outcome in _VERDICTS)

    def run(
        self, position: Position, goal: int, pruning: int = ALL_PRUNING
    ) -> tuple[int, list[Step]]:
        """The kernel's outcome and steps."""
        return self._finished(self._kernel.start(position, goal, pruning, self._table_bytes))

    def _finished(self, started: tuple[int, int, list[Step]]) -> tuple[int, list[Step]]:
        outcome, _, steps = started
        while outcome == PAUSED and self.nodes < self._budget and not self._out_of_time():
            outcome, used, steps = self._kernel.resume(min(_SLICE, self._budget - self.nodes))
            self.nodes += used
        return outcome, steps
