"""What a worker does for Review."""

from ...advice.hints.reasons import reason_for
from ...advice.practice.mistakes import teaching, way_to_reserve
from ...advice.review.analysis import Analysis, Report, TurningPoint
from ...advice.review.blame import MISTAKE, chances_around, is_mistake
from ...advice.visible import disguised
from ...core.move import Move
from ...core.notation import read_moves, write_moves
from ...core.position import Position
from ..hints.percentages import scaled
from ..page.workbench import Workbench, answers
from .handlers import CHOICE_TOPIC, REPORT_TOPIC, TURNING_POINT_TOPIC
from .moments import ChoiceAnswer, Takeaway


@answers(TURNING_POINT_TOPIC)
def find_turning_point(bench: Workbench) -> TurningPoint:
    """Return where the game was lost, with no reasons yet."""
    return _analysis(bench).turning_point()


@answers(REPORT_TOPIC)
def make_report(bench: Workbench) -> tuple[Report, Takeaway | None]:
    """Return the report on the game and, if its losing move was a mistake, what that teaches."""
    analysis = _analysis(bench)
    report = analysis.report(bench.coach.fresh())
    if not (analysis.losing and report["blame"] == MISTAKE):
        return report, None
    return report, _takeaway(bench, analysis.position, [analysis.losing], read_moves(report["win"]))


@answers(CHOICE_TOPIC)
def judge_choice(bench: Workbench, at: int, made: list[str]) -> ChoiceAnswer:
    """Return the chances around the choice made after `at` moves, and a better plan if it erred."""
    history, coach = bench.history.forked(at, []), bench.coach
    both = chances_around(coach, history, read_moves(made))
    chances = [scaled(chance, 1000) for chance in both]
    plan = coach.plan(history) if is_mistake(*both) else []
    if not plan:
        return {"chances": chances, "plan": [], "reason": [], "takeaway": None}
    return {
        "chances": chances,
        "plan": write_moves(plan),
        "reason": reason_for(disguised(history.position), plan, coach.estimate)[0],
        "takeaway": _takeaway(bench, history.position, read_moves(made), plan),
    }


def _analysis(bench: Workbench) -> Analysis:
    """Return the analysis of the game, from the cache if this very game was analysed lately."""
    game = bench.cards, bench.rules, bench.history.written[:]
    return bench.recent.answer(_analyse, bench, game)


def _analyse(bench: Workbench, _game: object) -> Analysis:
    """Return a new analysis of the game. `_game` is given only to be the cache's key."""
    return Analysis(bench.kernel, bench.history)


def _takeaway(
    bench: Workbench, position: Position, made: list[Move], better: list[Move]
) -> Takeaway:
    """Return what a mistake teaches: its habit, whether it is a puzzle, and the better way."""
    habit, is_puzzle = teaching(bench.kernel, position, made, better)
    return {"way": way_to_reserve(position, better), "habit": habit, "is_puzzle": is_puzzle}
