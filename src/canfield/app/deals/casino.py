"""The casino's buttons on the table: Deal again, and the day's takings."""

from ..games.attempt import numbered, random_number
from ..games.deal import Deal
from ..page.controller import Page
from ..page.effects import ASIDE, Effects
from ..page.intents import intent
from .bankroll import deals_again, takings_today
from .leaving import leave_for


@intent
def deal_again(page: Page) -> Effects:
    """Deal another random game under the same rules, if this one is begun and offers Deal again."""
    table = page.table
    if not (deals_again(table) and table.begun):
        return []
    return leave_for(page, numbered(Deal(random_number(page.seed)), table.game.rules))


@intent
def takings(page: Page, midnight: int) -> Effects:
    """Say what today's games under these rules have won or lost. The day began at `midnight`."""
    return ASIDE(takings_today(page.store, midnight, page.now))
