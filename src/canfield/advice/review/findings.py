"""Goes over a game with every card in view: where it was lost, and what would have kept the win."""

from ...core.history import History
from ...core.move import Move
from ...core.position import Position, after_line
from ...engine.kernel import Kernel
from ...engine.search import NODES, Search
from ...engine.shortening import shortened
from ...engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE
from ...text.message import Message, message
from ..proofs import Searches
from .better_line import better_line
from .losing_move import cost_of
from .most_up import Shortfall, shortfall
from .turning_point import turning_point
from .unwinnable import why_unwinnable


class Findings:
    def __init__(self, kernel: Kernel, history: History) -> None:
        self._kernel, self._searches = kernel, Searches(kernel)
        self._history = history.forked(history.cursor, [])
        # The last place in the line that is proved winnable, and the first that is proved lost.
        self.winnable, self.lost, win = turning_point(self._searches, history)
        self.position = history.position_at(self.winnable or 0)
        self.losing: Move | None = None
        if self.winnable is not None and self.lost == self.winnable + 1:
            self.losing = history.move_at(self.winnable)
        # From that position. `go_deeper` makes it a short one, that starts with `better`.
        self.win = win
        self.better: list[Move] = []
        # `go_deeper` finds it for a deal that cannot be won.
        self.shortfall: Shortfall | None = None

    def go_deeper(self) -> None:
        """It takes several times as long as finding the move."""
        kernel = self._kernel
        self.win = shortened(kernel, self.position, self.win) if self.win else []
        if self.lost == 0:
            self.shortfall = shortfall(self._searches, self._history)
        if self.losing:
            self.better = better_line(kernel, self.position, self.losing, self.win)
            if self.better != self.win[: len(self.better)]:
                self.win = self.better + _short_win(kernel, self.position, self.better)

    @property
    def dealt(self) -> str:
        if self.winnable is not None:
            return WINNABLE
        return UNWINNABLE if self.lost == 0 else UNKNOWN

    def reason(self) -> list[Message]:
        """What the losing move cost, or else why no move is named."""
        winnable, lost = self.winnable, self.lost
        if self.losing:
            return cost_of(self.position, self.losing, self.win)
        if lost == 0:
            return [message("review-unwinnable"), why_unwinnable(self._kernel, self.position)]
        if winnable is None:
            return [message("review-lost-by", lost=lost) if lost else message("review-undecided")]
        if lost is not None:
            return [message("review-lost-between", winnable=winnable, lost=lost)]
        if winnable < self._history.cursor:
            return [message("review-undecided-after", winnable=winnable)]
        if not self.win:
            return [message("review-of-a-win")]
        return [message("review-still-winnable")]


def _short_win(kernel: Kernel, position: Position, line: list[Move]) -> list[Move]:
    """From the end of a line that is known to keep the win."""
    position = after_line(position, line)
    return shortened(kernel, position, Search(kernel, NODES).decide(position)[1])
