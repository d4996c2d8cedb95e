"""Goes over a game with every card in view: where it was lost, and what would have kept the win.

The page and the library both show the `Report` that is made here. Suppose that a game could be won
after 40 moves and not after 41. Move 41 is then the losing move. The report says what that move
cost, such as "it put the 7♥ out of reach", gives a line that keeps the win, and says whether the
cards that the player had seen pointed to a better move.
"""

from typing import TypedDict

from ...core.history import History
from ...core.move import Move
from ...core.notation import read_moves
from ...core.places import FOUNDATION
from ...core.position import Position, after_line
from ...core.visible import as_far_as_seen, disguised, unknowns, unseen_cards
from ...engine.kernel import Kernel
from ...engine.search import NODES, Search
from ...engine.shortening import shortened
from ...engine.steps import winning_moves
from ...engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE
from ...text.message import Message, message
from ..chances.options import chance_at
from ..chances.percentages import scaled
from ..choices import first_choice
from ..cost import cost_of, stranded_in
from ..dependence import plays_of
from ..harm import harm_of
from ..hints.coach import Coach
from ..mistakes.blame import MISTAKE, BlamedMove, blame_for, is_about_best, line_instead
from ..mistakes.point import to_its_point
from ..proofs import Searches, is_soon_won, short_win
from ..short_ways import short_ways
from .barrier import Barrier, barrier_in, lines_past
from .bisection import bisect
from .moments import Moment, moment, teaching
from .most_up import Shortfall, shortfall
from .unwinnable import why_unwinnable


class Report(TypedDict):
    """What a review says of a game as a whole. A position is given as the moves that lead to it."""

    # The verdict on the deal itself, and the first position that is proved lost.
    dealt: str
    lost_from: int | None
    # Why no losing move is named, if none is.
    reason: list[Message]
    # Of the losing move: mistake, luck or unknown. None if no such move is named.
    blame: str | None
    # The losing move or, with none, where the game could go on to a win or to more cards up.
    moment: Moment | None
    # For a deal that cannot be won.
    shortfall: Shortfall | None


class Analysis:
    """The review of one game. Making an `Analysis` finds the last position that can be won."""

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
        # A short win from `position`, if it can be won.
        self.win = shortened(kernel, self.position, self._win) if self._win else []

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

    def report(self, coach: Coach) -> Report:
        """Return what a review says of the game as a whole. The coach judges the blame."""
        history, win = self._history.forked(self._winnable or 0, []), self.win
        dealt = UNWINNABLE if self._lost == 0 else UNKNOWN if self._winnable is None else WINNABLE
        report: Report = {
            "dealt": dealt,
            "lost_from": self._lost,
            "reason": [],
            "blame": None,
            "moment": None,
            "shortfall": None,
        }
        if self.losing:
            lost = report["moment"] = self._lost_moment(coach, history)
            report["blame"] = lost["blame"]
            return report
        report["reason"] = self.why_no_move()
        if dealt == UNWINNABLE:
            short = report["shortfall"] = shortfall(self._searches, self._history)
            report["moment"] = self._behind(short) if short["proved"] and short["line"] else None
        elif win and history.cursor == self._history.cursor:
            line = self._start_of_win([], win)
            onward = report["moment"] = moment("onward", history, [], line)
            onward["is_hindsight"] = _needs_hindsight(coach, history, line)
        return report

    def _lost_moment(self, coach: Coach, history: History) -> Moment:
        """Return the losing move's moment. `history` is at the position before that move."""
        position, made = self.position, [self._history.move_at(history.cursor)]
        blame = blame_for(coach, history, made)
        barrier = barrier_in(self._searches, after_line(position, made))
        line = self._line_to_show(coach, history, made, blame, barrier)
        if blame.kind == MISTAKE:
            found = teaching("lost", coach, history, made, line)
            found["cost"] = _cost_in_sight(position, made, line, found["cost"])
        else:
            found = moment("lost", history, made, line)
        found["blame"], found["is_hindsight"] = blame.kind, _needs_hindsight(coach, history, line)
        found["before"], found["after"] = scaled(chance_at(coach, history), 1000), 0
        found["cost"] = found["cost"] or _needed_in_win(position, made, self.win)
        if barrier:
            is_passed = barrier.is_passed(after_line(position, line))
            if is_passed and barrier.reserve:
                found["point"] = [barrier.as_point(position, line, stranded_in(found["cost"]))]
            found["cost"].append(barrier.as_cost(position, is_passed))
        if found["is_hindsight"]:
            found["point"].append(message("point-keeps-win"))
        if unknowns(position) and (found["is_hindsight"] or blame.kind != MISTAKE):
            found["cost"].append(message("review-blame", blame=blame.kind))
        return found

    def _line_to_show(
        self,
        coach: Coach,
        history: History,
        made: list[Move],
        blame: BlamedMove,
        barrier: Barrier | None,
    ) -> list[Move]:
        """Return the line to play in place of the losing move, past its barrier if that can be."""
        position, start, win, past = self.position, [], self.win, []
        if blame.kind == MISTAKE and unknowns(position):
            start = line_instead(coach, history, made, blame.better)
        start = start if start and self._keeps_win(start) else []
        if start:
            win = start + short_win(self._kernel, after_line(position, start))[1]
        if barrier:
            past = lines_past(self._kernel, position, barrier, win, start, self._keeps_win)
        # A line that the player could have found is the better lesson.
        lines = [it for it in past if start and not _needs_hindsight(coach, history, it)] + past
        lines += [start] if start and harm_of(position, made, start) else []
        return lines[0] if lines else self._start_of_win(made, win)

    def _start_of_win(self, made: list[Move], win: list[Move]) -> list[Move]:
        """Return a line that keeps the win, as far as its point or else for one card move."""
        position = self.position
        lines = [win] + short_ways(self._kernel, disguised(position))
        found = to_its_point(position, made, lines, self._keeps_win)
        return found or first_choice(position, win)

    def _keeps_win(self, line: list[Move]) -> bool:
        """Return whether the game is proved winnable after this line from the turning point."""
        return is_soon_won(self._kernel, after_line(self.position, line))[0]

    def _behind(self, short: Shortfall) -> Moment:
        """Return the moment where an unwinnable deal's most cards could last have gone up."""
        at, line = short["at"], read_moves(short["line"])
        made = [self._history.move_at(at)] if short["cost"] else []
        found = moment("behind", self._history.forked(at, []), made, line)
        found["cost"] += short["cost"]
        found["point"] = [message("walk-cards", count=short["most_up"])]
        found["is_hindsight"] = bool(unknowns(self._history.position_at(at)))
        return found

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


def _cost_in_sight(
    position: Position, made: list[Move], line: list[Move], cost: list[Message]
) -> list[Message]:
    """Return a mistake's cost or, if that names an unseen card, what it could be seen to cost."""
    if not any([card in unseen_cards(position) for card in stranded_in(cost)]):
        return cost
    return cost_of(position, made, as_far_as_seen(position, line)) or cost


def _needed_in_win(position: Position, made: list[Move], win: list[Move]) -> list[Message]:
    """Return a list with a sentence if the move sent up a card that the win builds on, or []."""
    card = made[-1].card
    is_needed = made[-1].to is FOUNDATION and card in [it.onto for it in plays_of(position, win)]
    return [message("cost-needed-down", card=card)] if is_needed else []


def _needs_hindsight(coach: Coach, history: History, line: list[Move]) -> bool:
    """Return whether the cards seen do not point to a line, up to where it shows a new card."""
    start = as_far_as_seen(history.position, line)
    return bool(unknowns(history.position)) and not is_about_best(coach, history, start)
