"""What a puzzle asks for."""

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
    goal: str
    habit: str
    # Each from the puzzle's position. For KEEP, only the first choice of `line` is asked for.
    line: list[Move]
    tempting: list[Move]


def card_moves(line: list[Move]) -> int:
    return len([move for move in line if move is not DRAW])


def level_of(puzzle: Puzzle) -> int:
    """From 1 to 3. Cards that go up one after another are seen as one move."""
    rising = [move.to is FOUNDATION for move in puzzle.line if move is not DRAW]
    in_a_row = len([at for at in range(1, len(rising)) if rising[at - 1] and rising[at]])
    return max(1, len(rising) - in_a_row - 1)


def answer_to(position: Position, puzzle: Puzzle) -> list[Move]:
    return first_choice(position, puzzle.line) if puzzle.goal == KEEP else puzzle.line


def ends_a_try(goal: str, start: Position, moves: list[Move]) -> bool:
    """Whether these moves do what was asked, well or badly."""
    if goal == KEEP:
        return card_moves(moves) > 0
    now = after_line(start, moves)
    return now.reserve != start.reserve if goal == FREE else () in now.piles


def goal_text(puzzle: Puzzle, start: Position, *, is_begun: bool = False) -> Message:
    """Once the player has moved, the sentence says that its count of moves is from the start."""
    if puzzle.goal == KEEP:
        return message("puzzle-keep")
    count, when = card_moves(puzzle.line), "begun" if is_begun else "start"
    if puzzle.goal == CLEAR:
        return message("puzzle-clear", count=count, when=when)
    return message("puzzle-free", card=start.reserve[-1], count=count, when=when)
