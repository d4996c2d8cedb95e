"""Measures a puzzle's moves: whether only one goes on, and how often the game can then be won."""

from ...core.position import Position
from ...core.visible import hidden_in, unknowns
from ...engine.codes import LOOSE_RUNS, SHARE_REACH, SKIP_TURNS
from ...engine.kernel import ALL_UP, LOST, RESERVE_DOWN_TO, WON, Kernel
from ...engine.search import SMALL_TABLE, Search
from ..choices import choices_from

GUESSES = 60
# For `has_one_way`: the most choices, and the most steps that may follow a wrong choice.
_MOST_CHOICES, _RUNS_DRY = 5, 6
_PLAIN_SEARCH = SKIP_TURNS | SHARE_REACH | LOOSE_RUNS
_NODES_IN_VIEW, _NODES_A_GUESS = 100_000, 3000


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
