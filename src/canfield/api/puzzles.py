"""The library's `puzzles`: positions in which the tempting move is the wrong one."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from ..advice.practice.finding import PuzzleInDeal, link_to, nearest_puzzle
from ..advice.practice.goals import answer_to, goal_text
from ..advice.practice.habits import habits_in
from ..core.errors import CanfieldError, quoted
from ..core.game import deal
from ..core.notation import write_moves
from ..core.rules import Rules
from ..text.catalogue import english
from .wasm import kernel


@dataclass(frozen=True)
class Puzzle:
    """A position with a goal, the line that reaches the goal, and a tempting line that fails.

    `moves` lead from the deal `cards` to the position. `answer` and `tempting` are lines from
    there. `goal` is a sentence in English, `habit` names what the puzzle teaches, and `link` opens
    it in the page.
    """

    cards: str
    moves: tuple[str, ...]
    goal: str
    habit: str
    answer: tuple[str, ...]
    tempting: tuple[str, ...]
    link: str


def puzzles(
    *, seed: int | None = None, habit: str | None = None, draw: int = 3
) -> Iterator[Puzzle]:
    """Return an endless iterator of puzzles, which are the same for the same seed.

    `habit` keeps to the puzzles that teach that habit. Raises CanfieldError if there is no such
    habit for this draw.
    """
    rules = Rules(draw=draw)
    if habit not in (None, *habits_in(rules)):
        names = ", ".join(habits_in(rules))
        raise CanfieldError(f"{quoted(habit)} is not a habit in {rules}; those are {names}")
    return map(_public_puzzle, _endless_puzzles(rules, habit, random.Random(seed)))


def _endless_puzzles(
    rules: Rules, habit: str | None, dice: random.Random
) -> Iterator[PuzzleInDeal]:
    """Yield puzzles for ever, each from a random deal number and aimed at a random rating.

    Each is about `habit`, or if that is None is aimed at a random habit.
    """
    usual = habits_in(rules)
    while True:
        habits = [habit] if habit else [dice.choice(usual), *usual]
        yield nearest_puzzle(
            kernel(), rules, dice.randrange(1, 10**9), habits, dice.randint(700, 1400)
        )


def _public_puzzle(found: PuzzleInDeal) -> Puzzle:
    """Return a found puzzle as the library's Puzzle, with its cards and moves as text."""
    number, moves, position, puzzle = found
    return Puzzle(
        deal(number).cards,
        tuple(write_moves(moves)),
        english(goal_text(puzzle, position)),
        puzzle.habit,
        tuple(write_moves(answer_to(position, puzzle))),
        tuple(write_moves(puzzle.tempting)),
        link_to(found),
    )
