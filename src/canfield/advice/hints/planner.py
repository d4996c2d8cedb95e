"""The next few moves: as far as the next card that comes to light, or else to the end."""

from ...core.cards import carried_by
from ...core.move import Move
from ...core.position import Position, talon_of
from ...engine.kernel import (
    ALL_PRUNING,
    ALL_UP,
    EASIER_GAME,
    GOES_UP,
    HOPELESS,
    TURN,
    WON,
    Kernel,
    Step,
)
from ...engine.search import SMALL_TABLE, Search
from ...engine.shortening import shortened
from ...engine.steps import expanded, winning_moves
from ..chances.trials import best_plan
from ..proofs import any_progress, outcome_in_view
from ..stock import turning_is_free
from ..visible import disguised, unknowns, unseen_cards, unseen_stock

_SHORTEST_PLANS = 48
# Where the best of those wins this share of its trials, a longer plan is often far better.
_IN_DOUBT = 0.15, 0.7
_MOST_PLANS = 128
# In thousandths of a win.
_STEP_COST = 5
_TURN_COST = {3: 3, 1: 1}
# In Draw 1, a card that goes up from the stock spares a turn in every later pass.
_THINNING = 9
# What seeing the stock first must gain for the hint to pass over a plain reserve move.
_WAITING_COST = {3: 5, 1: 8}
_SALVAGE_NODES = 30_000


def plan_from(kernel: Kernel, position: Position) -> list[Move]:
    """Empty if no move is of any use."""
    seen = disguised(position)
    if not unknowns(seen):
        outcome, steps = outcome_in_view(kernel, seen)
        if outcome == WON:
            return shortened(kernel, seen, winning_moves(seen, steps), parking=False)
    steps = _to_next_card(kernel, seen) if unknowns(seen) else []
    steps = steps or _to_most_cards_up(kernel, seen)
    return expanded(seen, steps, lambda after: unknowns(after) != unknowns(seen))[0]


def _to_next_card(kernel: Kernel, seen: Position) -> list[Step]:
    plans, costs = _listed(kernel, seen, _SHORTEST_PLANS)
    if unseen_stock(seen) and turning_is_free(seen):
        costs = _before_the_stock_is_seen(seen, plans, costs)
        if not costs:
            # The shortest plan turns the stock, unless a card that nothing can need goes up first.
            return plans[0][:1]
    if not costs:
        return []
    best, wins = best_plan(kernel, seen, costs)
    if len(costs) == _SHORTEST_PLANS and _IN_DOUBT[0] < wins < _IN_DOUBT[1]:
        plans, longer = _listed(kernel, seen, _MOST_PLANS)
        rivals = {at: cost for at, cost in longer.items() if at == best or at not in costs}
        best = best_plan(kernel, seen, rivals)[0]
    return plans[best]


def _listed(kernel: Kernel, seen: Position, most: int) -> tuple[list[list[Step]], dict[int, int]]:
    """The shortest plans, and the cost of each."""
    plans = kernel.plans(seen, most, unseen_stock(seen) > 0)
    costs = {at: _cost(seen, moves, steps) for at, (moves, steps) in enumerate(plans)}
    return [steps for _, steps in plans], costs


def _cost(seen: Position, moves: int, steps: list[Step]) -> int:
    cost = _STEP_COST * len(steps) + _TURN_COST[seen.rules.draw] * (moves - len(steps))
    if seen.rules.draw > 1:
        return cost
    talon = talon_of(seen)[0]
    return cost - _THINNING * sum([to == GOES_UP and card in talon for card, to in steps])


def _before_the_stock_is_seen(
    seen: Position, plans: list[list[Step]], costs: dict[int, int]
) -> dict[int, int]:
    """Seeing the stock first costs little, so only the plainest plans come sooner."""
    turning = [at for at in costs if plans[at][-1][1] == TURN]
    # In Draw 1 the waste's card may be used too, since taking it shifts no other.
    short = [at for at in costs if len(plans[at]) <= (2 if seen.rules.draw == 1 else 1)]
    freeing = {at: costs[at] for at in short if at not in turning}
    if freeing:
        waits = [at for at in turning if len(plans[at]) == 1]
        return freeing | dict.fromkeys(
            waits, min(freeing.values()) + _WAITING_COST[seen.rules.draw]
        )
    if seen.rules.draw > 1:
        return {}
    # The waste's card stays down while a card that could need it may be in the reserve.
    waiting = set(unseen_cards(seen)) | set(seen.reserve[-1:])
    rising = [(card, GOES_UP) for card in seen.waste[-1:] if not waiting & set(carried_by(card))]
    return {at: costs[at] for at in short if plans[at][:-1] in ([], rising)}


def _to_most_cards_up(kernel: Kernel, seen: Position) -> list[Step]:
    """With no win in sight, every card up still pays."""
    playing_on = ALL_PRUNING & ~(HOPELESS | EASIER_GAME)
    steps = Search(kernel, _SALVAGE_NODES, SMALL_TABLE).run(seen, ALL_UP, playing_on)[1]
    return steps or any_progress(kernel, seen)[1]
