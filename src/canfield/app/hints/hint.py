"""Hint: asking for a move and pointing it out, and showing the rest of its plan."""

from typing import TypedDict

from ...advice.choices import first_choice
from ...core.notation import read_moves
from ..games.attempt import Attempt
from ..page.controller import Mode, Page
from ..page.effects import Effects, Text
from ..page.intents import intent, play_in
from ..page.jobs import Job, Topic, ask
from ..page.playback import Walkthrough
from ..review.second_try import SecondTry
from .guide import ADVICE, Guide, only_words
from .lesson import Lesson


class HintAnswer(TypedDict):
    """A worker's hint: the moves that it plans, and the reason for the first of them."""

    # Empty if no move is of any use.
    plan: list[str]
    reason: Text
    # The plan goes all the way to a win.
    wins: bool


HINT_TOPIC: Topic[[], HintAnswer] = Topic("hint", "thinking")
NEXT_PLAN_TOPIC: Topic[[list[str]], None] = Topic("next_plan", "none")


def saved_guide(table: Attempt) -> Guide | None:
    """Return the guide that is saved with a game, for Try again or the lesson, or else None."""
    if table.retry:
        return SecondTry(table.history, table.retry)
    return Lesson(table.history) if table.is_lesson and not table.game.won else None


def give_hint(game: Mode) -> Job:
    """Ask a worker for a hint on the game in play, point it out, and count that as help."""
    page, table, before = game.page, game.page.table, game.guide
    found = yield from ask(HINT_TOPIC, table.game)
    page.note_help(table.key)
    plan = read_moves(found["plan"])
    if not plan:
        game.guide = None
        yield ADVICE(only_words(found["reason"]))
        return
    armed_at = before.armed_at if before and before.is_hint else page.now
    guide = game.guide = Guide(table.history, plan, found["reason"], armed_at)
    guide.is_hint = True
    if plan != first_choice(table.history.position, plan):
        guide.actions.append("show_plan")
    if found["wins"] and not table.line.can_finish:
        guide.actions.append("play_out")
    yield ADVICE(guide.advice(table.history))
    if not found["wins"]:
        yield page.background.run(_plan_ahead(table, found["plan"]))


def _plan_ahead(table: Attempt, plan: list[str]) -> Job:
    """Have a worker work out the next plan while this one is played, since that is the slow one."""
    yield from ask(NEXT_PLAN_TOPIC, table.game, plan)


@intent
def hint(page: Page) -> Effects:
    """Press Hint in whichever mode is on show."""
    return page.mode.hint()


@intent
def dismiss(page: Page) -> Effects:
    """Press Escape, or Close on a caption, in whichever mode is on show."""
    return page.mode.dismiss()


@play_in(Mode)
def show_plan(mode: Mode) -> Effects:
    """Open a walkthrough of the rest of the hint's plan, at its second move."""
    page, plan = (
        mode.page,
        mode.guide.rest(mode.history) if mode.guide and mode.guide.is_hint else [],
    )
    if not plan:
        return []
    walkthrough = Walkthrough(page, page.table, mode.history.cursor, plan)
    page.push(walkthrough)
    return walkthrough.step(1)
