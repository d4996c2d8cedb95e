"""What one move does to later ones: which of them could not be made without it, or after it."""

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
COVERED = "covered"  # It is under another card, or with whole piles on one.
NOT_NEXT = "not-next"  # Its foundation wants another card.
NO_SEAT = "seat"  # The card that it goes on is not at the end of a pile.
NO_SPACE = "space"


class Play(NamedTuple):
    """A card move of a line, told by the card that it lands on, which holds in other lines too."""

    move: Move
    # None for a move up, or into a space.
    onto: Card | None
    frees_reserve: bool


class Stuck(NamedTuple):
    """A play whose card has no move at all."""

    play: Play
    cause: str
    position: Position
    # The cards that had to go up before it, though the line put them in a pile.
    sent_up: list[Card]


def destination(play: Play) -> dict[str, str]:
    """The values from which the catalogue words where a play takes its card."""
    where = "up" if play.move.to is FOUNDATION else "on" if play.onto else "space"
    return {"other": play.move.card, "where": where, "seat": play.onto or ""}


def plays_of(position: Position, line: list[Move]) -> Iterator[Play]:
    for move in line:
        following = after(position, move)
        if move is not DRAW:
            yield Play(move, landing(position, move), following.reserve != position.reserve)
        position = following


def blocked(position: Position, plays: Iterable[Play]) -> Iterator[tuple[Play, str]]:
    """Tries the plays in order, turning as needed. Yields those that cannot be made, with why."""
    for play in plays:
        position, cause = attempted(position, play)
        if cause:
            yield play, cause


def first_stuck(start: Position, made: list[Move], plays: Iterable[Play]) -> Stuck | None:
    """Tries the plays after the moves made. A card that finds its place gone takes any other."""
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
    """The position after the play; or else the same position, and why it cannot be made.

    With `on_twins`, a card may land on the twin of the card that it was to go on.
    """
    card, start = play.move.card, position
    if card in talon_of(position)[0]:
        turned = turned_to(position, card)
        if not turned:
            return start, OUT_OF_REACH
        position = turned[1]
    elif card in position.reserve[:-1]:
        return start, COVERED
    elif not locate(position, card) or (play.onto and _lies_on(position, card, play.onto)):
        return start, ""  # It has been made already.
    move, cause = _move_for(position, play, on_twins)
    return (after(position, move), "") if move else (start, cause)


def _lies_on(position: Position, card: Card, host: Card) -> bool:
    return riders_of(position, host)[:1] == (card,)


def _move_for(position: Position, play: Play, on_twins: bool) -> tuple[Move | None, str]:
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
