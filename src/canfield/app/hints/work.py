"""What a worker does for Hint, Chances and "Can I still win?"."""

from ...advice.chances.options import estimate_after, estimate_at, sensible_moves
from ...advice.chances.percentages import scaled
from ...advice.chances.ranking import Outcome
from ...advice.cost import cost_of
from ...core.notation import read_moves, write_moves
from ...core.places import FOUNDATION
from ...core.position import after_line
from ...core.visible import as_far_as_seen, disguised
from ...engine.search import NODES, Search
from ..page.effects import Text
from ..page.workbench import Workbench, answers
from .chances import CHANCES_TOPIC, COSTS_TOPIC, OPTION_TOPIC, ChancesAnswer, Figures
from .hint import HINT_TOPIC, NEXT_PLAN_TOPIC, HintAnswer
from .verdict import VERDICT_TOPIC


@answers(HINT_TOPIC)
def find_hint(bench: Workbench) -> HintAnswer:
    """Return the hint's plan, the reason for its first move, and whether it ends in a win."""
    plan, reason, _, _ = bench.coach.hint(bench.history)
    rising = len([move for move in plan if move.to is FOUNDATION])
    wins = bench.history.position.cards_up + rising == 52
    return {"plan": write_moves(plan), "reason": reason, "wins": wins}


@answers(NEXT_PLAN_TOPIC)
def prepare_next_plan(bench: Workbench, plan: list[str]) -> None:
    """Work out the plan that follows this one and cache it, unless that needs a long search."""
    end = after_line(bench.history.position, read_moves(plan))
    if bench.coach.is_quick_at(end):
        bench.coach.plan_at(end)


@answers(CHANCES_TOPIC)
def estimate_position(bench: Workbench) -> ChancesAnswer:
    """Return the position's chance and cards up to expect, and the moves worth weighing."""
    options, hinted = sensible_moves(bench.coach, bench.history)
    return {
        "figures": _figures(estimate_at(bench.coach, bench.history)),
        "options": [write_moves(moves) for moves in options],
        "hinted": write_moves(hinted),
    }


@answers(OPTION_TOPIC)
def estimate_option(bench: Workbench, moves: list[str]) -> Figures:
    """Return the chance of winning, and the cards up to expect, after these moves."""
    return _figures(estimate_after(bench.coach, bench.history, read_moves(moves)))


@answers(COSTS_TOPIC)
def find_costs(bench: Workbench, best: list[str], worse: list[list[str]]) -> list[Text]:
    """Return what each worse choice costs, against the best one and the hints that follow it."""
    history, first = bench.history, read_moves(best)
    seen, line = disguised(history.position), bench.coach.plan(history)
    if line[: len(first)] != first:
        line = as_far_as_seen(seen, first + bench.coach.plan(history.forked(history.cursor, first)))
    return [cost_of(seen, read_moves(moves), line) for moves in worse]


@answers(VERDICT_TOPIC)
def decide(bench: Workbench) -> str:
    """Return "winnable", "unwinnable" or "unknown" for the position, seeing every card."""
    return Search(bench.kernel, NODES).decide(bench.history.position)[0]


def _figures(outcome: Outcome) -> Figures:
    """Return an outcome as whole numbers: the chance in thousandths, the cards up in tenths."""
    return scaled(outcome.chance, 1000), scaled(outcome.cards_up, 10)
