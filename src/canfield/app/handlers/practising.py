"""Choosing the next puzzle, and putting it on the table."""

from collections.abc import Callable

from ...advice.practice.habits import habits_in
from ...core.errors import CanfieldError
from ...core.game import game_after
from ...core.links import Link, read_link
from ...core.notation import read_moves
from ...core.position import after_line
from ...core.rules import STANDARD, Rules
from ...text.message import message
from ..coach.exercise import Exercise
from ..coach.review import Review
from ..coach.thinking import Posed
from ..coach.topics import NEW_PUZZLE, NEXT_PUZZLE, PUZZLE, Topic
from ..controller import Controller
from ..games.attempt import Attempt, random_number
from ..games.keys import log_key
from ..intents import intent
from ..protocol import Reply
from ..stats.practice import MISSED
from ..storage.practice import key_of
from .solving import mark


@intent
def practise(controller: Controller) -> Reply:
    """From Review, in the habit on show. Otherwise the player's own puzzles come first.

    One that is skipped is missed.
    """
    playback = controller.playback
    if controller.questions.awaits(NEW_PUZZLE) or controller.questions.awaits(PUZZLE):
        return {}
    if controller.exercise:
        mark(controller, controller.exercise, MISSED)
    focus, rules = None, controller.position.rules
    if isinstance(playback, (Exercise, Review)):
        focus = playback.focus
    draw = rules.draw if habits_in(rules) else STANDARD.draw
    due = [] if focus else controller.store.progress.due(controller.now)
    return _first_of(controller, due, draw, focus)


def _first_of(controller: Controller, due: list[str], draw: int, focus: str | None) -> Reply:
    """An own puzzle that is damaged, or that this release finds unfair, is passed over."""

    def otherwise() -> Reply:
        return _first_of(controller, due[1:], draw, focus)

    def heard(found: tuple[str, Posed]) -> Reply:
        link = read_link(found[0])
        return _begin(controller, link, _attempt_at(link), found[1], focus)

    exercise = controller.exercise
    if due:
        try:
            return _ask_linked(controller, read_link(due[0]), otherwise)
        except CanfieldError:
            return otherwise()
    if exercise and exercise.following:
        return heard(exercise.following)
    return _ask_new(controller, NEW_PUZZLE, draw, focus, heard)


def _ask_new(
    controller: Controller,
    topic: Topic[[int, int, list[str], int], tuple[str, Posed]],
    draw: int,
    focus: str | None,
    hear: Callable[[tuple[str, Posed]], Reply],
) -> Reply:
    progress, seed = controller.store.progress, controller.seed
    usual = habits_in(Rules(draw=draw))
    habits = [focus] if focus else [progress.next_habit(usual, seed)] + list(usual)
    game, first = controller.table.game, random_number(seed)
    return controller.questions.ask(topic, game, hear, draw, first, habits, progress.level)


def open_puzzle(controller: Controller, link: Link) -> Reply:
    def refused() -> Reply:
        return {"notice": [message("link-refused"), message("fault-no-puzzle")]}

    return _ask_linked(controller, link, refused)


def _ask_linked(controller: Controller, link: Link, otherwise: Callable[[], Reply]) -> Reply:
    def heard(posed: Posed | None) -> Reply:
        if not posed:
            return otherwise()
        # The player's own game of this deal may be still to come, with these moves in mind.
        controller.note_help(log_key(" ".join(link.cards), link.rules))
        return _begin(controller, link, attempt, posed, None)

    if not (link.puzzle and link.cards and habits_in(link.rules)):
        raise CanfieldError(message("fault-no-puzzle"))
    attempt = _attempt_at(link)
    # An illegal move is refused here, and never reaches the worker.
    after_line(attempt.game.position, read_moves(link.puzzle))
    return controller.questions.ask(PUZZLE, attempt.game, heard, link.puzzle)


def _attempt_at(link: Link) -> Attempt:
    return Attempt(game_after(" ".join(link.cards), link.rules, link.moves))


def _begin(
    controller: Controller, link: Link, attempt: Attempt, posed: Posed, focus: str | None
) -> Reply:
    before, own = controller.playback, dict(controller.store.progress.own)
    exercise = Exercise(link, attempt, posed, is_own=key_of(link) in own)
    exercise.focus = focus
    exercise.behind = before if isinstance(before, Review) else before and before.behind
    if not exercise.behind:
        controller.questions.cancel()
    controller.playback, controller.guide, controller.is_turning = exercise, None, False

    def heard(found: tuple[str, Posed]) -> Reply:
        exercise.following = found
        return {}

    ahead = _ask_new(controller, NEXT_PUZZLE, link.rules.draw, focus, heard)
    return controller.shown() | ahead
