"""Picks among plans, by how easily each goes on to a win on guesses at the unseen cards."""

from ...core.position import Position
from ...engine.kernel import Kernel
from ..visible import Guesser, unseen_reserve

# A short search, since a win that is hard to find with all cards in view is rarely found without.
TRIAL_NODES = 1900
# Each round's guesses, and how many plans it keeps: most of the effort goes to the close calls.
_ROUNDS = ((12, 16), (20, 7), (36, 3), (48, 1))


def best_plan(kernel: Kernel, position: Position, costs: dict[int, int]) -> tuple[int, float]:
    """The plan, and the share of its last round's trials that it won.

    `costs` names the plans in the running, each with what it must make up for on every guess.
    """
    guesser, worth, shares = Guesser(position), dict.fromkeys(costs, 0), dict.fromkeys(costs, 0.0)
    running = sorted(costs)
    for guesses, kept in _ROUNDS:
        if len(running) == 1:
            break
        records = kernel.trials(
            running, guesser.take(guesses), unseen_reserve(position), TRIAL_NODES
        )
        for plan, record in zip(running, records):
            worth[plan] += _worth(record) - guesses * costs[plan]
            shares[plan] = record[0] / guesses
        running = [plan for _, plan in sorted([(-worth[plan], plan) for plan in running])[:kept]]
    return running[0], shares[running[0]]


def _worth(record: tuple[int, ...]) -> int:
    """In thousandths of a win. The last two terms guide a game that no guess wins."""
    won, undecided, nodes_to_win, reserve_left, cards_up = record
    wins = 1000 * won - 400 * nodes_to_win // TRIAL_NODES + 200 * undecided
    return wins - 10 * reserve_left + 2 * cards_up
