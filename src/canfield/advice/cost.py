"""Puts into words why a move was worse than a better line. Review, Chances and puzzles all use it.

The move is made, and the better line is then tried after it. harm.py finds the card that gets
stuck, and names the kind of harm. Suppose that the player filled the only space with the 9♣, and
the better line needed that space for the K♦. The sentence is then "That leaves no space for the
K♦."

Sometimes the line can still be played, because the harm lies beyond its end. The sentence then says
what the move gave up, such as a landing place that a hidden card may need.
"""

from ..core.building import carried_by
from ..core.cards import Card
from ..core.move import Move
from ..core.places import FOUNDATION
from ..core.position import Position, after_line, landing, piles_taking, talon_of
from ..core.visible import unseen_cards, unseen_stock
from ..text.message import Message, message
from . import harm as harms
from .dependence import OUT_OF_REACH, destination, first_stuck, plays_of
from .harm import Harm, harm_of
from .stock import in_reach, seen_talon, way_out


def cost_of(position: Position, choice: list[Move], better: list[Move]) -> list[Message]:
    """Return a sentence or two on what a choice cost, or an empty list if nothing is found."""
    harm = harm_of(position, choice, better)
    if not harm:
        told = _given_up(position, choice, better)
        return [told] if told else []
    stuck = harm.stuck.play
    is_same_place = stuck.onto and stuck.onto == landing(position, choice[-1])
    if is_same_place and stuck.move.card not in unseen_cards(position):
        return _wrong_twin(position, choice, better, stuck.move.card) or [_harm_done(harm)]
    if harm.kind == harms.PUT_OUT_OF_REACH and _regroups(position, choice[-1], stuck.move.card):
        return [message("cost-regroups", other=stuck.move.card)]
    return [_harm_done(harm)]


def _regroups(position: Position, move: Move, other: Card) -> bool:
    """Return whether the move takes a card that is turned before `other`, with three to a turn."""
    talon = talon_of(position)[0]
    return position.rules.draw > 1 and move.card in talon[: talon.index(other)]


def stranded_in(cost: list[Message]) -> list[Card]:
    """Return the cards that these sentences say a choice left without a move."""
    return [str(told["values"]["other"]) for told in cost if "other" in told["values"]]


def _wrong_twin(
    position: Position, choice: list[Move], better: list[Move], twin: Card
) -> list[Message]:
    """Return the sentences for a choice that put a card where the better line puts its twin.

    The card can carry all that its twin could, so it is little harm that the twin is stuck. The
    harm is usually to a later card of the line, which taking the twin would have left in reach.
    """
    rest = [play for play in plays_of(position, better) if play.move.card != twin]
    later = first_stuck(position, choice, rest)
    if later and later.cause == OUT_OF_REACH:
        return [message("cost-twin", card=twin, other=later.play.move.card)]
    told = None if later else _given_up(position, choice, better)
    if not told or told["values"].get("other") == twin:
        return []
    return [told, message("cost-take-twin", card=twin)]


def _harm_done(harm: Harm) -> Message:
    """Return the sentence that names the better line's stuck card, and what stopped it."""
    card, place = harm.stuck.play.move.card, harm.stuck.play.onto or ""
    return {
        harms.PUT_OUT_OF_REACH: message("cost-reach", other=card),
        harms.SHIFTED_STOCK: message("cost-reach-later", other=card),
        harms.BURIED: message("cost-buried", other=card),
        harms.USED_SPACE: message("cost-space", other=card),
        harms.TOOK_PLACE: message("cost-seat", other=card),
        harms.SENT_PLACE_UP: message("cost-used-up", other=card),
        harms.PLACE_HAD_TO_GO_UP: message("cost-carrier", other=card, seat=place),
        harms.INDIRECT: message("cost-later", **destination(harm.stuck.play)),
    }[harm.kind]


def _given_up(position: Position, choice: list[Move], better: list[Move]) -> Message | None:
    """Return a sentence on something of use that the choice gave up and the better line keeps."""
    end, kept, move = after_line(position, choice), after_line(position, better), choice[-1]
    is_shift = move.card in talon_of(position)[0] and position.rules.draw > 1
    if is_shift and unseen_stock(end) and talon_of(kept)[0] == talon_of(position)[0]:
        return message("cost-blind")
    reach, still = in_reach(position), in_reach(end)
    passed = [card for card in seen_talon(end) if card in reach and card not in still]
    for card in passed:
        if way_out(end, card):
            return message("cost-playable", other=card)
    if end.piles.count(()) < position.piles.count(()):
        return message("cost-filled")
    place = move.card if move.to is FOUNDATION else landing(position, move) if move.card else None
    if place and (
        piles_taking(position, place)
        or any([place in it[-1:] for it in position.piles + kept.piles])
    ):
        return _place_given_up(end, place) or _shift(passed)
    return _shift(passed)


def _place_given_up(end: Position, place: Card) -> Message | None:
    """Return a sentence on a card that could have landed on `place`, and now fits no pile."""
    loose = end.reserve[-1:] + tuple([pile[0] for pile in end.piles if pile]) + seen_talon(end)
    homeless = [card for card in carried_by(end.rules, place) if not piles_taking(end, card)]
    for card in homeless:
        if card in loose:
            return message("cost-place", other=card, seat=place)
    is_hidden = any([card in unseen_cards(end) for card in homeless])
    return message("cost-hidden-place", seat=place) if is_hidden else None


def _shift(passed: list[Card]) -> Message | None:
    """Return a sentence that names a few cards which have gone out of reach, if any have."""
    return message("cost-shift", cards=" ".join(passed[:3])) if passed else None
