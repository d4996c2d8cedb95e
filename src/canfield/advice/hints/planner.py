"""Chooses the hint's plan: the moves as far as the next card that comes to light.

While cards are hidden, nobody can know the best line, and a newly seen card may change everything.
So the planner looks only as far as the next such card. The kernel lists the ways to get there, each
is tried on many guesses at the unseen cards (see chances/trials.py), and the plan that does best is
chosen. A small cost for each move favours the shorter of two plans that do equally well.

For example, the reserve shows the 7♥. One plan lays it on the 8♠ at once. Another first turns to
the 6♥ and sends it up, so that the 7♥ can follow it up. Both uncover the same hidden card, but the
second leaves the 8♠ free. If it wins enough more of the guesses to pay for its extra moves, it is
the hint.

Once nothing is hidden, there is no need to guess. The plan is then a short win, or failing that a
short way to the most cards up.
"""

from typing import NamedTuple

from ...core.building import carried_by
from ...core.move import Move
from ...core.position import Position, talon_of
from ...core.rules import variant_of
from ...core.visible import (
    as_far_as_seen,
    disguised,
    hidden_in,
    unknowns,
    unseen_cards,
    unseen_stock,
)
from ...engine.kernel import GOES_UP, LOST, TURN, Kernel, Step
from ...engine.shortening import shortened
from ...engine.steps import expanded
from ...engine.verdicts import UNKNOWN, WINNABLE
from ..chances.trials import best_plan, nodes_for
from ..choices import choices_from
from ..proofs import Searches, any_progress
from ..stock import turning_is_free

_SHORTEST_PLANS = 48
# Where the best of those wins this share of its trials, a longer plan is often far better.
_IN_DOUBT = 0.15, 0.7
_MOST_PLANS = 128
# Under this share, the best line on each of some guesses is tried too. It may only send cards up.
_DIM = 0.4
_GUESSED_LINES = 16
# The penalties for each card move of a plan and, by draw, each turn. In thousandths of a win.
_STEP_COST = 5
_TURN_COST = {3: 3, 1: 1}
# A card that goes up has no move left to make, and no more turns pass it.
_GOING_UP = 9
# What seeing the stock first must gain for the hint to pass over a plain reserve move.
_WAITING_COST = {3: 5, 1: 8}


class Plan(NamedTuple):
    """The moves that the hint suggests, and whether the search for them ran out."""

    # Empty if no useful move was found.
    moves: list[Move]
    # The search ran out, so there may be a better move, or even a win.
    undecided: bool


def plan_from(searches: Searches, position: Position) -> Plan:
    """Return a new Plan for the position, using only the cards that the player has seen.

    Its moves end as a hidden card comes to light. If none can, they go on to a win or to the most
    cards up. They are empty if no useful move is found.
    """
    kernel, seen = searches.kernel, disguised(position)
    steps = _to_next_card(kernel, seen) if unknowns(seen) else []
    if steps:
        return Plan(as_far_as_seen(seen, expanded(seen, steps)[0]), False)
    # Nothing is hidden, or no more can come to light.
    best = searches.short(seen) if unknowns(seen) else searches.full(seen)
    if best.verdict == UNKNOWN and not unknowns(seen):
        return _move_by_move(searches, seen)
    if best.steps:
        line = shortened(kernel, seen, expanded(seen, best.steps)[0], parking=False)
        return Plan(as_far_as_seen(seen, line), False)
    outcome, steps = any_progress(kernel, seen)
    return Plan(as_far_as_seen(seen, expanded(seen, steps)[0]), not steps and outcome != LOST)


def _move_by_move(searches: Searches, position: Position) -> Plan:
    """Return a Plan for a position that the search could not decide, by searching after each move.

    If a move is proved to win, the plan is that win. Otherwise it is a single choice, and one that
    is not proved to lose if there is any. That choice must be one that cannot be taken back, so
    that following hints always ends.
    """
    tried = [(moves, end, searches.after(position, end)) for moves, end in choices_from(position)]
    for moves, end, found in tried:
        if found.verdict == WINNABLE:
            rest = shortened(searches.kernel, end, expanded(end, found.steps)[0], parking=False)
            return Plan(moves + rest, False)
    hopeful = [each for each in tried if each[2].verdict == UNKNOWN] or tried
    onward = [each for each in hopeful if _progress(each[1]) > _progress(position)]
    return Plan(max(onward, key=lambda each: each[2].cards_up)[0] if onward else [], True)


