"""What a mistake in the player's own game has to teach."""

from typing import NamedTuple

from ...core.move import Move
from ...core.position import Position
from ...engine.kernel import Kernel
from ...text.message import Message, message
from ..dependence import plays_of
from .habits import habit_broken, habits_in
from .puzzles import puzzle_at

# In card moves: a longer way to the reserve's card is too long to take in from a sentence.
_MOST_TOLD = 6


class Teaching(NamedTuple):
    """The habit that a mistake broke, or None, and whether its position makes a fair puzzle."""

    habit: str | None
    is_puzzle: bool


def teaching(kernel: Kernel, position: Position, made: list[Move], better: list[Move]) -> Teaching:
    """Return the habit that the moves `made` broke, and whether they make a fair puzzle."""
    puzzle = puzzle_at(kernel, position, made) if habits_in(position.rules) else None
    return Teaching(puzzle.habit if puzzle else habit_broken(position, made, better), bool(puzzle))


def way_to_reserve(position: Position, line: list[Move]) -> list[Message]:
    """Return a sentence that lists the cards which the line moves to free the reserve's top card.

    The list is empty if the line does not free that card within six card moves.
    """
    cards = []
    for _, play in zip(range(_MOST_TOLD), plays_of(position, line)):
        cards.append(play.move.card)
        if play.frees_reserve:
            card = position.reserve[-1]
            return [message("moment-frees", count=len(cards), cards=" ".join(cards), card=card)]
    return []
