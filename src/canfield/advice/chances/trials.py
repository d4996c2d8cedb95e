"""Picks the best of several plans, by how each fares on guesses at the unseen cards.

A trial lays the unseen cards out at random, and runs a short search from the end of a plan. It
scores for a win, for a quick win, and for cards up. Every plan meets the same guesses, so that a
lucky guess favours none of them.

Most plans are plainly worse than the best, so they are dropped in rounds. For example, 48 plans
each meet 12 guesses. The best 16 meet 20 more, the best 7 meet 36 more, and the best 3 meet a last
48. Scores carry over from round to round, and the highest wins. That takes 1,292 trials, where
trying every plan on all 116 guesses would take 5,568.
"""

from typing import NamedTuple

from ...core.position import Position
from ...core.rules import Rules
from ...core.visible import unseen_stock
from ...engine.kernel import Kernel, TrialSums

# Each round's guesses, and how many plans it keeps: most of the effort goes to the close calls.
_ROUNDS = ((12, 16), (20, 7), (36, 3), (48, 1))


class _Worth(NamedTuple):
    """The score for each result of a trial, in thousandths of a win.

    A won trial earns `won`, and also `card_up` for each of its 52 cards.
    """

    won: int
    undecided: int
    # Penalties: for a win that took all its nodes (a quicker win pays its share of this), and for
    # each card left in the reserve.
    laboured: int
    reserve: int
    card_up: int


_FOR_WINS = _Worth(560, 200, -400, -10, 12)
# With a limit on passes most games are lost, and it is the cards that pay.
_FOR_CARDS = _Worth(300, 100, -200, 0, 20)


def nodes_for(rules: Rules) -> int:
    """Return how many nodes (steps tried) a trial's search may use under these rules.

    The search is short, since a win that is hard to find with all cards in view is rarely found
    without. It is shorter still in Draw 1 with a limit on passes, where the first lines that are
    tried are nearly as good as any.
    """
    return 400 if rules.draw == 1 and rules.passes else 1900


def effort_for(position: Position) -> int:
    """Return the factor by which to multiply the usual number of guesses: 6 or 1.

    It is 6 in a game of one pass while some of the stock is unseen. A trial there is cheap, being
    nearly all play and no search.
    """
    return 6 if position.rules.passes == 1 and unseen_stock(position) else 1


def best_plan(kernel: Kernel, position: Position, costs: dict[int, int]) -> tuple[int, float]:
    """Return the index of the plan that does best in trials, and the share of trials that it won.

    `costs` maps the index of each plan to compare, in the kernel's last list, to a penalty that it
    pays on every guess. The share is that of the last round. It is 0 if there is only one plan,
    since no trial is run then.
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


def _earned(record: TrialSums, rules: Rules) -> int:
    """Return the total score of a batch of trials, in thousandths of a win."""
    worth = _FOR_CARDS if rules.passes else _FOR_WINS
    return (
        worth.won * record.won
        + worth.undecided * record.undecided
        + worth.laboured * record.nodes_to_win // nodes_for(rules)
        + worth.reserve * record.reserve_left
        + worth.card_up * record.cards_up
    )
