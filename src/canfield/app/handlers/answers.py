"""Answers from the workers, and the questions that the Menu and the strip ask."""

from ...advice.stock import in_reach, seen_talon, shift_by
from ...advice.visible import unknowns
from ...core.cards import Card
from ...text.message import message
from ..coach.topics import VERDICT
from ..controller import Controller
from ..intents import intent, play_intent
from ..protocol import (
    Answer,
    Reply,
    Waiter,
)


@intent
def answer(
    controller: Controller, question: int, waiter: Waiter, answer: Answer | None = None
) -> Reply:
    """A worker that keeps failing gives no answer."""
    hear = controller.questions.listener_for(question)
    if hear and answer:
        return hear(answer["found"])
    return {"error": [message("solver-failed")]} if hear and waiter != "nobody" else {}


@intent
def never_mind(controller: Controller, waiter: Waiter) -> Reply:
    controller.questions.cancel(waiter)
    return {}


@play_intent
def verdict(controller: Controller) -> Reply:
    def heard(found: str) -> Reply:
        controller.note_help(controller.table.key)
        spoilt = found == "unwinnable" and controller.table.history.cursor
        text = [message("verdict-in-view", verdict=found)]
        if unknowns(controller.table.game.position):
            text = [message("verdict", verdict=found)]
        return {"verdict": {"text": text, "ways_out": ["undo", "review"] if spoilt else []}}

    return controller.questions.ask(VERDICT, controller.table.game, heard)


@intent
def point(controller: Controller, card: Card) -> Reply:
    """Say what taking this card of the strip would do."""
    position = controller.position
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
