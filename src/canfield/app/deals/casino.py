"""The casino: a deal in one tap, and the day's takings."""

from ...core.rules import Rules
from ..games.attempt import numbered, random_number
from ..games.deal import Deal
from ..page.controller import Page
from ..page.effects import ASIDE, Effects
from ..page.intents import intent
from .bankroll import deals_again, takings_today
from .leaving import leave_for

# The passes through the stock that the casino allows in each draw, as the old rule books have it.
_PASSES = {1: 1, 3: 3}


@intent
def casino(page: Page, draw: int) -> Effects:
    """Deal a random casino game in this draw. The choices that New remembers stay as they were."""
    return _deal_at_random(page, Rules(draw=draw, passes=_PASSES[draw]))


@intent
def deal_again(page: Page) -> Effects:
    """Deal another random game under the same rules, if this one is begun and offers Deal again."""
    table = page.table
    return _deal_at_random(page, table.game.rules) if deals_again(table) and table.begun else []


def _deal_at_random(page: Page, rules: Rules) -> Effects:
    """Leave the game on the table for a random deal under these rules."""
    return leave_for(page, numbered(Deal(random_number(page.seed)), rules))


@intent
def takings(page: Page, midnight: int) -> Effects:
    """Say what today's games under these rules have won or lost. The day began at `midnight`."""
    return ASIDE(takings_today(page.store, midnight, page.now))
