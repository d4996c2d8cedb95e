"""Makes a puzzle of a position and a tempting move, and tests that the puzzle is fair.

A puzzle is fair if its answer is much better than the tempting move, whatever the hidden cards may
be. One that was right only by the luck of this deal would teach nothing.
"""

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.position import Position, after_line
from ...core.visible import as_far_as_seen, disguised, unseen_stock
from ...engine.kernel import Kernel
from ..choices import card_moves, first_choice
from ..harm import INDIRECT, harm_of
from ..hints.coach import Coach
from ..mistakes.blame import MISTAKE, blame_for, good_line, line_instead
from ..short_ways import HORIZON, short_ways, way_from
from .examples import habit_shown
from .goals import BETTER, CLEAR, FREE, KEEP, Puzzle, answer_to
from .winnable import GUESSES, has_one_way, winnable

# A fair answer is 30 points ahead of the tempting move. The rest is room for the guesses' noise.
_AHEAD = 0.45
_FIRST_LOOK = 12


def puzzle_at(coach: Coach, history: History, tempting: list[Move]) -> Puzzle | None:
    """Return the puzzle that the present position and a tempting move make, or None if no fair one.

    `tempting` must be one choice. If it makes no puzzle with a goal, but another move is clearly
    better on the cards seen, the puzzle is to find that move. If it is a single turn of the stock,
    the puzzle may be to find a good move that turning would pass by.
    """
    kernel, position = coach.kernel, history.position
    if (
        first_choice(position, tempting) != tempting
        or as_far_as_seen(position, tempting) != tempting
    ):
        return None
    puzzle = draft(kernel, position, tempting) if tempting[-1].card else None
    if puzzle and is_fair(kernel, position, puzzle):
        return puzzle
    blame, goal = blame_for(coach, history, tempting), BETTER
    if blame.kind == MISTAKE:
        line = line_instead(coach, history, tempting, blame.better)
    else:
        line = good_line(coach, history, []) if tempting == [DRAW] else []
        goal = FREE if position.reserve else CLEAR
    is_clear = goal == BETTER or (card_moves(line) <= HORIZON and () not in position.piles)
    habit = habit_shown(position, tempting, line) or ""
    return Puzzle(goal, habit, line, tempting) if line and is_clear else None


def draft(kernel: Kernel, position: Position, tempting: list[Move]) -> Puzzle | None:
    """Return a puzzle for this position and tempting move, not yet tested for fairness, or None.

    The whole stock must have been seen. There must be a short way to the goal before the tempting
    move, and none after it. One plain sentence must be able to say why, and the mistake must break
    one of the habits.
    """
    if unseen_stock(position):
        return None
    seen = disguised(position)
    line, end = way_from(kernel, seen), after_line(seen, tempting)
    harm = harm_of(seen, tempting, line)
    habit = harm and harm.kind != INDIRECT and habit_shown(seen, tempting, line)
    if not habit or end.reserve != seen.reserve or () in end.piles or way_from(kernel, end):
        return None
    goal = KEEP if has_one_way(kernel, seen) else FREE if seen.reserve else CLEAR
    return Puzzle(goal, habit, line, tempting)


def is_fair(kernel: Kernel, position: Position, puzzle: Puzzle) -> bool:
    """Return whether the answer wins far more often than the tempting move, in trials.

    It is also False if some other short way to the goal wins half as often as the answer, or less,
    since that way would be a trap.
    """
    seen = disguised(position)
    answer, tempted = [after_line(seen, it) for it in (answer_to(seen, puzzle), puzzle.tempting)]
    for guesses, ahead in ((_FIRST_LOOK, _AHEAD - 0.1), (GUESSES, _AHEAD)):
        best = winnable(kernel, seen, answer, guesses)[0]
        if best < ahead or best - winnable(kernel, seen, tempted, guesses)[1] < ahead:
            return False
    others = [] if puzzle.goal == KEEP else short_ways(kernel, seen)[1:]
    ends = [after_line(seen, line) for line in others]
    return all(winnable(kernel, seen, end, _FIRST_LOOK)[1] > best / 2 for end in ends)
