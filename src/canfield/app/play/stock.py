"""Turning the stock: once, for as long as it is held, or straight to a card of the strip."""

from typing import TypedDict

from ...advice.stock import in_reach, seen_talon, shift_by
from ...core.cards import Card
from ...core.move import DRAW
from ...core.position import can_turn, turned_to
from ...text.message import message
from ..page.controller import Mode, Page
from ..page.effects import ASIDE, PROPOSAL, Effect, Effects
from ..page.intents import intent, play_in
from . import refusals


class Shift(TypedDict):
    """The cards that would come into reach, or go out of it, if a card of the strip were taken."""

    gained: list[Card]
    lost: list[Card]


SHIFT: Effect[Shift] = Effect("shift")


@play_in(Mode)
def draw(mode: Mode) -> Effects:
    """Turn the stock once, or say why it cannot be turned."""
    return _turn(mode) if can_turn(mode.position) else ASIDE(refusals.why_no_turn(mode.position))


@play_in(Mode)
def turn_on(mode: Mode) -> Effects:
    """Turn the stock again while it is held. That stops at its end, so it never spends a pass."""
    return _turn(mode, with_last=True) if mode.is_turning and mode.position.stock else []


def _turn(mode: Mode, *, with_last: bool = False) -> Effects:
    """Make one turn of the stock, and note whether holding it may go on turning."""
    before = mode.position
    effects = mode.move([DRAW], with_last=with_last)
    # A press that puts the waste back has not asked for the whole of a limited pass.
    mode.is_turning = bool(before.stock) or not before.rules.passes
    return effects


@play_in(Mode)
def turn_to(mode: Mode, card: Card, confirmed: bool = False) -> Effects:
    """Turn the stock until a card of the strip is on top, asking first if that spends a pass.

    If no turning brings it there, describe the card as `point` does.
    """
    position = mode.position
    turned = turned_to(position, card) if card in seen_talon(position) else None
    if not (turned and turned[0]):
        return point(mode.page, card)
    turns, there = turned
    limit = position.rules.passes
    if limit and there.current_pass > position.current_pass and not confirmed:
        return PROPOSAL([message("next-pass", card=card, number=there.current_pass, limit=limit)])
    return mode.move([DRAW] * turns)


@intent
def point(page: Page, card: Card) -> Effects:
    """Say how taking this card of the strip would change what is in reach, or why it cannot go."""
    position = page.mode.position
    if card not in seen_talon(position):
        return []
    shift, turns = shift_by(position, card), in_reach(position).get(card)
    if turns is None:
        return ASIDE(message("strip-out-of-reach", card=card))
    if not shift:
        return ASIDE(message("strip-no-move", card=card, turns=turns))
    gained, lost = shift
    told = message("strip-taking", card=card, count=len(gained), cards=" ".join(gained))
    told = message("strip-shift", gained=told, count=len(lost), cards=" ".join(lost))
    return ASIDE(told) + SHIFT({"gained": gained, "lost": lost})
