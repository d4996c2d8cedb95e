"""The solver: decides whether a position can be won, with every card in view.

The search itself is in kernel/search.c. This module runs it a slice at a time, within a budget of
nodes. A node is one step tried.
"""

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
    """The line with the most cards up that a search found, and whether the position can be won.

    `cards_up` counts all the cards that are up after `steps`, including those that were up before.
    """

    verdict: str
    steps: list[Step]
    cards_up: int
    # No line gets more.
    proved: bool


class Search:
    """Runs the kernel's search within one budget of nodes. `nodes` counts those used so far."""

    def __init__(
        self,
        kernel: Kernel,
        nodes: int,
        table_bytes: int = FULL_TABLE,
        out_of_time: Callable[[], bool] = lambda: False,
    ) -> None:
        """Set the limits: the nodes in all, the memory for visited positions, and a test for time.

        `out_of_time` is called between slices of the search, and stops the search by returning
        True.
        """
        self.nodes = 0
        self._kernel = kernel
        self._budget = nodes
        self._table_bytes = table_bytes
        self._out_of_time = out_of_time

    def decide(self, position: Position, pruning: int = ALL_PRUNING) -> tuple[str, list[Move]]:
        """Return WINNABLE, UNWINNABLE or UNKNOWN, with the winning moves or else an empty list."""
        outcome, steps = self.run(position, ALL_UP, pruning)
        if outcome != WON:
            return UNWINNABLE if outcome == LOST else UNKNOWN, []
        return WINNABLE, winning_moves(position, steps)

    def verdict(self, position: Position) -> str:
        """Return WINNABLE, UNWINNABLE or UNKNOWN, without working out the moves of a win."""
        return _VERDICTS.get(self.run(position, ALL_UP)[0], UNKNOWN)

    def best(self, position: Position, pruning: int = ALL_PRUNING) -> Best:
        """Return the verdict, and the line with the most cards up found within the budget.

        It searches for a win first, since far more can be pruned then. Only a position that is
        proved lost is searched again for cards.
        """
        outcome, steps = self.run(position, ALL_UP, pruning)
        verdict = _VERDICTS.get(outcome, UNKNOWN)
        if outcome == LOST:
            outcome, steps = self._run_to_end(self._kernel.play_on())
        cards_up = position.cards_up + [target for _, target in steps].count(GOES_UP)
        return Best(verdict, steps, cards_up, outcome in _VERDICTS)

    def run(
        self, position: Position, goal: int, pruning: int = ALL_PRUNING
    ) -> tuple[int, list[Step]]:
        """Search for `goal`, and return the kernel's outcome and the steps of its best line.

        The outcome is WON or LOST if the search was decided. It is PAUSED if the nodes or the time
        ran out.
        """
        return self._run_to_end(self._kernel.start(position, goal, pruning, self._table_bytes))

    def _run_to_end(self, started: tuple[int, int, list[Step]]) -> tuple[int, list[Step]]:
        """Resume a started search until it ends or runs out, and return its outcome and steps."""
        outcome, _, steps = started
        while outcome == PAUSED and self.nodes < self._budget and not self._out_of_time():
            outcome, used, steps = self._kernel.resume(min(_SLICE, self._budget - self.nodes))
            self.nodes += used
        return outcome, steps
