"""Trying a puzzle: its moves, and what Hint and Undo do there."""

from ...advice.practice.goals import ON_THE_WAY, RIGHT, WRONG
from ...core.move import Move
from ...core.notation import write_moves
from ..coach.exercise import Exercise
from ..coach.thinking import Judged
from ..coach.topics import JUDGE
from ..controller import Controller
from ..intents import intent
from ..protocol import Reply
from ..stats.practice import MISSED, SOLVED, Mark, Progress
from ..storage.practice import key_of
from .hinting import READING_MS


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
        # A look through the stock can do harm, and must be taken back, but it is not a try.
        if exercise.moves[-1].card:
            mark(controller, exercise, SOLVED if exercise.state == RIGHT else MISSED)
        return controller.shown()

    if not moves:
        return controller.shown()
    ask = controller.questions.ask
    return controller.shown() | ask(JUDGE, exercise.game, heard, exercise.posed, moves)


def mark(controller: Controller, exercise: Exercise, outcome: str) -> None:
    if not exercise.is_marked:
        made = Mark(controller.now, key_of(exercise.link), exercise.puzzle.habit, outcome)
        controller.store.add_progress(Progress([made], []))
    exercise.is_marked = True


@intent
def try_again(controller: Controller) -> Reply:
    """Go back to the puzzle's start. Moves that did no harm may still have made the way longer."""
    if not controller.exercise:
        return {}
    controller.exercise.go_back(0)
    return controller.shown()


def instead_of(controller: Controller, exercise: Exercise, kind: str) -> Reply:
    """After a wrong try, a tap on any card is Try again."""
    if kind == "hint":
        return _hint(controller, exercise)
    if exercise.state == WRONG and kind in ("tap", "draw", "activate"):
        return try_again(controller)
    if kind == "undo":
        exercise.take_back()
        return _changed(controller, exercise)
    return {}


def _hint(controller: Controller, exercise: Exercise) -> Reply:
    """It shows the next move, and the puzzle counts as missed. Pressed again, it makes it."""
    if exercise.state == RIGHT or not (exercise.takes_moves or exercise.state == WRONG):
        return {}
    if exercise.hinted_at and exercise.state == ON_THE_WAY and exercise.next_choice:
        is_read = abs(controller.now - exercise.hinted_at) >= READING_MS
        return try_moves(controller, exercise, exercise.next_choice) if is_read else {}
    mark(controller, exercise, MISSED)
    if exercise.state == WRONG:
        exercise.take_back()
    if not exercise.next_choice:
        exercise.go_back(0)
    exercise.hinted_at = controller.now
    return _changed(controller, exercise)
