"""The work behind each topic. What it is given, and what it finds, crosses as JSON."""

from typing import NotRequired, TypeAlias, TypedDict

from ...advice.chances.options import estimate_after, estimate_at, sensible_moves
from ...advice.chances.ranking import Outcome
from ...advice.dead_ends import is_dead_end
from ...advice.deals.grader import appraised
from ...advice.deals.winnable import daily_deal, graded_deal
from ...advice.finish_offer import finish_from
from ...advice.hints.reasons import reason_for
from ...advice.practice.finding import link_to, nearest_puzzle
from ...advice.practice.goals import Puzzle
from ...advice.practice.judging import judged
from ...advice.practice.mistakes import teaching, way_to_reserve
from ...advice.practice.puzzles import puzzle_at
from ...advice.review.blame import better_ways, blame_for, way_to_win, weighed
from ...advice.review.most_up import fell_behind, way_to_most
from ...advice.review.timeline import is_mistake
from ...advice.visible import disguised
from ...core.move import Move
from ...core.notation import read_moves, write_moves
from ...core.places import FOUNDATION
from ...core.position import Position, after_line
from ...core.rules import Rules, rules_from
from ...engine.search import NODES, Search
from ...engine.shortening import par_for, shortened
from ...text.message import Message, message
from ..protocol import Text
from ..storage.records import RuleValues
from .desk import Desk

# Nobody waits for a grade, but a hint may be waiting behind it.
_GRADING_NODES = 1_000_000


# A chance in thousandths, as every one that crosses is, and the cards up to expect in tenths.
# Either is None if the search for it ran out.
Figures: TypeAlias = tuple[int | None, int | None]


class Prospect(TypedDict):
    # What Finish game would play, if it is on offer.
    win: list[str]
    dead_end: bool
    # At a dead end, if the deal cannot be won.
    most_up: int | None
    # If Finish game was on offer and no win is found now, the verdict: unwinnable or unknown.
    withdrawn: str | None


class Planned(TypedDict):
    plan: list[str]
    reason: Text
    wins: bool


class Listed(TypedDict):
    figures: Figures
    options: list[list[str]]
    hinted: list[str]


class Behind(TypedDict):
    """For a deal that cannot be won: what it allows, where that was last in reach, and the way.

    There is no way if the game got that far, or if the most that can go up is not proved.
    """

    told: Message
    at: int
    cost: Text
    way: Text
    line: list[str]


class Taught(TypedDict):
    """By a mistake: how the better line frees the reserve's card, and any habit that was broken."""

    way: Text
    habit: str | None
    is_puzzle: bool


class Finding(TypedDict):
    # The place in the line that it is about, and whether the move made there lost the game.
    at: int
    lost: bool
    # The first place that is proved lost.
    lost_from: int | None
    # These come later: what to play instead, a win, and how many of its moves are the better line.
    reason: NotRequired[Text]
    ways: NotRequired[list[tuple[Message, list[str]]]]
    win: NotRequired[list[str]]
    better: NotRequired[int]
    behind: NotRequired[Behind]
    taught: NotRequired[Taught]


class Weighed(TypedDict):
    # At a stop, and after the choice that was made there.
    chances: list[int | None]
    # If that was a mistake, the hint's.
    plan: list[str]
    reason: Text
    taught: NotRequired[Taught]


# A puzzle's goal, habit and line.
Posed: TypeAlias = tuple[str, str, list[str]]


class Judged(TypedDict):
    kind: str
    text: Text
    sound: int
    line: list[str]
    harm: int


def _posed(puzzle: Puzzle) -> Posed:
    return puzzle.goal, puzzle.habit, write_moves(puzzle.line)


def _figures(outcome: Outcome) -> Figures:
    return _scaled(outcome.chance, 1000), _scaled(outcome.cards_up, 10)


def _scaled(figure: float | None, by: int) -> int | None:
    return None if figure is None else round(by * figure)


