"""Trying a puzzle: its moves, and what Hint and Undo do there."""

from ...advice.practice.goals import ON_THE_WAY, RIGHT, WRONG
from ...core.move import Move
from ...core.notation import write_moves
from ..coach.exercise import Exercise
from ..coach.thinking import Judged
from ..coach.topics import JUDGE
from ..controller import Controller
from ..protocol import Reply
from ..stats.practice import MISSED, SOLVED, Mark, Progress
from ..storage.practice import key_of


def try_moves(controller: Controller, exercise: Exercise, moves: list[Move]) -> Reply:
    said = exercise.make(moves)
    return _changed(controller, exercise) | {"say": said}


def _changed(controller: Controller, exercise: Exercise) -> Reply:
    moves = write_moves(exercise.moves)

    def heard(verdict: Judged) -> Reply:
        if controller.exercise is not exercise or write_moves(exercise.moves) != moves:
            return {}
        exercise.take(verdict)
        if exercise.state == ON_THE_WAY:
            return {"advice": exercise.advice()}
        _mark(controller, exercise, SOLVED if exercise.state == RIGHT else MISSED)
        return controller.shown()

    if not moves:
        return controller.shown()
    ask = controller.questions.ask
    return controller.shown() | ask(JUDGE, exercise.game, heard, exercise.posed, moves)


def _mark(controller: Controller, exercise: Exercise, outcome: str) -> None:
    if not exercise.is_marked:
        mark = Mark(controller.now, key_of(exercise.link), exercise.puzzle.habit, outcome)
        controller.store.add_progress(Progress([mark], []))
    exercise.is_marked = True


def instead_of(controller: Controller, exercise: Exercise, kind: str) -> Reply:
    """After a wrong try, a tap on any card is Try again."""
    if kind == "hint":
        return _hint(controller, exercise)
    if kind == "restart":
        exercise.go_back(0)
    elif kind == "undo" or (exercise.state == WRONG and kind in ("tap", "draw", "activate")):
        exercise.take_back()
    else:
        return {}
    return _changed(controller, exercise)


def _hint(controller: Controller, exercise: Exercise) -> Reply:
    """It shows the next move, and the puzzle counts as missed. It never makes one."""
    if exercise.state == RIGHT or not (exercise.takes_moves or exercise.state == WRONG):
        return {}
    _mark(controller, exercise, MISSED)
    if exercise.state == WRONG:
        exercise.take_back()
    if not exercise.next_choice:
        exercise.go_back(0)
    exercise.is_hinted = True
    return _changed(controller, exercise)
