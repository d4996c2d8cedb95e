"""The casino: a deal in one tap, and the day's takings."""

from ...core.rules import Rules
from ..bankroll import deals_again, takings_today
from ..controller import Controller
from ..games.attempt import numbered, random_number
from ..games.deal import Deal
from ..intents import intent, query
from ..leaving import leave_for
from ..protocol import Reply

# By draw, as the old rule books have it.
_PASSES = {1: 1, 3: 3}


@intent
def casino(controller: Controller, draw: int) -> Reply:
    """New's own choices stay as they were."""
    return _deal(controller, Rules(draw=draw, passes=_PASSES[draw]))


@intent
def deal_again(controller: Controller) -> Reply:
    table = controller.table
    return _deal(controller, table.game.rules) if deals_again(table) and table.begun else {}


def _deal(controller: Controller, rules: Rules) -> Reply:
    return leave_for(controller, numbered(Deal(random_number(controller.seed)), rules))


@query
def out_of_step(controller: Controller, logged: int | None) -> bool:
    """Whether the balance needs the log, of this size, to be counted afresh."""
    return controller.store.differs_from(logged)


@intent
def takings(controller: Controller, midnight: int) -> Reply:
    """`midnight` is when the player's day began."""
    return {"aside": takings_today(controller.store, midnight, controller.now)}
