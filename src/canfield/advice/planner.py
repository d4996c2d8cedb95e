"""The next few moves: as far as the next card that comes to light, or else to the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.kernel import ALL_PRUNING, ALL_UP, ANY_PROGRESS, EASIER_GAME, HOPELESS, TURN, WON
from ..engine.search import MEGABYTE, Search
from ..engine.steps import expanded
from .visible import disguised, unknowns, unseen_stock
from .weighing import best_plan

if TYPE_CHECKING:
    from ..core.move import Move
    from ..core.position import Position
    from ..engine.kernel import Kernel, Step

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
    return expanded(seen, steps, lambda after: unknowns(after) != unknowns(seen))[0]


def _to_next_card(kernel: Kernel, seen: Position) -> list[Step]:
    first_pass = unseen_stock(seen) > 0
    plans = kernel.plans(seen, _MOST_PLANS, first_pass)
    running = list(range(len(plans)))
    if first_pass and not seen.rules.passes:
        # Nothing is lost by seeing the stock first, so only a plain reserve move comes sooner.
        # In Draw 1 that may begin with the waste's card, since taking it shifts no other.
        longest = 2 if seen.rules.draw == 1 else 1
        running = [at for at in running if len(plans[at]) <= longest and plans[at][-1][1] != TURN]
        if not running:
            # The shortest plan turns the stock, unless a card that nothing can need goes up first.
            return plans[0][:1]
    costs = {at: _STEP_COST * len(plans[at]) for at in running}
    return plans[best_plan(kernel, seen, costs)] if costs else []


def _to_win(kernel: Kernel, seen: Position) -> list[Step]:
    outcome, steps = Search(kernel, _SOLVING_NODES, _TABLE_BYTES).run(seen, ALL_UP)
    return steps if outcome == WON else []


def _to_most_cards_up(kernel: Kernel, seen: Position) -> list[Step]:
    """With no win in sight, every card up still pays."""
    playing_on = ALL_PRUNING & ~(HOPELESS | EASIER_GAME)
    steps = Search(kernel, _SALVAGE_NODES, _TABLE_BYTES).run(seen, ALL_UP, playing_on)[1]
    return steps or Search(kernel, _SOLVING_NODES, _TABLE_BYTES).run(seen, ANY_PROGRESS)[1]
