"""Goes over a game with every card in view: where it was lost, and what would have kept the win.

The page and the library both show the `Report` that is made here. Suppose that a game could be won
after 40 moves and not after 41. Move 41 is then the losing move. The report says what that move
cost, such as "it put the 7♥ out of reach", gives the shortest line that keeps the win, and says
whether the cards that the player had seen pointed to a better move.
"""

from typing import TypedDict

from ...core.history import History
from ...core.move import Move
from ...core.notation import write_moves
from ...core.position import after_line
from ...engine.kernel import Kernel
from ...engine.search import NODES, Search
from ...engine.shortening import shortened
from ...engine.steps import winning_moves
from ...engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE
from ...text.message import Message, message
from ..hints.coach import Coach
from ..proofs import Searches
from .better_line import better_line
from .bisection import bisect
from .blame import better_ways, blame_for, way_to_win
from .losing_move import cost_of
from .most_up import Shortfall, shortfall
from .unwinnable import why_unwinnable


class TurningPoint(TypedDict):
    """Where a game was lost. Each position is given as the number of moves that lead to it."""

    # The last position that is proved winnable, or else the deal.
    at: int
    # The move that was made there lost the game.
    has_losing_move: bool
    # The first position that is proved lost.
    lost_from: int | None


class Report(TurningPoint, TypedDict):
    """All that a review says of a game as a whole: where it was lost, why, and what was better."""

    # The verdict on the deal itself.
    dealt: str
    # What the losing move cost, or else why none is named.
    reason: list[Message]
    # Of the losing move: mistake, luck or unknown.
    blame: str | None
    # A short win from `at`, if there is one, and how many of its moves undo the losing move's harm.
    win: list[str]
    better: int
    # What to play at `at`, each as a sentence and its line.
    ways: list[tuple[Message, list[str]]]
    # For a deal that cannot be won.
    shortfall: Shortfall | None


class Analysis:
    """The review of one game. Making an `Analysis` finds the turning point.

    `report` then takes several times as long.
    """

    def __init__(self, kernel: Kernel, history: History) -> None:
        self._kernel, self._searches = kernel, Searches(kernel)
        self._history = history.forked(history.cursor, [])
        # A win from the last position that was proved winnable.
        self._win: list[Move] = []
        self._winnable, self._lost = bisect(history.cursor, self._can_be_won)
        self.position = history.position_at(self._winnable or 0)
        self.losing: Move | None = None
        if self._winnable is not None and self._lost == self._winnable + 1:
            self.losing = history.move_at(self._winnable)

    def _can_be_won(self, at: int) -> bool | None:
        """Return whether the game can be won after so many moves, or None if the search ran out.

        The win is kept. If the deal itself is lost, the report goes on to ask how many cards it
        allows. One search answers both questions, so the deal gets that search.
        """
        position = self._history.position_at(at)
        if at:
            verdict, win = Search(self._kernel, NODES).decide(position)
        else:
            best = self._searches.full(position)
            verdict = best.verdict
            win = winning_moves(position, best.steps) if verdict == WINNABLE else []
        if verdict == WINNABLE:
            self._win = win
        return None if verdict == UNKNOWN else verdict == WINNABLE

    def turning_point(self) -> TurningPoint:
        """Return where the game was lost, with no reasons yet."""
        at = self._winnable or 0
        return {"at": at, "has_losing_move": bool(self.losing), "lost_from": self._lost}

    def report(self, coach: Coach) -> Report:
        """Return all that a review says of the game as a whole. The coach judges the blame."""
        at, position, (better, win) = self._winnable or 0, self.position, self._better_and_win()
        blame = blame_for(coach, self._history, at) if self.losing else None
        ways = [(way_to_win(position, win), win)] if win else []
        if blame:
            ways = better_ways(blame, position, win)
        dealt = UNWINNABLE if self._lost == 0 else UNKNOWN if self._winnable is None else WINNABLE
        return {
            "at": at,
            "has_losing_move": bool(self.losing),
            "lost_from": self._lost,
            "dealt": dealt,
            "reason": cost_of(position, self.losing, win) if self.losing else self.why_no_move(),
            "blame": blame.kind if blame else None,
            "win": write_moves(win),
            "better": len(better),
            "ways": [(told, write_moves(line)) for told, line in ways],
            "shortfall": shortfall(self._searches, self._history) if self._lost == 0 else None,
        }

    def _better_and_win(self) -> tuple[list[Move], list[Move]]:
        """Return what to play in place of any losing move, and a short win that starts with it."""
        kernel, position = self._kernel, self.position
        win = shortened(kernel, position, self._win) if self._win else []
        better = better_line(kernel, position, self.losing, win) if self.losing else []
        if better != win[: len(better)]:
            end = after_line(position, better)
            win = better + shortened(kernel, end, Search(kernel, NODES).decide(end)[1])
        return better, win

    def why_no_move(self) -> list[Message]:
        """Return the sentences that say why no move is named as the one that lost the game."""
        winnable, lost = self._winnable, self._lost
        if lost == 0:
            return [message("review-unwinnable"), why_unwinnable(self._kernel, self.position)]
        if winnable is None:
            return [message("review-lost-by", lost=lost) if lost else message("review-undecided")]
        if lost is not None:
            return [message("review-lost-between", winnable=winnable, lost=lost)]
        if winnable < self._history.cursor:
            return [message("review-undecided-after", winnable=winnable)]
        return [message("review-still-winnable") if self._win else message("review-of-a-win")]
