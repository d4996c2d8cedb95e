"""Answers from the workers, and the questions that the Menu and the strip ask."""

from ...advice.stock import in_reach, seen_talon, shift_by
from ...advice.visible import unknowns
from ...text.message import message
from ..coach.topics import VERDICT
from ..controller import Controller
from ..protocol import Answered, NeverMind, Plain, PointAt, Reply


def answer(controller: Controller, intent: Answered) -> Reply:
    hear, given = controller.questions.listener_for(intent["id"]), intent.get("answer")
    if hear and given:
        return hear(given["found"])
    return {"error": [message("solver-failed")]} if hear and intent["waiter"] != "nobody" else {}


def never_mind(controller: Controller, intent: NeverMind) -> Reply:
    controller.questions.cancel(intent["waiter"])
    return {}


def verdict(controller: Controller, intent: Plain) -> Reply:
    def heard(found: str) -> Reply:
        controller.note_help(controller.table.key)
        spoilt = found == "unwinnable" and controller.table.history.cursor
        text = [message("verdict-in-view", verdict=found)]
        if unknowns(controller.table.game.position):
            text = [message("verdict", verdict=found)]
        return {"verdict": {"text": text, "ways_out": ["undo", "review"] if spoilt else []}}

    return controller.questions.ask(VERDICT, controller.table.game, heard)


def point(controller: Controller, intent: PointAt) -> Reply:
    position = (controller.playback or controller.table.history).position
    card = intent["card"]
    if card not in seen_talon(position):
        return {}
    shift, turns = shift_by(position, card), in_reach(position).get(card)
    if turns is None:
        return {"aside": message("strip-out-of-reach", card=card)}
    if not shift:
        return {"aside": message("strip-no-move", card=card, turns=turns)}
    gained, lost = shift
    told = message("strip-taking", card=card, count=len(gained), cards=" ".join(gained))
    return {"aside": told, "shift": {"gained": gained, "lost": lost}}
