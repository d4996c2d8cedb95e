"""Puts into words why a plan begins as it does.

The plan comes from a search, which gives no reasons. To find one, we replay the plan without its
first card move, and see which later move can no longer be made. What stops that move picks the
sentence.

For example, a plan lays the waste's 8♠ on the 9♦, and then the reserve's 7♥ on the 8♠. Without the
first move, the 7♥ has nothing to go on. So the reason for moving the 8♠ is that it will carry the
7♥.

A sentence is chosen only if all that it says holds on the table. Failing that, a more general one
is. In this module a `Play` is a card move together with the card that it lands on, and the
catalogue's value `seat` names that card.
"""

from ...core.cards import Card
from ...core.move import DRAW, Move
from ...core.places import FOUNDATION
from ...core.position import (
    Position,
    after,
    after_line,
    can_turn,
    piles_taking,
    riders_of,
    talon_of,
    turned_to,
    wanted_by,
)
from ...core.visible import unknowns, unseen_stock
from ...text.message import Message, message
from ..actions import opening_action
from ..chances.ranking import UNLIKELY
from ..choices import choices_in, first_choice
from ..dependence import (
    COVERED,
    NO_SEAT,
    NO_SPACE,
    NOT_NEXT,
    OUT_OF_REACH,
    Play,
    attempted,
    blocked,
    destination,
    plays_of,
)
from .passed_over import Estimator, why_not_the_obvious

# How many of the moves that depend on the first are searched for one that does so directly.
_DEPENDENTS = 4
_ABOUT_REACH = ("hint-reach", "hint-shift", "hint-keep-in-reach")


def reason_for(
    position: Position, plan: list[Move], estimate: Estimator
) -> tuple[list[Message], Move | None]:
    """Return one or two sentences that explain the plan's first move, and the move that it enables.

    That second value is the later move of the plan that the first sentence speaks of, or None if it
    speaks of none. The plan must not be empty.
    """
    aside = why_not_the_obvious(position, plan, estimate)
    if first_choice(position, plan)[-1] is DRAW:
        return [message("hint-look", count=unseen_stock(position))] + aside, None
    first = next(plays_of(position, plan))
    if first.frees_reserve:
        purpose, enabled = _reserve_reason(position, first), None
    else:
        purpose, enabled = _enabling_reason(position, plan) or (
            _standalone_reason(position, plan, estimate),
            None,
        )
    if position.reserve[1:] and enabled and not (aside or enabled.frees_reserve):
        aside = _toward_reserve(position, plan)
    purpose["values"].update(opening_action(position, plan))
    # A second sentence about a card that the first is about would only say the same again.
    named = [purpose["values"].get(role) for role in ("card", "other")]
    aside = [it for it in aside if it["values"].get("other", "") not in named]
    return [purpose] + aside, enabled.move if enabled else None


def steps_with_reasons(position: Position, line: list[Move], needed: list[Card]) -> list[Message]:
    """Return a sentence for each choice of a line.

    Most steps plainly lead to the next, and are only named. A step has its reason too if it shifts
    the stock, brings the reserve's card into a space, or moves one of the `needed` cards.
    """
    steps, at = [], 0
    for there, choice in choices_in(position, line):
        reason = _step_reason(there, line[at:], needed) if choice[-1].card else None
        if reason:
            reason["values"].update(opening_action(there, choice))
        steps.append(reason or message("line-step", **opening_action(there, choice)))
        at += len(choice)
    return steps


def _step_reason(position: Position, line: list[Move], needed: list[Card]) -> Message | None:
    """Return the reason for a line's first card move, if it is one that a step should give."""
    first = next(plays_of(position, line))
    if first.frees_reserve and first.move.card != position.reserve[-1]:
        return _reserve_reason(position, first)
    found = _enabling_reason(position, line)
    is_told = found and (found[0]["id"] in _ABOUT_REACH or first.move.card in needed)
    return found[0] if found and is_told else None


def _reserve_reason(position: Position, first: Play) -> Message:
    """Return the sentence for a first move that takes a card from the reserve.

    It either plays the reserve's card, or empties a pile for that card to fill.
    """
    top = position.reserve[-1]
    if first.move.card != top:
        return message("hint-refill", other=top)
    return message("hint-uncover") if position.reserve[1:] else message("hint-empty-reserve")


def _toward_reserve(position: Position, plan: list[Move]) -> list[Message]:
    """Return a list with the sentence "That helps to free the reserve's card" if true, or else [].

    It is true if the plan's next move out of the reserve cannot be made without the plan's first
    card move.
    """
    plays = []
    for play in plays_of(position, plan):
        plays.append(play)
        if play.frees_reserve:
            if play in [each for each, _ in blocked(position, plays[1:])]:
                return [message("hint-toward-reserve", other=position.reserve[-1])]
            break
    return []


