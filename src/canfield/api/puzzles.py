"""Puzzles, as the library offers them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from ..advice.practice.finding import Found, link_to, nearest_puzzle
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
    """`moves` lead from the deal to the position. `answer` and `tempting` are lines from there."""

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
    """Without end, and the same for the same seed."""
    rules = Rules(draw=draw)
    if habit not in (None, *habits_in(rules)):
        names = ", ".join(habits_in(rules))
        raise CanfieldError(f"{quoted(habit)} is not a habit in {rules}; those are {names}")
    return map(_puzzle, _found(rules, habit, random.Random(seed)))


def _found(rules: Rules, habit: str | None, dice: random.Random) -> Iterator[Found]:
    usual = habits_in(rules)
    while True:
        habits = [habit] if habit else [dice.choice(usual), *usual]
        yield nearest_puzzle(kernel(), rules, dice.randrange(1, 10**9), habits, dice.randint(1, 3))


def _puzzle(found: Found) -> Puzzle:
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
