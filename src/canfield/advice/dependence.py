"""What one move does to later ones: which of them could not be made without it, or after it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ..core.move import DRAW, Move
from ..core.places import FOUNDATION, PILES
from ..core.position import (
    after,
    is_mid_pile,
    landing,
    locate,
    piles_taking,
    riders_of,
    talon_of,
    turned_to,
    wanted_by,
)

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ..core.cards import Card
    from ..core.position import Position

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


def plays_of(position: Position, line: list[Move]) -> Iterator[Play]:
    for move in line:
        following = after(position, move)
        if move is not DRAW:
            yield Play(move, landing(position, move), following.reserve != position.reserve)
        position = following


def blocked(
    position: Position, plays: Iterable[Play], *, on_twins: bool = False
) -> Iterator[tuple[Play, str]]:
    """Tries the plays in order, turning as needed. Yields those that cannot be made, with why.

    With `on_twins`, a card may land on the twin of the card that it was to go on.
    """
    for play in plays:
        position, cause = attempted(position, play, on_twins=on_twins)
        if cause:
            yield play, cause


def attempted(position: Position, play: Play, *, on_twins: bool = False) -> tuple[Position, str]:
    """The position after the play; or else the same position, and why it cannot be made."""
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
