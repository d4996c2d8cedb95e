"""Finds the short ways to a puzzle's goal, and how often the game can be won after them."""

from ...core.move import Move
from ...core.position import Position, after, moves_from
from ...engine.codes import LOOSE_RUNS, SHARE_REACH, SKIP_TURNS
from ...engine.kernel import ALL_UP, LOST, RESERVE_DOWN_TO, WON, Kernel
from ...engine.search import SMALL_TABLE, Search
from ...engine.steps import expanded
from ..choices import choices_from
from ..visible import hidden_in, unknowns
from .goals import card_moves
from .habits import HORIZON

GUESSES = 60
_MOST_WAYS = 8
# For `has_one_way`: the most choices, and the most steps that may follow a wrong choice.
_MOST_CHOICES, _RUNS_DRY = 5, 6
_PLAIN_SEARCH = SKIP_TURNS | SHARE_REACH | LOOSE_RUNS
_NODES_IN_VIEW, _NODES_A_GUESS = 100_000, 3000


def short_ways(kernel: Kernel, seen: Position) -> list[list[Move]]:
    """Return lines of at most four card moves that free the reserve's card, shortest first.

    If the reserve is empty, they are lines that make a space. The list is empty if there are none,
    or if there is a space already.
    """
    if () in seen.piles:
        return []
    if not seen.reserve and (joins := _moves_to_space(seen)):
        return [joins]
    ways = []
    for _, steps in kernel.plans(seen, hidden_in(seen), _MOST_WAYS, 0, 0):
        if len(steps) <= HORIZON:
            line, end = expanded(seen, steps)
            last = [] if seen.reserve else _moves_to_space(end)
            ways += [line + last] if last is not None and card_moves(line + last) <= HORIZON else []
    order = sorted([(card_moves(way), len(way), at) for at, way in enumerate(ways)])
    return [ways[at] for _, _, at in order]


def way_from(kernel: Kernel, seen: Position) -> list[Move]:
    """Return the shortest line that frees the reserve's card or, with no reserve, makes a space.

    It is empty if `short_ways` finds no such line.
    """
    return (short_ways(kernel, seen) + [[]])[0]


def _moves_to_space(position: Position) -> list[Move] | None:
    """Return a list with one move that empties a pile, or [] if a pile is empty already.

    The result is None if no single move makes a space.
    """
    if () in position.piles:
        return []
    bottoms = [pile[0] for pile in position.piles]
    moves = [move for move in moves_from(position) if move.card in bottoms]
    return [move for move in moves if () in after(position, move).piles][:1] or None


def has_one_way(kernel: Kernel, seen: Position) -> bool:
    """Return whether there are three to five choices, and all but one soon leave no move."""
    choices = choices_from(seen)
    if not 2 < len(choices) <= _MOST_CHOICES:
        return False
    goal = RESERVE_DOWN_TO + len(seen.reserve) - 1 if seen.reserve else ALL_UP
    outcomes = [
        Search(kernel, _RUNS_DRY, SMALL_TABLE).run(end, goal, _PLAIN_SEARCH)[0]
        for _, end in choices
    ]
    return outcomes.count(LOST) == len(choices) - 1


def winnable(kernel: Kernel, seen: Position, end: Position, guesses: int) -> tuple[float, float]:
    """Return two shares of the guesses: those on which `end` is proved to win, and on which it may.

    The second includes the searches that ran out. The guesses are at the cards that are hidden in
    `seen`. If none is, one search decides, and each share is 0 or 1.
    """
    if not unknowns(seen):
        outcome = Search(kernel, _NODES_IN_VIEW, SMALL_TABLE).run(end, ALL_UP)[0]
        return float(outcome == WON), float(outcome != LOST)
    kernel.stay(end, hidden_in(seen))
    record = kernel.trials([0], 0, guesses, _NODES_A_GUESS)[0]
    return record.won / guesses, (record.won + record.undecided) / guesses
