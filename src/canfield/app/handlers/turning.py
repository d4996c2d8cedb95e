"""Turning the stock: once, for as long as it is held, or straight to a card of the strip."""

from ...advice.stock import seen_talon
from ...core.cards import Card
from ...core.move import DRAW
from ...core.position import can_turn, turned_to
from ...text.message import message
from ..controller import Controller
from ..intents import card_intent
from ..protocol import Reply
from ..table import refusals
from .answers import point
from .making import make


@card_intent
def draw(controller: Controller) -> Reply:
    position = controller.position
    return _turn(controller) if can_turn(position) else {"aside": refusals.why_no_turn(position)}


@card_intent
def turn_on(controller: Controller) -> Reply:
    """The stock is still held. That never puts the waste back, so it never spends a pass."""
    goes_on = controller.is_turning and controller.position.stock
    return _turn(controller, with_last=True) if goes_on else {}


def _turn(controller: Controller, *, with_last: bool = False) -> Reply:
    before = controller.position
    reply = make(controller, [DRAW], with_last=with_last)
    # A press that puts the waste back has not asked for the whole of a limited pass.
    controller.is_turning = bool(before.stock) or not before.rules.passes
    return reply


@card_intent
def turn_to(controller: Controller, card: Card, confirmed: bool = False) -> Reply:
    position = controller.position
    turned = turned_to(position, card) if card in seen_talon(position) else None
    if not (turned and turned[0]):
        return point(controller, card)
    turns, there = turned
    limit = position.rules.passes
    if limit and there.current_pass > position.current_pass and not confirmed:
        told = message("next-pass", card=card, number=there.current_pass, limit=limit)
        return {"proposal": [told]}
    return make(controller, [DRAW] * turns)
