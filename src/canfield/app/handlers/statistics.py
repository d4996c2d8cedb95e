"""The Statistics sheet."""

from ...advice.practice.habits import HABITS
from ...core.errors import CanfieldError
from ...core.rules import rules_from
from ...text.message import message
from ..controller import Controller
from ..intents import intent, query
from ..protocol import (
    Entry,
    Reply,
    ResetChoice,
    StatisticsSheet,
    Text,
)
from ..stats import figures
from ..stats.figures import RecentGame, recent_game
from ..stats.practice import Progress
from ..storage.fields import read_deal
from ..storage.log import logged_at
from ..storage.records import RuleValues, versioned
from ..table.names import name_of, rule_set_choices, title_of_deal


@query
def statistics(
    controller: Controller, logged: int | None, rules: RuleValues | None = None
) -> StatisticsSheet:
    """`logged` is how many results the database holds, if it can say."""
    totals, table = controller.store.totals, controller.table
    here = table.game.rules
    shown = rules_from(rules) if rules else figures.opening_rules(totals, here, table.counts)
    return figures.statistics(totals.under(shown), shown) | {  # type: ignore[return-value]
        "pending": table.counts and shown == here and not controller.store.is_table_in_totals,
        "running": [message("statistics-running", money=money) for money in controller.balance()],
        "habit": _costliest(controller.store.progress),
        "can_reset": bool(totals.sets),
        "rule_sets": rule_set_choices(figures.rule_sets(totals, here), shown),
        "recount": controller.store.differs_from(logged),
    }


def _costliest(progress: Progress) -> Text:
    habit = progress.costliest(HABITS)
    return [message("statistics-habit", habit=habit, count=progress.misses(habit))] if habit else []


@query
def resets(controller: Controller, rules: RuleValues) -> list[ResetChoice]:
    """What can be reset: the rule set on show, if it has games, and all, if others have."""
    sets, shown = controller.store.totals.sets, rules_from(rules)
    choices: list[ResetChoice] = []
    if shown in sets:
        cost = message("reset-cost", count=sets[shown]["played"])
        choices.append({"name": name_of(shown), "rules": rules, "cost": cost})
    if len(sets) > len(choices):
        cost = message("reset-cost", count=sum([each["played"] for each in sets.values()]))
        choices.append({"name": message("reset-all"), "rules": None, "cost": cost})
    return choices


@query
def recent(controller: Controller, entries: list[Entry]) -> list[RecentGame]:
    """A damaged one is left out."""
    games = []
    for key, record in entries:
        try:
            known, result = read_deal(versioned(record)), logged_at(key, record)
            games.append(recent_game(result, title_of_deal(known), known.most_up))
        except CanfieldError:
            continue
    return games


@intent
def counted(controller: Controller, tally: object) -> Reply:
    """The log was counted afresh."""
    controller.store.keep_tally(tally)
    return {"balance": controller.balance(), "chore": True}
