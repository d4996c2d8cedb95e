"""Goes over a game with every card in view: where it was lost, and what would have kept the win.

The page and the library both show the `Report` that is made here. Suppose that a game could be won
after 40 moves and not after 41. Move 41 is then the losing move. The report says what that move
cost, such as "it put the 7♥ out of reach", gives a line that keeps the win, and says whether the
cards that the player had seen pointed to a better move.
"""

from typing import TypedDict

from ...core.history import History
from ...core.move import Move
from ...core.notation import read_moves, write_moves
from ...core.position import after_line
from ...engine.kernel import Kernel
from ...engine.search import NODES, Search
from ...engine.shortening import shortened
from ...engine.steps import winning_moves
from ...engine.verdicts import UNKNOWN, UNWINNABLE, WINNABLE
from ...text.message import Message, message
from ..chances.options import chance_at
from ..chances.percentages import scaled
from ..choices import first_choice
from ..cost import cost_of
from ..harm import INDIRECT, harm_of
from ..hints.coach import Coach
from ..mistakes.blame import MISTAKE, blame_for, is_about_best, line_instead
from ..mistakes.point import to_its_point
from ..proofs import Searches, short_win
from ..short_ways import short_ways
from ..visible import disguised, unknowns, unseen_cards
from .better_line import better_line, is_soon_won
from .bisection import bisect
from .moments import Moment, moment, teaching
from .most_up import Shortfall, shortfall
from .unwinnable import why_unwinnable
from .wording import what_was_made


class Report(TypedDict):
    """What a review says of a game as a whole. A position is given as the moves that lead to it."""

    # The verdict on the deal itself, and the first position that is proved lost.
    dealt: str
    lost_from: int | None
    # What the losing move cost, or else why none is named.
    reason: list[Message]
    # Of the losing move: mistake, luck or unknown. None if no such move is named.
    blame: str | None
    # The fewest moves that keep the win, and make the losing move harmless.
    better: list[str]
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
        history, (better, win) = (
            self._history.forked(self._winnable or 0, []),
            self._better_and_win(),
        )
        dealt = UNWINNABLE if self._lost == 0 else UNKNOWN if self._winnable is None else WINNABLE
        report: Report = {
            "dealt": dealt,
            "lost_from": self._lost,
            "reason": [],
            "blame": None,
            "better": write_moves(better),
            "moment": None,
            "shortfall": None,
        }
        if self.losing:
            made = [self.losing]
            report["reason"] = what_was_made(self.position, made) + cost_of(
                self.position, made, win
            )
            report["blame"], report["moment"] = self._lost_moment(coach, history, better, win)
            return report
        report["reason"] = self.why_no_move()
        if dealt == UNWINNABLE:
            short = report["shortfall"] = shortfall(self._searches, self._history)
            report["moment"] = self._behind(short) if short["proved"] and short["line"] else None
        elif win and history.cursor == self._history.cursor:
            line = self._start_of_win([], [], win)
            onward = report["moment"] = moment("onward", history, [], line)
            is_hidden = bool(unknowns(self.position))
            onward["is_hindsight"] = is_hidden and not is_about_best(coach, history, line)
        return report

    def _lost_moment(
        self, coach: Coach, history: History, better: list[Move], win: list[Move]
    ) -> tuple[str, Moment]:
        """Return the losing move's blame, and its moment. `history` is at the position before it.

        The better line is one that the player could have found, if such a line keeps the win.
        """
        made, is_hidden = [self._history.move_at(history.cursor)], bool(unknowns(self.position))
        blame, line = blame_for(coach, history, made), []
        if blame.kind == MISTAKE and is_hidden:
            line = line_instead(coach, history, made, blame.better)
        if not (line and self._keeps_win(line)):
            line = self._start_of_win(made, better, win)
        if blame.kind == MISTAKE:
            found = teaching("lost", coach, history, made, line)
        else:
            found = moment("lost", history, made, line)
        # Where the harm lies beyond the line's point, the whole win shows it.
        if not harm_of(self.position, made, line):
            found["cost"] = self._cost_in_win(made, line) or found["cost"]
        found["before"], found["after"] = scaled(chance_at(coach, history), 1000), 0
        found["is_hindsight"] = is_hidden and not is_about_best(coach, history, line)
        if found["is_hindsight"]:
            found["point"].append(message("point-keeps-win"))
        if is_hidden and (found["is_hindsight"] or blame.kind != MISTAKE):
            found["cost"].append(message("review-blame", blame=blame.kind))
        return blame.kind, found

    def _cost_in_win(self, made: list[Move], line: list[Move]) -> list[Message]:
        """Return a sentence on how the move spoils a win that begins with this line, or []."""
        end = after_line(self.position, line)
        win = line + short_win(self._kernel, end)[1]
        harm = harm_of(self.position, made, win)
        is_seen = harm and harm.stuck.play.move.card not in unseen_cards(self.position)
        return (
            cost_of(self.position, made, win) if harm and is_seen and harm.kind != INDIRECT else []
        )

    def _start_of_win(self, made: list[Move], better: list[Move], win: list[Move]) -> list[Move]:
        """Return a line that keeps the win, as far as its point, or else as far as `better`."""
        position = self.position
        lines = [win] + short_ways(self._kernel, disguised(position))
        found = to_its_point(position, made, lines, self._keeps_win)
        return found or win[: max(len(better), len(first_choice(position, win)))]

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