def _enabling_reason(position: Position, plan: list[Move]) -> tuple[Message, Play] | None:
    """Return a sentence on a later move that needs the plan's first move, and that later move.

    A move that the first enables directly is preferred. The result is None if no other card's move
    depends on the first.
    """
    plays, end = plays_of(position, plan), after_line(position, first_choice(position, plan))
    card, distant = next(plays).move.card, []
    for play, cause in blocked(position, plays):
        if play.move.card != card:
            sentence = _direct_reason(position, end, card, play, cause)
            if sentence:
                return sentence, play
            distant.append(play)
            if len(distant) == _DEPENDENTS:
                break
    return (message("hint-leads-to", **destination(distant[0])), distant[0]) if distant else None


def _direct_reason(
    before: Position, end: Position, card: Card, play: Play, cause: str
) -> Message | None:
    """Return a sentence on how moving `card` makes a later play possible, if it does so directly.

    `before` and `end` are the positions on either side of the card's move, and `cause` is what
    stops the play without it. The result is None if that move does not itself remove the cause.
    """
    other, seat = play.move.card, play.onto or ""
    whose = "reserve" if before.reserve[-1:] == (other,) else "table"
    if (
        cause == NO_SEAT
        and seat in _cards_to_go_on(end, other)
        and seat not in _cards_to_go_on(before, other)
    ):
        whose = "pile" if play.frees_reserve and other not in before.reserve else whose
        if seat == card:
            return message("hint-carries", other=other, whose=whose)
        return message("hint-seat", other=other, seat=seat, whose=whose)
    if cause == NOT_NEXT and other == wanted_by(end, card[1]) != wanted_by(before, card[1]):
        return message("hint-follows", other=other, whose=whose)
    if cause == NO_SPACE and () in end.piles and () not in before.piles:
        return message("hint-space-for", other=other)
    if cause == COVERED and riders_of(before, other)[:1] == (card,):
        return message("hint-frees", other=other)
    talon = talon_of(before)[0]
    if cause != OUT_OF_REACH or card not in talon:
        return None
    if turned_to(before, other) or not turned_to(end, other):
        return message("hint-keep-in-reach", other=other)
    behind = talon.index(other) > talon.index(card)
    return message("hint-shift", other=other) if behind else message("hint-reach", other=other)


def _cards_to_go_on(position: Position, card: Card) -> list[Card]:
    """Return the cards at the ends of piles on which this card can be built."""
    return [position.piles[pile.index][-1] for pile in piles_taking(position, card)]


def _standalone_reason(position: Position, plan: list[Move], estimate: Estimator) -> Message:
    """Return the sentence for a first move that no other card's move in the plan depends on.

    It may score, make a space, save turns, lead toward the best ending, or do better in trials. If
    none of those is true, the sentence just names the move.
    """
    choice = first_choice(position, plan)
    if choice[-1].to is FOUNDATION:
        return message("hint-points")
    if after_line(position, choice).piles.count(()) > position.piles.count(()):
        return message("hint-space")
    plays = list(plays_of(position, plan))
    (turns, _), (turns_without, without) = (
        _turns_and_end(position, plays),
        _turns_and_end(position, plays[1:]),
    )
    if turns_without > turns + 1:
        return message("hint-saves-turns", count=turns_without - turns)
    end = after_line(position, plan)
    if unknowns(end) == unknowns(position):
        count = end.cards_up - position.cards_up
        if end.won:
            return message("hint-toward-win")
        return message("hint-toward-cards", count=count) if count else message("hint-plain")
    without = after(without, DRAW) if plan[-1] is DRAW and can_turn(without) else without
    if unknowns(without) != unknowns(end):
        return message("hint-plain")
    with_it, left_out = estimate(position, end), estimate(position, without)
    if with_it.chance < UNLIKELY:
        pays = with_it.cards_up > left_out.cards_up
        return message("hint-pays-cards") if pays else message("hint-plain")
    return message("hint-pays-later") if with_it.chance > left_out.chance else message("hint-plain")


def _turns_and_end(position: Position, plays: list[Play]) -> tuple[int, Position]:
    """Try the plays in order, and return the turns of the stock they take and the position after.

    A play that cannot be made is skipped.
    """
    turns = 0
    for play in plays:
        turned = turned_to(position, play.move.card)
        turns += turned[0] if turned else 0
        position = attempted(position, play)[0]
    return turns, position
