"""Finds puzzles in games that are played by eye."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.deals import numbered_deal
from ...core.links import Link, write_link
from ...core.move import DRAW, Move
from ...core.notation import write_moves
from ...core.position import Position, after_line, opening
from ...core.rules import Rules
from ...engine.kernel import TURN, Kernel, Step
from ...engine.steps import expanded
from ..choices import choices_from, first_choice
from ..dependence import blocked, plays_of
from ..stock import in_turns
from .goals import Puzzle, level_of
from .habits import HOLD
from .puzzles import draft, is_fair

# How many deals to try before taking a puzzle that is a level off, or about another habit. Half of
# all are about holding a card back, so those wait longer.
_PER_LEVEL, _FOR_HABIT = 20, {False: 12, True: 30}
_FEW_TURNS = 3


class Found(NamedTuple):
    number: int
    moves: list[Move]
    position: Position
    puzzle: Puzzle


def link_to(found: Found) -> str:
    moves, tempting = write_moves(found.moves), write_moves(found.puzzle.tempting)
    return write_link(Link(found.position.rules, (), found.number, None, moves, tempting))


def drafts_in(kernel: Kernel, rules: Rules, number: int) -> Iterator[Found]:
    """From one game of that deal."""
    deal = opening(numbered_deal(number), rules)
    moves = [DRAW] * (len(in_turns(deal.stock, rules.draw)) + 1)
    position = after_line(deal, moves)
    steps: list[Step] = []
    for taken, tempting in kernel.blunders(position, number % (1 << 32)):
        if tempting[1] != TURN:
            more, position = expanded(position, steps)
            moves, steps = moves + more, []
            puzzle = draft(kernel, position, expanded(position, [tempting])[0])
            if puzzle and _is_worth_setting(position, puzzle):
                yield Found(number, moves, position, puzzle)
        steps.append(taken)


def _is_worth_setting(position: Position, puzzle: Puzzle) -> bool:
    """It takes some thought, has no idle move, and its trap is as near to hand as its answer."""
    plays = list(plays_of(position, puzzle.line))
    # A phone folds the middle of a long pile away.
    folded = [card for pile in position.piles if pile[4:] for card in pile[1:-2]]
    shortcuts = [plays[:at] + plays[at + 1 :] for at in range(len(plays) - 1)]
    return (
        len(plays) > 1
        and len(choices_from(position)) > 2
        and any([play.onto for play in plays])
        and len(puzzle.tempting) <= len(first_choice(position, puzzle.line)) + _FEW_TURNS
        and not any([play.move.card in folded or play.onto in folded for play in plays])
        and all([list(blocked(position, shortcut)) for shortcut in shortcuts])
    )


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
            wait = _PER_LEVEL * off + (0 if habit == habits[0] else _FOR_HABIT[habit == HOLD])
            drafts += [(wait, 1000 * tried + len(found.moves), found)] if habit in habits else []
        tried += 1
        drafts.sort(key=lambda each: each[:2])
        while drafts and drafts[0][0] <= tried:
            found = drafts.pop(0)[2]
            if is_fair(kernel, found.position, found.puzzle):
                return found
