"""Finds puzzles in games that are played by eye."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.deals import numbered_deal
from ...core.links import Link, write_link
from ...core.move import DRAW, Move
from ...core.notation import write_moves
from ...core.position import Position, after_line, opening, talon_of
from ...core.rules import Rules
from ...engine.kernel import TURN, Kernel, Step
from ...engine.steps import expanded
from ..stock import in_turns
from .goals import Puzzle, card_moves, level_of
from .puzzles import draft, is_fair

# How many deals to try before taking a puzzle about another habit, and one a level off.
_FOR_HABIT, _PER_LEVEL = 8, 10


class Found(NamedTuple):
    number: int
    moves: list[Move]
    position: Position
    puzzle: Puzzle


def link_to(found: Found) -> str:
    moves, tempting = write_moves(found.moves), write_moves(found.puzzle.tempting)
    return write_link(Link(found.position.rules, (), found.number, None, moves, tempting))


def drafts_in(kernel: Kernel, rules: Rules, number: int) -> Iterator[Found]:
    """From one game of that deal. None is solved at a glance."""
    deal = opening(numbered_deal(number), rules)
    moves = [DRAW] * (len(in_turns(talon_of(deal)[0], rules.draw)) + 1)
    position = after_line(deal, moves)
    steps: list[Step] = []
    for taken, tempting in kernel.blunders(position, number % (1 << 32)):
        if tempting[1] != TURN:
            more, position = expanded(position, steps)
            moves, steps = moves + more, []
            puzzle = draft(kernel, position, expanded(position, [tempting])[0])
            if puzzle and card_moves(puzzle.line) > 1:
                yield Found(number, moves, position, puzzle)
        steps.append(taken)


def nearest_puzzle(
    kernel: Kernel, rules: Rules, first: int, habits: list[str], level: int
) -> Found:
    """From the deals that follow that number, about any of these habits but best the first."""
    # Each with the deals after which it will do, and then its place among the others.
    drafts: list[tuple[int, int, Found]] = []
    tried = 0
    while True:
        for found in drafts_in(kernel, rules, first + tried):
            habit, off = found.puzzle.habit, abs(level_of(found.puzzle) - level)
            wait = _PER_LEVEL * off + _FOR_HABIT * (habit != habits[0])
            drafts += [(wait, 1000 * tried + len(found.moves), found)] if habit in habits else []
        tried += 1
        drafts.sort(key=lambda each: each[:2])
        while drafts and drafts[0][0] <= tried:
            found = drafts.pop(0)[2]
            if is_fair(kernel, found.position, found.puzzle):
                return found
