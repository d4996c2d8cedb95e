"""Finds puzzles, by playing deals and noting where the most tempting move would lose.

The kernel plays a deal as a person might, trying first the move that catches the eye
(kernel/blunders.c). Wherever that move is proved to lose, the position may make a puzzle. For
example, the 6♣ can go up, but the reserve's 5♥ needs it to land on once a 7♦ has been laid.
puzzles.py makes a draft of such a position if its point can be seen on the table. Dull drafts are
dropped here.

The caller wants a certain habit and rating, but should not wait long for them. So a draft that
misses the wish is held back: for 10 deals for each 100 points that it is off, and for 12 or 30 more
if it is about a second-choice habit. A draft that is 150 points off is thus taken once 10 deals
have been played with nothing better. The test of fairness is slow, so it is run only on a draft
that is about to be taken.
"""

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
from .difficulty import rating_of
from .goals import Puzzle
from .habits import HOLD
from .puzzles import draft, is_fair

# How many deals to try before taking a puzzle that is 100 points off, or about another habit. Half
# of all are about holding a card back, so those wait longer.
_PER_HUNDRED, _FOR_HABIT = 10, {False: 12, True: 30}
_FEW_TURNS = 3


class PuzzleInDeal(NamedTuple):
    """A puzzle, with its position, and the deal number and moves that lead to that position."""

    number: int
    moves: list[Move]
    position: Position
    puzzle: Puzzle


def link_to(found: PuzzleInDeal) -> str:
    """Return the link that opens this puzzle, made of its deal, moves and tempting move."""
    moves, tempting = write_moves(found.moves), write_moves(found.puzzle.tempting)
    return write_link(Link(found.position.rules, (), found.number, None, moves, tempting))


def drafts_in(kernel: Kernel, rules: Rules, number: int) -> Iterator[PuzzleInDeal]:
    """Play the deal of this number once, and yield each puzzle met, not yet tested for fairness.

    The stock is turned through once before play begins, so that the player has seen all of it.
    """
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
                yield PuzzleInDeal(number, moves, position, puzzle)
        steps.append(taken)


def _is_worth_setting(position: Position, puzzle: Puzzle) -> bool:
    """Return whether a draft puzzle is interesting enough, and clear enough, to give to a player.

    There must be three choices or more. The solution must be two card moves or more, build on some
    card, have no needless move, and use no card that a phone would hide. The tempting move may take
    at most three more turns of the stock than the answer's first move does.
    """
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
    kernel: Kernel, rules: Rules, first: int, habits: list[str], rating: int
) -> PuzzleInDeal:
    """Return a fair puzzle that is close to the wanted habit and rating, from deal `first` onward.

    It is about one of `habits`, and preferably the first of them. Deals are tried until a puzzle is
    found, with no limit.
    """
    # Each is (the deals to try before it will do, the order in which it was found, the draft).
    drafts: list[tuple[int, int, PuzzleInDeal]] = []
    tried = 0
    while True:
        for found in drafts_in(kernel, rules, first + tried):
            habit = found.puzzle.habit
            if habit in habits:
                wait = _PER_HUNDRED * (abs(rating_of(found.position, found.puzzle) - rating) // 100)
                wait += 0 if habit == habits[0] else _FOR_HABIT[habit == HOLD]
                drafts.append((wait, 1000 * tried + len(found.moves), found))
        tried += 1
        drafts.sort(key=lambda each: each[:2])
        while drafts and drafts[0][0] <= tried:
            found = drafts.pop(0)[2]
            if is_fair(kernel, found.position, found.puzzle):
                return found
