"""Hint: showing a move, making it, and showing the rest of its plan."""

from ...advice.choices import first_choice
from ...core.notation import read_moves
from ..coach.guide import Guide
from ..coach.second_try import SecondTry
from ..coach.thinking import Planned
from ..coach.topics import HINT, NEXT_PLAN
from ..coach.walkthrough import Walkthrough
from ..controller import Controller
from ..intents import play_intent
from ..protocol import Reply

# Longer than a double tap: until then, a hint cannot have been read.
READING_MS = 450


@play_intent
def hint(controller: Controller) -> Reply:
    guide, history = controller.guide, controller.table.history
    line = guide.rest(history) if guide else []
    if not (guide and line):
        return {} if controller.questions.awaits(HINT) else ask_hint(controller)
    if guide.armed_at is not None and abs(controller.now - guide.armed_at) < READING_MS:
        return {}
    was_armed, guide.armed_at = guide.armed_at is not None, controller.now
    if not was_armed:
        return {"advice": guide.advice(history)}
    return controller.play(first_choice(history.position, line))


def ask_hint(controller: Controller) -> Reply:
    table, shown = controller.table, controller.guide

    def heard(given: Planned) -> Reply:
        controller.note_help(table.key)
        plan, saved = read_moves(given["plan"]), controller.saved_guide()
        if isinstance(saved, SecondTry) and (not plan or saved.overrules(table.history, plan)):
            controller.guide = saved
            return {"advice": saved.advice(table.history)}
        if not plan:
            controller.guide = None
            return {"advice": {"text": given["reason"], "marks": [], "actions": []}}
        since = shown.armed_at if shown and shown.is_hint else controller.now
        guide = controller.guide = Guide(table.history, plan, given["reason"], since)
        guide.is_hint = True
        if plan != first_choice(table.history.position, plan):
            guide.actions.append("show_plan")
        reply: Reply = {"advice": guide.advice(table.history)}
        if given["wins"]:
            guide.actions += [] if table.line.can_finish else ["play_out"]
            return reply
        # The next plan is the slow one, and can be worked out while this one is played.
        return reply | controller.questions.ask(NEXT_PLAN, table.game, lambda _: {}, given["plan"])

    return controller.questions.ask(HINT, table.game, heard)


@play_intent
def show_plan(controller: Controller) -> Reply:
    table = controller.table
    plan = controller.guide.rest(table.history) if controller.guide else []
    if not plan:
        return {}
    controller.questions.cancel()
    controller.playback = Walkthrough(table, table.history.cursor, plan, is_plan=True)
    controller.playback.go_to(1)
    return controller.shown()


@play_intent
def dismiss(controller: Controller) -> Reply:
    """Put back the card that is picked up, or else put away whatever advice is up."""
    controller.questions.cancel("hint")
    if controller.picked:
        return controller.pick(None)
    if isinstance(controller.guide, SecondTry):
        controller.table.advised(None)
        controller.store.keep_table()
    controller.guide = controller.saved_guide()
    if controller.guide:
        return controller.shown()
    return {"advice": {"text": [], "marks": [], "actions": []}}
