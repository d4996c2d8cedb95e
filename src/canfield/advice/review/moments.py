"""The moments of a game that mattered, each with what was played, its cost, and a better line.

The page and the library both list what is made here. A moment is one of these kinds:

- LOST: the move after which the game could no longer be won.
- MISTAKE: a move that clearly cut the chance of winning, judged on the cards seen.
- OVERLOOKED: a good move that was on offer for a pass or more, and never made.
- LUCK: new cards that clearly cut the chance.
- BEHIND: in a deal that cannot be won, where the most cards could last have gone up.
- ONWARD: the last position, in a game that can still be won.
"""

from typing import Literal, TypeAlias, TypedDict

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.notation import write_moves
from ...text.message import Message
from ..cost import cost_of, stranded_in
from ..hints.coach import Coach
from ..hints.reasons import steps_with_reasons
from ..mistakes.point import point_of
from ..practice.examples import habit_shown
from ..practice.puzzles import puzzle_at

MomentKind: TypeAlias = Literal["lost", "mistake", "overlooked", "luck", "behind", "onward"]


class Moment(TypedDict):
    """One moment of a review. Its lines start from the position after `at` moves."""

    kind: MomentKind
    at: int
    made: list[str]
    # The chance of winning before and after, in thousandths. None if the search for it ran out.
    before: int | None
    after: int | None
    # No win was left by then, though the player could not see that.
    was_lost: bool
    # Of the losing move: mistake, luck or unknown.
    blame: str | None
    # What the move cost, and whose fault that was.
    cost: list[Message]
    # The better line as far as its point, a sentence for each of its steps, and what it gains.
    better: list[str]
    steps: list[Message]
    point: list[Message]
    # The line was chosen with the hidden cards in view.
    is_hindsight: bool
    # The habit that the better line is an example of, if any.
    habit: str | None
    # The move that makes a fair puzzle of this position, or an empty list if none does.
    puzzle: list[str]


def moment(kind: MomentKind, history: History, made: list[Move], better: list[Move]) -> Moment:
    """Return a moment at the history's present position, with no chances, habit or puzzle yet."""
    position = history.position
    cost = cost_of(position, made, better) if made and better else []
    return {
        "kind": kind,
        "at": history.cursor,
        "made": write_moves(made),
        "before": None,
        "after": None,
        "was_lost": False,
        "blame": None,
        "cost": cost,
        "better": write_moves(better),
        "steps": steps_with_reasons(position, better, stranded_in(cost)),
        "point": point_of(position, better),
        "is_hindsight": False,
        "habit": None,
        "puzzle": [],
    }


def teaching(
    kind: MomentKind, coach: Coach, history: History, made: list[Move], better: list[Move]
) -> Moment:
    """Return a moment that was the player's fault, with its habit and any puzzle that it makes."""
    found, tempting = moment(kind, history, made, better), made or [DRAW]
    found["habit"] = habit_shown(history.position, made, better)
    found["puzzle"] = write_moves(tempting) if puzzle_at(coach, history, tempting) else []
    return found
