"""What a puzzle is: its goal, its answer, and the sentence that sets it."""

from typing import NamedTuple

from ...core.game import Game
from ...core.links import Link
from ...core.move import Move
from ...core.position import Position, after_line
from ...core.visible import hidden_in
from ...text.message import Message, message
from ..choices import card_moves, first_choice
from ..dependence import line_for, plays_of

# Free the reserve's card; make a space; make the only move that keeps the game going; find a better
# move than the one that the player once made.
FREE, CLEAR, KEEP, BETTER = "free", "clear", "keep", "better"
# What a try comes to. TURNED_PAST is a look through the stock that has to be taken back.
RIGHT, ON_THE_WAY, WRONG, TURNED_PAST = "right", "on the way", "wrong", "turned past"
# The rating of a puzzle that half of all tries miss. So many points more mean ten times the odds.
MIDDLE, TENFOLD = 1000, 600


class Puzzle(NamedTuple):
    """A puzzle's goal, the habit it teaches, the line that solves it, and the tempting move."""

    goal: str
    # Empty if it teaches none of the habits.
    habit: str
    # Each from the puzzle's position. For KEEP and BETTER, only the first choice of `line` is asked
    # for.
    line: list[Move]
    tempting: list[Move]


def answer_to(position: Position, puzzle: Puzzle) -> list[Move]:
    """Return the moves that solve the puzzle: its whole line, or just its first choice."""
    return first_choice(position, puzzle.line) if puzzle.goal in (KEEP, BETTER) else puzzle.line


def ends_a_try(puzzle: Puzzle, start: Position, moves: list[Move]) -> bool:
    """Return whether the player's moves from `start` reach the puzzle's goal, wisely or not.

    For FREE a card must have left the reserve, and for CLEAR there must be a space. For KEEP any
    card move ends the try. For BETTER it goes on while the better move is still there to be made,
    and no card has come to light.
    """
    now = after_line(start, moves)
    if puzzle.goal == BETTER:
        wanted = list(plays_of(start, answer_to(start, puzzle)))
        is_gone = bool(wanted) and card_moves(moves) > 0 and not line_for(now, wanted)
        return is_gone or hidden_in(now) != hidden_in(start)
    if puzzle.goal == KEEP:
        return card_moves(moves) > 0
    return now.reserve != start.reserve if puzzle.goal == FREE else () in now.piles


def goal_text(puzzle: Puzzle, start: Position, *, is_begun: bool = False) -> Message:
    """Return the sentence that tells the player what the puzzle asks for.

    `is_begun` says that the player has moved. The sentence then adds that its count of moves is
    from the start.
    """
    if puzzle.goal == KEEP:
        return message("puzzle-keep")
    if puzzle.goal == BETTER:
        return message("puzzle-better")
    count, when = card_moves(puzzle.line), "begun" if is_begun else "start"
    if puzzle.goal == CLEAR:
        return message("puzzle-clear", count=count, when=when)
    return message("puzzle-free", card=start.reserve[-1], count=count, when=when)


def link_to_mistake(game: Game, number: int | None, at: int, tempting: list[str]) -> Link:
    """Return the link to the puzzle made from a game after `at` moves. `number` is its deal's."""
    return Link(game.rules, tuple(game.cards.split()), number, None, game.moves[:at], tempting)
