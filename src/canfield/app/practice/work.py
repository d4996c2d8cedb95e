"""What a worker does to find puzzles and to judge tries at them."""

from ...advice.practice.difficulty import rating_of
from ...advice.practice.finding import link_to, nearest_puzzle
from ...advice.practice.goals import Puzzle
from ...advice.practice.judging import judged
from ...advice.practice.puzzles import puzzle_at
from ...core.notation import read_moves, write_moves
from ...core.position import Position
from ...core.rules import Rules
from ...core.visible import disguised
from ..page.workbench import Workbench, answers
from .choosing import NEW_PUZZLE_TOPIC, NEXT_PUZZLE_TOPIC, PUZZLE_TOPIC
from .puzzle_mode import JUDGE_TOPIC, TryAnswer, WrittenPuzzle, read_puzzle


@answers(NEW_PUZZLE_TOPIC)
@answers(NEXT_PUZZLE_TOPIC)
def find_puzzle(
    bench: Workbench, draw: int, first: int, habits: list[str], rating: int
) -> tuple[str, WrittenPuzzle]:
    """Return a new puzzle's link and the puzzle, as near to these habits and rating as is found."""
    found = nearest_puzzle(bench.kernel, Rules(draw=draw), first, habits, rating)
    return link_to(found), _written(found.position, found.puzzle)


@answers(PUZZLE_TOPIC)
def check_puzzle(bench: Workbench, tempting: list[str]) -> WrittenPuzzle | None:
    """Return the puzzle that a tempting move makes of the position, or None if it is not fair."""
    found = puzzle_at(bench.coach.fresh(), bench.history, read_moves(tempting))
    return _written(bench.history.position, found) if found else None


@answers(JUDGE_TOPIC)
def judge_try(bench: Workbench, written: WrittenPuzzle, moves: list[str]) -> TryAnswer:
    """Return whether the moves tried at a puzzle are right, wrong or on the way, and why."""
    found = judged(bench.coach.fresh(), bench.history, read_puzzle(written), read_moves(moves))
    kind, text, sound, line, harm = found
    return {"kind": kind, "text": text, "sound": sound, "line": write_moves(line), "harm": harm}


def _written(position: Position, puzzle: Puzzle) -> WrittenPuzzle:
    """Return a puzzle in the form that crosses to the page as JSON, with its rating."""
    rating = rating_of(disguised(position), puzzle)
    return puzzle.goal, puzzle.habit, write_moves(puzzle.line), write_moves(puzzle.tempting), rating
