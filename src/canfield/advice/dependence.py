"""What one move does to later ones: which of them could not be made without it, or after it.

The method is to replay a line from a different position, and see which moves fail. Notation is too
brittle for that, since it names piles by number and spells out each turn of the stock. So each card
move becomes a `Play`, such as "the 8♠ goes on the 9♥". A play finds the 9♥ in whichever pile it is,
and turns the stock as often as it needs.

Suppose that a line puts the 8♠ on the 9♥, and is replayed after the player has sent the 9♥ up. That
play fails with `NO_SEAT`. A card's seat is the card in a pile that it is to be laid on.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..core.cards import Card
from ..core.move import DRAW, Move
from ..core.places import FOUNDATION, PILES
from ..core.position import (
    Position,
    after,
    after_line,
    is_mid_pile,
    landing,
    locate,
    piles_taking,
    riders_of,
    talon_of,
    turned_to,
    wanted_by,
)
from .stock import way_out

# Why a card cannot be played.
OUT_OF_REACH = "reach"  # No turning of the stock brings it to the top.
COVERED = "covered"  # It is under another card, or is mid-pile where only whole piles move.
NOT_NEXT = "not-next"  # Its foundation wants another card.
NO_SEAT = "seat"  # The card that it goes on is not at the end of a pile.
NO_SPACE = "space"  # It goes into a space, and no pile is empty.


class Play(NamedTuple):
    """A card move, described by the card that it lands on, so that other lines can try it."""

    move: Move
    # None for a move up, or into a space.
    onto: Card | None
    # The move took a card off the reserve, itself or by making a space that was refilled.
    frees_reserve: bool


class Stuck(NamedTuple):
    """A play that cannot be made and has no substitute, with the cause and the position at the
    time.
    """

    play: Play
    cause: str
    position: Position
    # The cards that had to go up before it, though the line put them in a pile.
    sent_up: list[Card]


def destination(play: Play) -> dict[str, str]:
    """Return the message values that name a play's card, and say where the card goes."""
    where = "up" if play.move.to is FOUNDATION else "on" if play.onto else "space"
    return {"other": play.move.card, "where": where, "seat": play.onto or ""}


def plays_of(position: Position, line: list[Move]) -> Iterator[Play]:
    """Yield a `Play` for each card move of a line. Turns of the stock are left out."""
    for move in line:
        following = after(position, move)
        if move is not DRAW:
            yield Play(move, landing(position, move), following.reserve != position.reserve)
        position = following


def blocked(position: Position, plays: Iterable[Play]) -> Iterator[tuple[Play, str]]:
    """Try the plays in order, and yield each that cannot be made, with the cause.

    The stock is turned as needed. A play that fails is skipped, and the rest are still tried.
    """
    for play in plays:
        position, cause = attempted(position, play)
        if cause:
            yield play, cause


def first_stuck(start: Position, made: list[Move], plays: Iterable[Play]) -> Stuck | None:
    """Try the plays after the moves `made`, and return the first that is stuck, or None if none is.

    A card whose place is gone takes any other move that it has, and is stuck only if it has none.
    The card that `made` moved last is never counted as stuck.
    """
    position = after_line(start, made)
    sent_up: list[Card] = []
    for play in plays:
        card = play.move.card
        position, cause = attempted(position, play, on_twins=True)
        if not cause or card == made[-1].card:
            continue
        move = way_out(position, card) if cause in (NO_SEAT, NO_SPACE) else None
        if not move:
            return Stuck(play, cause, position, sent_up)
        sent_up += [card] if move.to is FOUNDATION else []
        turned = turned_to(position, card)
        position = after(turned[1] if turned else position, move)
    return None


def attempted(position: Position, play: Play, *, on_twins: bool = False) -> tuple[Position, str]:
    """Try a play, turning the stock as needed, and return the position after it and "".

    If the play cannot be made, return the same position and the cause. If it has been made already,
    return the same position and "". With `on_twins`, a card whose seat is not free may land on any
    other card that takes it.
    """
    return _attempt(position, play, on_twins)[:2]


def line_for(position: Position, plays: list[Play]) -> list[Move] | None:
    """Return the moves that make these plays in order, or None if one of them cannot be made."""
    line: list[Move] = []
    for play in plays:
        position, cause, moves = _attempt(position, play, False)
        if cause:
            return None
        line += moves
    return line


def _attempt(start: Position, play: Play, on_twins: bool) -> tuple[Position, str, list[Move]]:
    """Return what `attempted` does, and also the moves that were made."""
    card, turns, position = play.move.card, 0, start
    if card in talon_of(position)[0]:
        turned = turned_to(position, card)
        if not turned:
            return start, OUT_OF_REACH, []
        turns, position = turned
    elif card in position.reserve[:-1]:
        return start, COVERED, []
    elif not locate(position, card) or (play.onto and _lies_on(position, card, play.onto)):
        return start, "", []  # It has been made already.
    move, cause = _move_for(position, play, on_twins)
    return (after(position, move), "", [DRAW] * turns + [move]) if move else (start, cause, [])


def _lies_on(position: Position, card: Card, host: Card) -> bool:
    """Return whether `card` lies directly on `host` in a pile."""
    return riders_of(position, host)[:1] == (card,)


def _move_for(position: Position, play: Play, on_twins: bool) -> tuple[Move | None, str]:
    """Return the move that makes a play here and "", or else None and why there is no such move.

    A card of the stock must have been turned to the top already.
    """
    card, piles = play.move.card, position.piles
    if play.move.to is FOUNDATION:
        if card != wanted_by(position, card[1]):
            return None, NOT_NEXT
        return (None, COVERED) if riders_of(position, card) else (play.move, "")
    if position.rules.whole_piles and is_mid_pile(position, card):
        return None, COVERED
    if not play.onto:
        return (Move(card, PILES[piles.index(())]), "") if () in piles else (None, NO_SPACE)
    hosts = [pile for pile in piles_taking(position, card) if card not in piles[pile.index]]
    seats = [pile for pile in hosts if piles[pile.index][-1] == play.onto]
    seats += hosts if on_twins else []
    return (Move(card, seats[0]), "") if seats else (None, NO_SEAT)
