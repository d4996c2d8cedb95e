"""The intents that concern the log: statistics and export."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from .backup import export
from .records import read_rules, versioned
from .recount import logged_at
from .results import left_result, read_result, shown_result
from .sitting import unplayed
from .statistics import opening_rules, recent_game, statistics
from .tally import Tally

if TYPE_CHECKING:
    from .controller import Controller
    from .records import Json


class Ledger:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller

    def on_statistics(self, intent: Json) -> None:
        controller = self._controller
        tally, sitting = controller.shelf.tally, controller.sitting
        controller.reply["stale"] = intent["logged"] not in (None, tally.count)
        left = left_result(controller.games)
        if left:
            tally = Tally(tally.save())
            tally.add(read_result(left))
        rules = read_rules(intent) if intent.get("rules") else opening_rules(tally, sitting)
        controller.reply["statistics"] = statistics(tally, rules, sitting)

    def on_recent(self, intent: Json) -> None:
        controller = self._controller
        games = controller.reply["recent"] = []
        for key, logged in intent["entries"]:
            record = shown_result(controller.games, key, logged)
            try:
                games.append(recent_game(logged_at(key, record), unplayed(versioned(record)).title))
            except CanfieldError:
                controller.reply["stale"] = True

    def on_counted(self, intent: Json) -> None:
        """The log was counted afresh, and these totals are already stored."""
        self._controller.shelf.tally = Tally(intent["tally"])

    def on_export(self, intent: Json) -> None:
        controller = self._controller
        controller.reply["export"] = export(controller.shelf, intent["logged"], intent["today"])
