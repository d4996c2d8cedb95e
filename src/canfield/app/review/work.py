"""What a worker does for Review, Explore and Try again."""

from ...advice.chances.options import chance_at
from ...advice.chances.percentages import scaled, unscaled
from ...advice.mistakes.blame import chances_around
from ...advice.proofs import short_win
from ...advice.review.analysis import Analysis, Report
from ...advice.review.findings import Findings, findings
from ...advice.review.stops import choices_made
from ...core.notation import read_moves, write_moves
from ...core.position import after_line
from ...engine.verdicts import WINNABLE
from ..page.workbench import Workbench, answers
from .explore import EXPLORE_TOPIC, Assessment
from .handlers import CHOICE_TOPIC, FINDINGS_TOPIC, LATE_CHOICE_TOPIC, REPORT_TOPIC
from .second_try import WIN_TOPIC, WayToWin


@answers(REPORT_TOPIC)
def make_report(bench: Workbench) -> Report:
    """Return where the game was lost, why, and what would have been better."""
    return Analysis(bench.kernel, bench.history).report(bench.coach.fresh())


@answers(CHOICE_TOPIC)
@answers(LATE_CHOICE_TOPIC)
def judge_choice(bench: Workbench, at: int, made: list[str]) -> list[int | None]:
    """Return the chances in thousandths on either side of the choice made after `at` moves."""
    both = chances_around(bench.coach.fresh(), bench.history.forked(at, []), read_moves(made))
    return [scaled(chance, 1000) for chance in both]


@answers(FINDINGS_TOPIC)
def find_moments(bench: Workbench, chances: list[list[int | None]], report: Report) -> Findings:
    """Return the moments that mattered besides the losing move, given every stop's chances."""
    curve = {
        at: (unscaled(pair[0], 1000), unscaled(pair[1], 1000))
        for (at, _), pair in zip(choices_made(bench.history), chances)
    }
    return findings(bench.coach.fresh(), bench.history, curve, report)


@answers(WIN_TOPIC)
def find_win(bench: Workbench, at: int, first: list[str]) -> WayToWin:
    """Return a short win from the position after `at` moves, beginning with `first` if that can."""
    position = bench.history.position_at(at)
    for start in [first, []] if first else [first]:
        verdict, win = short_win(bench.kernel, after_line(position, read_moves(start)))
        if verdict == WINNABLE:
            return {"verdict": verdict, "line": start + write_moves(win)}
    return {"verdict": verdict, "line": []}


@answers(EXPLORE_TOPIC)
def assess(bench: Workbench, moves: list[str]) -> Assessment:
    """Return the chance, a short search's verdict, and the hint after these moves from the deal."""
    bench.set_game(bench.cards, bench.rules, moves)
    history, coach = bench.history, bench.coach.fresh()
    plan, reason, _, _ = coach.hint(history)
    return {
        "chance": scaled(chance_at(coach, history), 1000),
        "verdict": coach.searches.short(history.position).verdict,
        "plan": write_moves(plan),
        "reason": reason,
    }
