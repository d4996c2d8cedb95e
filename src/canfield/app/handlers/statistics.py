"""The Statistics sheet."""

from ...core.errors import CanfieldError
from ...core.notation import cards_up_after
from ...core.rules import rules_from
from ..controller import Controller
from ..protocol import Counted, Recent, Reply, ShowStatistics
from ..stats import figures
from ..stats.figures import recent_game
from ..storage.fields import read_deal
from ..storage.log import logged_at, shown_result
from ..storage.records import versioned, write_rules
from ..table.names import name_of, title_of_deal


def statistics(controller: Controller, intent: ShowStatistics) -> Reply:
    totals, table = controller.store.totals_so_far(), controller.table
    here, chosen = table.game.rules, intent.get("rules")
    rules = rules_from(chosen) if chosen else figures.opening_rules(totals, here, table.counts)
    # The game on the table has been played since its first move, but is not yet won or lost.
    pending = cards_up_after(table.line.best) if table.counts and rules == here else 0
    return {
        "recount": controller.store.differs_from(intent["logged"]),
        "statistics": figures.statistics(totals.under(rules), pending),
        "rule_sets": [
            {"name": name_of(each), "rules": write_rules(each), "chosen": each == rules}
            for each in figures.rule_sets(totals, here)
        ],
    }


def recent(controller: Controller, intent: Recent) -> Reply:
    games = []
    for entry in intent["entries"]:
        record = shown_result(controller.games, entry)
        try:
            title = title_of_deal(read_deal(versioned(record)))
            games.append(recent_game(logged_at(entry[0], record), title))
        except CanfieldError:
            continue
    return {"recent": games, "recount": len(games) < len(intent["entries"])}


def counted(controller: Controller, intent: Counted) -> Reply:
    """The log was counted afresh, and these totals are already stored."""
    controller.store.take_totals(intent["totals"])
    return {}
