"""The Statistics sheet: its figures, its recent games, and what can be reset."""

from typing import TypedDict

from ...advice.practice.habits import HABITS
from ...core.errors import CanfieldError
from ...core.rules import is_casino, rules_from
from ...text.message import Message, message
from ..deals.bankroll import balance
from ..deals.names import RuleSet, name_of, rule_set_choices, title_of_deal
from ..page.controller import Page
from ..page.effects import CHORE, Effects, Entry, Text
from ..page.intents import intent, query
from ..practice.progress import Progress
from ..saves.backup import Reset
from ..saves.fields import read_deal
from ..saves.log import logged_at
from ..saves.records import RuleValues, versioned
from . import figures
from .figures import RecentGame, Statistics, recent_game


class StatisticsSheet(Statistics, TypedDict):
    """All that the Statistics sheet shows."""

    rule_sets: list[RuleSet]
    # The game on the table is under these rules, and has no result yet.
    pending: bool
    # The balance with that game, if it is a casino's.
    running: Text
    # The habit that costs the player most, if any has cost them.
    habit: Text
    can_reset: bool
    recount: bool


class ResetChoice(Reset, TypedDict):
    """One reset that is on offer: its name, and a sentence on how many games it erases."""

    name: Message
    cost: Message


@query
def statistics(page: Page, logged: int | None, rules: RuleValues | None = None) -> StatisticsSheet:
    """Return the Statistics sheet for these rules, or else for the rules that it opens on.

    `logged` is how many results the database holds, or None if it cannot say.
    """
    totals, table = page.store.totals, page.table
    here = table.game.rules
    shown = rules_from(rules) if rules else figures.opening_rules(totals, here, table.counts)
    return figures.statistics(totals.under(shown), shown) | {  # type: ignore[return-value]
        "pending": table.counts and shown == here and not page.store.is_table_in_totals,
        "running": [message("statistics-running", money=balance(page.store, page.table.game.rules))]
        if is_casino(here)
        else [],
        "habit": _costliest(page.store.progress),
        "can_reset": bool(totals.sets),
        "rule_sets": rule_set_choices(figures.rule_sets(totals, here), shown),
        "recount": page.store.differs_from(logged),
    }


def _costliest(progress: Progress) -> Text:
    """Return a sentence on the habit that costs the player most, or [] if it is too soon to say."""
    habit = progress.costliest(HABITS)
    return [message("statistics-habit", habit=habit, count=progress.misses(habit))] if habit else []


@query
def resets(page: Page, rules: RuleValues) -> list[ResetChoice]:
    """Return the resets on offer: these rules if they have games, and everything if others have."""
    sets, shown = page.store.totals.sets, rules_from(rules)
    choices: list[ResetChoice] = []
    if shown in sets:
        cost = message("reset-cost", count=sets[shown]["played"])
        choices.append({"name": name_of(shown), "rules": rules, "cost": cost})
    if len(sets) > len(choices):
        cost = message("reset-cost", count=sum([each["played"] for each in sets.values()]))
        choices.append({"name": message("reset-all"), "rules": None, "cost": cost})
    return choices


@query
def recent(page: Page, entries: list[Entry]) -> list[RecentGame]:
    """Return a row for each of these entries of the log, leaving out any that cannot be read."""
    games = []
    for key, record in entries:
        try:
            known, result = read_deal(versioned(record)), logged_at(key, record)
            games.append(recent_game(result, title_of_deal(known), known.most_up))
        except CanfieldError:
            continue
    return games


@query
def out_of_step(page: Page, logged: int | None) -> bool:
    """Return whether the log, which holds this many results, has to be counted afresh."""
    return page.store.differs_from(logged)


@intent
def counted(page: Page, tally: object) -> Effects:
    """Store the tally that a worker has counted afresh, and show the balance that follows."""
    page.store.keep_tally(tally)
    return page.balance() + CHORE(True)