class Thinker(Desk):
    def outlook(self, was_offered: bool) -> Prospect:
        searches, position = self.coach.searches, self.history.position
        win = write_moves(finish_from(searches, position, was_offered))
        withdrawn = searches.full(position).verdict if was_offered and not win else None
        dead_end = not win and is_dead_end(self.kernel, position)
        most_up = self.appraisal()[1] if dead_end else None
        return {"win": win, "dead_end": dead_end, "most_up": most_up, "withdrawn": withdrawn}

    def finish(self, was_offered: bool) -> Prospect:
        found = self.outlook(was_offered)
        if found["win"]:
            win = shortened(self.kernel, self.history.position, read_moves(found["win"]))
            found["win"] = write_moves(win)
        return found

    def hint(self) -> Planned:
        plan, reason, _, _ = self.coach.hint(self.history)
        rising = len([move for move in plan if move.to is FOUNDATION])
        wins = self.history.position.cards_up + rising == 52
        return {"plan": write_moves(plan), "reason": reason, "wins": wins}

    def next_plan(self, plan: list[str]) -> None:
        end = after_line(self.history.position, read_moves(plan))
        if self.coach.is_quick_at(end):
            self.coach.plan_at(end)

    def chances(self) -> Listed:
        options, hinted = sensible_moves(self.coach, self.history)
        return {
            "figures": _figures(estimate_at(self.coach, self.history)),
            "options": [write_moves(moves) for moves in options],
            "hinted": write_moves(hinted),
        }

    def option(self, moves: list[str]) -> Figures:
        return _figures(estimate_after(self.coach, self.history, read_moves(moves)))

    def verdict(self) -> str:
        return Search(self.kernel, NODES).decide(self.history.position)[0]

    def turning_point(self) -> Finding:
        found = self.findings()
        return {"at": found.winnable or 0, "lost": bool(found.losing), "lost_from": found.lost}

    def explanation(self) -> Finding:
        found, finding = self.findings(), self.turning_point()
        found.go_deeper()
        reason, ways = found.reason(), []
        if found.losing:
            blame = blame_for(self.coach.fresh(), self.history, finding["at"])
            reason.append(message("review-blame", blame=blame.kind))
            ways = better_ways(blame, found.position, found.win)
            if blame.kind == "mistake":
                made = [self.history.move_at(finding["at"])]
                finding["taught"] = self._taught(found.position, made, found.win)
        elif found.win:
            reason.append(way_to_win(found.position, found.win))
        elif short := found.shortfall:
            finding["behind"] = {
                "told": short.told,
                "at": short.at,
                "cost": fell_behind(short),
                "way": way_to_most(self.history.position_at(short.at), short),
                "line": write_moves(short.line) if short.proved else [],
            }
        return finding | {
            "reason": reason,
            "ways": [(told, write_moves(line)) for told, line in ways],
            "win": write_moves(found.win),
            "better": len(found.better),
        }

    def stop(self, at: int, made: list[str]) -> Weighed:
        history, coach = self.history.forked(at, []), self.coach
        both = weighed(coach, history, read_moves(made))
        chances = [_scaled(chance, 1000) for chance in both]
        plan = coach.plan(history) if is_mistake(*both) else []
        if not plan:
            return {"chances": chances, "plan": [], "reason": []}
        return {
            "chances": chances,
            "plan": write_moves(plan),
            "reason": reason_for(disguised(history.position), plan, coach.estimate)[0],
            "taught": self._taught(history.position, read_moves(made), plan),
        }

    def _taught(self, position: Position, made: list[Move], better: list[Move]) -> Taught:
        habit, is_puzzle = teaching(self.kernel, position, made, better)
        return {"way": way_to_reserve(position, better), "habit": habit, "is_puzzle": is_puzzle}

    def new_puzzle(self, draw: int, first: int, habits: list[str], level: int) -> tuple[str, Posed]:
        """With its link."""
        found = nearest_puzzle(self.kernel, Rules(draw=draw), first, habits, level)
        return link_to(found), _posed(found.puzzle)

    def puzzle(self, tempting: list[str]) -> Posed | None:
        found = puzzle_at(self.kernel, self.history.position, read_moves(tempting))
        return _posed(found) if found else None

    def judge(self, posed: Posed, moves: list[str]) -> Judged:
        puzzle = Puzzle(posed[0], posed[1], read_moves(posed[2]), [])
        found = judged(self.kernel, self.history.position, puzzle, read_moves(moves))
        kind, text, sound, line, harm = found
        return {"kind": kind, "text": text, "sound": sound, "line": write_moves(line), "harm": harm}

    def deal(self, rules: RuleValues, first: int, grade: str) -> tuple[int, str] | None:
        return graded_deal(self.kernel, rules_from(rules), first, grade)

    def daily(self, date: str, draw: int) -> int | None:
        return daily_deal(self.kernel, Rules(draw=draw), date)

    def appraisal(self) -> tuple[str, int | None]:
        deal = self.history.position_at(0)
        return self.recent.answer(appraised, self.kernel, deal, _GRADING_NODES)

    def par(self) -> int:
        history = self.history
        return par_for(
            self.kernel, history.position_at(0), history.moves_between(0, history.cursor)
        )
