"""The next few moves: as far as the next card that comes to light, or else to the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .kernel import ALL_PRUNING, ALL_UP, ANY_PROGRESS, EASIER_GAME, HOPELESS, TURN, WON
from .seen import disguised, unknowns, unseen_stock
from .solver import MEGABYTE, Search
from .spelling import spelled
from .weighing import best_plan

if TYPE_CHECKING:
    from ..core.moves import Move
    from ..core.position import Position
    from .kernel import Kernel, Step

_MOST_PLANS = 48
_STEP_COST = 4
_SOLVING_NODES = 200_000
_SALVAGE_NODES = 30_000
_TABLE_BYTES = 8 * MEGABYTE


def plan_from(kernel: Kernel, position: Position) -> list[Move]:
    """Empty if no move is of any use."""
    seen = disguised(position)
    steps = _to_next_card(kernel, seen) if unknowns(seen) else _to_win(kernel, seen)
    steps = steps or _to_most_cards_up(kernel, seen)
    return spelled(seen, steps, lambda after: unknowns(after) != unknowns(seen))[0]


def _to_next_card(kernel: Kernel, seen: Position) -> list[Step]:
    first_pass = unseen_stock(seen) > 0
    plans = kernel.plans(seen, _MOST_PLANS, first_pass)
    costs = {index: _STEP_COST * len(plan) for index, plan in enumerate(plans)}
    if first_pass and not seen.rules.passes:
        # Nothing is lost by looking first, unless a move frees the reserve at once.
        at_once = [index for index, plan in enumerate(plans) if len(plan) == 1]
        costs = {index: 0 for index in at_once if plans[index][0][1] != TURN}
        if not costs:
            return [("", TURN)]
    return plans[best_plan(kernel, seen, costs)] if costs else []


def _to_win(kernel: Kernel, seen: Position) -> list[Step]:
    outcome, steps = Search(kernel, _SOLVING_NODES, _TABLE_BYTES).run(seen, ALL_UP)
    return steps if outcome == WON else []


def _to_most_cards_up(kernel: Kernel, seen: Position) -> list[Step]:
    """With no win in sight, every card up still pays."""
    playing_on = ALL_PRUNING & ~(HOPELESS | EASIER_GAME)
    steps = Search(kernel, _SALVAGE_NODES, _TABLE_BYTES).run(seen, ALL_UP, playing_on)[1]
    return steps or Search(kernel, _SOLVING_NODES, _TABLE_BYTES).run(seen, ANY_PROGRESS)[1]
