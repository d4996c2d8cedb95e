"""What a puzzle is: its goal, its answer, its level, and the sentence that sets it."""

from typing import NamedTuple

from ...core.move import DRAW, Move
from ...core.places import FOUNDATION
from ...core.position import Position, after_line
from ...text.message import Message, message
from ..choices import first_choice

# Free the reserve's card; make a space; make the only move that keeps the game going.
FREE, CLEAR, KEEP = "free", "clear", "keep"
# What a try comes to.
RIGHT, ON_THE_WAY, WRONG = "right", "on the way", "wrong"


class Puzzle(NamedTuple):
    """A puzzle's goal, the habit it teaches, the line that solves it, and the tempting move."""

    goal: str
    habit: str
    # Each from the puzzle's position. For KEEP, only the first choice of `line` is asked for.
    line: list[Move]
    tempting: list[Move]


def card_moves(line: list[Move]) -> int:
    """Return how many moves of the line move a card, leaving out turns of the stock."""
    return len([move for move in line if move is not DRAW])


def level_of(puzzle: Puzzle) -> int:
    """Return the puzzle's difficulty, from 1 to 3, by the number of card moves in its line.

    Cards that go up one after another count as one move, since a player sees them as one.
    """
    goes_up = [move.to is FOUNDATION for move in puzzle.line if move is not DRAW]
    in_a_row = len([at for at in range(1, len(goes_up)) if goes_up[at - 1] and goes_up[at]])
    return max(1, len(goes_up) - in_a_row - 1)


def answer_to(position: Position, puzzle: Puzzle) -> list[Move]:
    """Return the moves that solve the puzzle: its whole line, or for KEEP its first choice."""
    return first_choice(position, puzzle.line) if puzzle.goal == KEEP else puzzle.line


def ends_a_try(goal: str, start: Position, moves: list[Move]) -> bool:
    """Return whether the player's moves from `start` reach the puzzle's goal, wisely or not.

    For FREE a card must have left the reserve, and for CLEAR there must be a space. For KEEP any
    card move ends the try.
    """
    if goal == KEEP:
        return card_moves(moves) > 0
    now = after_line(start, moves)
    return now.reserve != start.reserve if goal == FREE else () in now.piles


def goal_text(puzzle: Puzzle, start: Position, *, is_begun: bool = False) -> Message:
    """Return the sentence that tells the player what the puzzle asks for.

    `is_begun` says that the player has moved. The sentence then adds that its count of moves is
    from the start.
    """
    if puzzle.goal == KEEP:
        return message("puzzle-keep")
    count, when = card_moves(puzzle.line), "begun" if is_begun else "start"
    if puzzle.goal == CLEAR:
        return message("puzzle-clear", count=count, when=when)
    return message("puzzle-free", card=start.reserve[-1], count=count, when=when)
