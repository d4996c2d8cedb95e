"""Makes a puzzle of a position and a tempting move, and tests that the puzzle is fair.

A puzzle is fair if its answer is much better than the tempting move, whatever the hidden cards may
be. One that was right only by the luck of this deal would teach nothing.
"""

from ...core.move import Move
from ...core.position import Position, after_line
from ...engine.kernel import Kernel
from ..choices import first_choice
from ..harm import INDIRECT, harm_of
from ..visible import disguised, unseen_stock
from .goals import CLEAR, FREE, KEEP, Puzzle, answer_to
from .habits import habit_broken
from .ways import GUESSES, has_one_way, short_ways, way_from, winnable

# A fair answer is 30 points ahead of the tempting move. The rest is room for the guesses' noise.
_AHEAD = 0.45
_FIRST_LOOK = 12


def puzzle_at(kernel: Kernel, position: Position, tempting: list[Move]) -> Puzzle | None:
    """Return the puzzle that this position and tempting move make, or None if no fair one.

    `tempting` must be a single card move, after any turns of the stock that lead to it.
    """
    is_choice = tempting[-1].card and first_choice(position, tempting) == tempting
    puzzle = draft(kernel, position, tempting) if is_choice else None
    return puzzle if puzzle and is_fair(kernel, position, puzzle) else None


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
    habit = harm and harm.kind != INDIRECT and habit_broken(seen, tempting, line)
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
