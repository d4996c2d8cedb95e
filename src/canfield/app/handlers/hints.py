"""Hint: showing a move, making it, and showing the rest of its plan."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.choices import first_choice
from ...core.notation import read_move, write_moves
from .. import speech
from ..guide import Hinted
from ..playback.walkthrough import Walkthrough

if TYPE_CHECKING:
    from ...core.move import Move
    from ..controller import Controller
    from ..protocol import Answer, Plain, Reply


def hint(controller: Controller, intent: Plain) -> Reply:
    guide = controller.guide
    line = guide.rest(controller.table.history) if guide and guide.is_armed else []
    if line:
        return _make(controller, first_choice(line))
    return {} if controller.advice.awaits("hint") else ask_hint(controller)


def ask_hint(controller: Controller) -> Reply:
    table = controller.table

    def heard(given: Answer) -> Reply:
        controller.note_help(table.key)
        plan = [read_move(text) for text in given["moves"]]
        if not plan:
            controller.guide = None
            return {"advice": {"text": given["reason"], "marks": [], "actions": []}}
        guide = controller.guide = Hinted(table.history, plan, given["reason"])
        if plan != first_choice(plan):
            guide.actions.append("show_plan")
        reply: Reply = {"advice": guide.advice(table.history)}
        if given["wins"]:
            guide.actions += [] if table.can_finish else ["play_out"]
            return reply
        # The next plan is the slow one, and can be worked out while this one is played.
        question = controller.advice.ask_about("next_plan", table.game, lambda _: {})
        question["line"] = " ".join(given["moves"])
        return reply | {"questions": [question]}

    return {"questions": [controller.advice.ask_about("hint", table.game, heard)]}


def _make(controller: Controller, choice: list[Move]) -> Reply:
    history = controller.table.history
    controller.table.play_as_one(write_moves(choice))
    before = history.position_at(history.cursor - 1)
    return controller.moved() | {"say": speech.announcement(before, choice[-1], history.position)}


def show_plan(controller: Controller, intent: Plain) -> Reply:
    table = controller.table
    plan = controller.guide.rest(table.history) if controller.guide else []
    if not plan:
        return {}
    controller.advice.forget()
    controller.playback = Walkthrough(table, table.history.cursor, plan)
    controller.playback.go_to(1)
    return controller.shown()


def dismiss(controller: Controller, intent: Plain) -> Reply:
    """Put away whatever advice is up."""
    controller.advice.forget("hint")
    controller.guide = None
    if controller.table.lesson:
        return controller.shown()
    return {"advice": {"text": [], "marks": [], "actions": []}}
