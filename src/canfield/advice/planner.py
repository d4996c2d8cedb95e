"""The next few moves: as far as the next card that comes to light, or else to the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.cards import carried_by
from ..core.position import talon_of
from ..engine.kernel import (
    ALL_PRUNING,
    ALL_UP,
    ANY_PROGRESS,
    EASIER_GAME,
    GOES_UP,
    HOPELESS,
    TURN,
    WON,
)
from ..engine.search import SMALL_TABLE, Search
from ..engine.shortening import shortened
from ..engine.steps import expanded, winning_moves
from .visible import disguised, unknowns, unseen_cards, unseen_stock
from .weighing import best_plan

if TYPE_CHECKING:
    from ..core.move import Move
    from ..core.position import Position
    from ..engine.kernel import Kernel, Step

_MOST_PLANS = 48
# In thousandths of a win.
_STEP_COST = 5
_TURN_COST = {3: 3, 1: 1}
# In Draw 1, a card that goes up from the stock spares a turn in every later pass.
_THINNING = 9
# What seeing the stock first must gain for the hint to pass over a plain reserve move.
_WAITING_COST = {3: 5, 1: 8}
SOLVING_NODES = 200_000
_SALVAGE_NODES = 30_000


def plan_from(kernel: Kernel, position: Position) -> list[Move]:
    """Empty if no move is of any use."""
    seen = disguised(position)
    win = [] if unknowns(seen) else win_in_view(kernel, seen)
    if win:
        return shortened(kernel, seen, winning_moves(seen, win), parking=False)
    steps = _to_next_card(kernel, seen) if unknowns(seen) else []
    steps = steps or _to_most_cards_up(kernel, seen)
    return expanded(seen, steps, lambda after: unknowns(after) != unknowns(seen))[0]


def _to_next_card(kernel: Kernel, seen: Position) -> list[Step]:
    first_pass = unseen_stock(seen) > 0
    plans = kernel.plans(seen, _MOST_PLANS, first_pass)
    costs = {at: _cost(seen, moves, steps) for at, (moves, steps) in enumerate(plans)}
    if first_pass and not seen.rules.passes:
        costs = _before_the_stock_is_seen(seen, [steps for _, steps in plans], costs)
        if not costs:
            # The shortest plan turns the stock, unless a card that nothing can need goes up first.
            return plans[0][1][:1]
    return plans[best_plan(kernel, seen, costs)][1] if costs else []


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


def win_in_view(kernel: Kernel, seen: Position) -> list[Step]:
    """With nothing left hidden. Empty if none is found."""
    outcome, steps = Search(kernel, SOLVING_NODES, SMALL_TABLE).run(seen, ALL_UP)
    return steps if outcome == WON else []


def _to_most_cards_up(kernel: Kernel, seen: Position) -> list[Step]:
    """With no win in sight, every card up still pays."""
    playing_on = ALL_PRUNING & ~(HOPELESS | EASIER_GAME)
    steps = Search(kernel, _SALVAGE_NODES, SMALL_TABLE).run(seen, ALL_UP, playing_on)[1]
    return steps or Search(kernel, SOLVING_NODES, SMALL_TABLE).run(seen, ANY_PROGRESS)[1]
