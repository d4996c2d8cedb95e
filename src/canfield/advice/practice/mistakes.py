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
    habit: str | None
    is_puzzle: bool


def teaching(kernel: Kernel, position: Position, made: list[Move], better: list[Move]) -> Teaching:
    puzzle = puzzle_at(kernel, position, made) if habits_in(position.rules) else None
    return Teaching(puzzle.habit if puzzle else habit_broken(position, made, better), bool(puzzle))


def way_to_reserve(position: Position, line: list[Move]) -> list[Message]:
    """One sentence, if the line soon frees the reserve's card."""
    cards = []
    for _, play in zip(range(_MOST_TOLD), plays_of(position, line)):
        cards.append(play.move.card)
        if play.frees_reserve:
            card = position.reserve[-1]
            return [message("moment-frees", count=len(cards), cards=" ".join(cards), card=card)]
    return []
