"""Answers from the workers, and the questions that the Menu and the strip ask."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.stock import in_reach, seen_talon, shift_by
from ...advice.visible import unknowns
from ...core.message import message

if TYPE_CHECKING:
    from ..controller import Controller
    from ..protocol import Answer, Answered, NeverMind, Plain, PointAt, Reply

# Nobody asks for these, so nobody is told if they fail.
_UNASKED = ("outlook", "next_plan", "grade", "next_deal", "par")


def answer(controller: Controller, intent: Answered) -> Reply:
    hear = controller.advice.listener_for(intent["topic"], intent["id"])
    given = intent.get("answer")
    if not hear:
        return {}
    if given is not None:
        return hear(given)
    return {} if intent["topic"] in _UNASKED else {"error": [message("solver-failed")]}


def never_mind(controller: Controller, intent: NeverMind) -> Reply:
    controller.advice.forget(intent["topic"])
    return {}


def verdict(controller: Controller, intent: Plain) -> Reply:
    def heard(given: Answer) -> Reply:
        controller.note_help(controller.table.key)
        spoilt = given["verdict"] == "unwinnable" and controller.table.history.cursor
        text = [message("verdict-in-view", verdict=given["verdict"])]
        if unknowns(controller.table.game.position):
            text = [message("verdict", verdict=given["verdict"])]
        return {"verdict": {"text": text, "ways_out": ["undo", "review"] if spoilt else []}}

    return {"questions": [controller.advice.ask_about("verdict", controller.table.game, heard)]}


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
