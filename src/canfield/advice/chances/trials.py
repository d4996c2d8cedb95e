"""Picks among plans, by how each fares on guesses at the unseen cards."""

from typing import NamedTuple

from ...core.position import Position
from ...core.rules import Rules
from ...engine.kernel import Kernel, Record
from ..visible import unseen_stock

# Each round's guesses, and how many plans it keeps: most of the effort goes to the close calls.
_ROUNDS = ((12, 16), (20, 7), (36, 3), (48, 1))


class _Worth(NamedTuple):
    """What a trial earns, in thousandths of a win. A win earns it for all its cards too."""

    won: int
    undecided: int
    # For a win that took all its nodes, and for each card left in the reserve.
    laboured: int
    reserve: int
    card_up: int


_FOR_WINS = _Worth(560, 200, -400, -10, 12)
# With a limit on passes most games are lost, and it is the cards that pay.
_FOR_CARDS = _Worth(300, 100, -200, 0, 20)


def nodes_for(rules: Rules) -> int:
    """A short search: a win that is hard to find with all cards in view is rarely found without.

    In Draw 1 with a limit on passes, the first lines that are tried are nearly as good as any.
    """
    return 400 if rules.draw == 1 and rules.passes else 1900


def effort_for(position: Position) -> int:
    """How many times the usual guesses. With one pass, a trial is nearly all play and no search."""
    return 6 if position.rules.passes == 1 and unseen_stock(position) else 1


def best_plan(kernel: Kernel, position: Position, costs: dict[int, int]) -> tuple[int, float]:
    """The plan, and the share of its last round's trials that it won.

    `costs` names the plans in the running, each with what it must make up for on every guess.
    """
    worth, shares = dict.fromkeys(costs, 0), dict.fromkeys(costs, 0.0)
    running, tried, rules = sorted(costs), 0, position.rules
    for usual, kept in _ROUNDS:
        if len(running) == 1:
            break
        guesses = usual * effort_for(position)
        for plan, record in zip(running, kernel.trials(running, tried, guesses, nodes_for(rules))):
            worth[plan] += _earned(record, rules) - guesses * costs[plan]
            shares[plan] = record.won / guesses
        running = [plan for _, plan in sorted([(-worth[plan], plan) for plan in running])[:kept]]
        tried += guesses
    return running[0], shares[running[0]]


def _earned(record: Record, rules: Rules) -> int:
    worth = _FOR_CARDS if rules.passes else _FOR_WINS
    return (
        worth.won * record.won
        + worth.undecided * record.undecided
        + worth.laboured * record.nodes_to_win // nodes_for(rules)
        + worth.reserve * record.reserve_left
        + worth.card_up * record.cards_up
    )
