"""The page's only way in: an intent as JSON text, and its handler's reply as JSON text."""

import json
from typing import Any

from ..core.errors import CanfieldError, explanation
from .controller import Controller
from .handlers import (  # noqa: F401  Each registers its intents. The page's image imports all.
    answers,
    casino,
    daily,
    hinting,
    manual,
    new_game,
    outlook,
    playing,
    practising,
    reviewing,
    saves,
    sharing,
    statistics,
    stepping,
    switching,
    teaching,
    turning,
    undoing,
    weighing,
)
from .intents import HANDLERS, card_intent, opening_intent, play_intent, query
from .protocol import Envelope


class Router:
    def __init__(self) -> None:
        self._controller = Controller()

    def send(self, text: str) -> str:
        return json.dumps(self._reply_to(json.loads(text)))

    def _reply_to(self, envelope: Envelope) -> object:
        controller, fields = self._controller, dict(envelope["intent"])
        kind = fields.pop("type")
        decorator, handler = HANDLERS[kind]
        if decorator is not opening_intent and not controller.is_open:
            return {}
        controller.receive(envelope)
        reply: Any
        try:
            if _interrupts(controller, decorator):
                reply = stepping.interrupt(controller, kind)
            else:
                reply = handler(controller, **fields)
                reply = {kind: reply} if decorator is query else reply
        except CanfieldError as error:
            reply = {"error": explanation(error)}
        write = controller.store.take_write() if controller.is_open else None
        if write:
            reply["write"] = write
        if write and write.get("log") and controller.store.needs_recount:
            reply["recount"] = True
        dropped = controller.questions.take_dropped()
        if dropped:
            reply["dropped"] = dropped
        return reply


def _interrupts(controller: Controller, decorator: object) -> bool:
    if decorator is card_intent and controller.exercise:
        return not controller.exercise.takes_moves
    return decorator in (play_intent, card_intent) and controller.playback is not None


send = Router().send