def _progress(position: Position) -> int:
    """Return a count that rises whenever a card goes up, or leaves the reserve, stock or waste."""
    return position.cards_up - len(position.reserve) - len(talon_of(position)[0])


def _to_next_card(kernel: Kernel, seen: Position) -> list[Step]:
    """Return the steps of the best plan for bringing a hidden card to light, or else [].

    The shortest plans are compared by trials. If the winner's prospects are doubtful or dim, it is
    then compared with some longer plans.
    """
    plans, costs = _plans_with_costs(kernel, seen, _SHORTEST_PLANS)
    if unseen_stock(seen) and turning_is_free(seen):
        costs = _before_the_stock_is_seen(seen, plans, costs)
        if not costs:
            # The stock is turned, unless every plan begins with a move that can do no harm.
            return ([plan for plan in plans if plan[0][1] == TURN] or plans)[0][:1]
    if not costs:
        return []
    best, wins = best_plan(kernel, seen, costs)
    more = len(costs) == _SHORTEST_PLANS and _IN_DOUBT[0] < wins < _IN_DOUBT[1]
    guesses = _GUESSED_LINES if wins < _DIM and not unseen_stock(seen) else 0
    if more or guesses:
        plans, longer = _plans_with_costs(
            kernel, seen, _MOST_PLANS if more else _SHORTEST_PLANS, guesses
        )
        rivals = {at: cost for at, cost in longer.items() if at == best or at not in costs}
        best = best_plan(kernel, seen, rivals)[0]
    return plans[best]


def _plans_with_costs(
    kernel: Kernel, seen: Position, most: int, guesses: int = 0
) -> tuple[list[list[Step]], dict[int, int]]:
    """Have the kernel list plans, and return (each plan's steps, a dict of costs by index).

    They are the `most` shortest plans, and then the start of the best line on each of `guesses`
    guesses at the unseen cards.
    """
    plans = kernel.plans(seen, hidden_in(seen), most, guesses, nodes_for(seen.rules))
    costs = {at: _cost(seen, moves, steps) for at, (moves, steps) in enumerate(plans)}
    return [steps for _, steps in plans], costs


def _cost(seen: Position, moves: int, steps: list[Step]) -> int:
    """Return the penalty for a plan's length, in thousandths of a win. `moves` includes its turns.

    Cards that go up earn some of it back, so it can be negative. It is 0 with a limit on passes,
    since such a game is short, and the trials already weigh what a turn gives away.
    """
    if seen.rules.passes:
        return 0
    cost = _STEP_COST * len(steps) + _TURN_COST[seen.rules.draw] * (moves - len(steps))
    sent_up = [card for card, target in steps if target == GOES_UP]
    if seen.rules.draw == 1:
        sent_up = [card for card in sent_up if card in talon_of(seen)[0]]
    return cost - _GOING_UP * len(sent_up)


def _before_the_stock_is_seen(
    seen: Position, plans: list[list[Step]], costs: dict[int, int]
) -> dict[int, int]:
    """Return the costs, by index, of just those plans that are worth trying during the first pass.

    Seeing the whole stock first costs little, so only the plainest plans are kept: to free the
    reserve's card at once, to turn the stock, or in Draw 1 to send up a waste card that no reserve
    card can need. An empty dict means that there is nothing to compare.
    """
    turning = [at for at in costs if plans[at][-1][1] == TURN]
    # In Draw 1 the waste's card may be used too, since taking it shifts no other.
    short = [at for at in costs if len(plans[at]) <= (2 if seen.rules.draw == 1 else 1)]
    freeing = {at: costs[at] for at in short if at not in turning}
    # A card that leaves an open reserve shows nothing, so it can always wait.
    if freeing and not variant_of(seen.rules).open_reserve:
        waits = [at for at in turning if len(plans[at]) == 1]
        return freeing | dict.fromkeys(
            waits, min(freeing.values()) + _WAITING_COST[seen.rules.draw]
        )
    if seen.rules.draw > 1:
        return {}
    # The waste's card stays down while a card that could need it may be in the reserve.
    waiting = set(unseen_cards(seen)) | set(seen.reserve)
    unneeded = [card for card in seen.waste[-1:] if not waiting & set(carried_by(seen.rules, card))]
    rising = [(card, GOES_UP) for card in unneeded]
    return {at: costs[at] for at in short if at in turning and plans[at][:-1] in ([], rising)}
