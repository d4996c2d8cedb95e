"""The intents that concern the log: statistics, counting it afresh, export and import."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from .backup import Import, export_head
from .records import read_rules
from .recount import Recount, logged_at
from .sitting import unplayed
from .statistics import recent_game, statistics
from .tally import Tally

if TYPE_CHECKING:
    from .controller import Controller
    from .records import Json
    from .results import Result

# MicroPython frees memory only between calls, so long work is cut into batches.
_BATCH = 500


class Ledger:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._recount = Recount()
        self._import: Import | None = None
        self._tally = Tally()
        self._uncounted: list[Result] = []

    def on_statistics(self, intent: Json) -> None:
        controller = self._controller
        tally, sitting = controller.shelf.tally, controller.sitting
        rules = read_rules(intent) if intent.get("rules") else sitting.game.rules
        controller.reply["statistics"] = statistics(tally, rules, sitting)
        controller.reply["stale"] = intent["logged"] not in (None, tally.count)

    def on_recent(self, intent: Json) -> None:
        games = self._controller.reply["recent"] = []
        for key, record in intent["entries"]:
            try:
                games.append(recent_game(logged_at(key, record), unplayed(record).title))
            except CanfieldError:
                self._controller.reply["stale"] = True

    def on_recount(self, intent: Json) -> None:
        self._recount, self._import = Recount(), None

    def on_count(self, intent: Json) -> None:
        for key, record in intent["entries"]:
            if not self._recount.count(key, record):
                self._controller.shelf.set_aside("log", key)
                self._controller.reply["notice"] = "A damaged record of a game was set aside."

    def on_counted(self, intent: Json) -> None:
        self._tally, self._uncounted = self._recount.empty_tally(), self._recount.in_order()

    def on_total(self, intent: Json) -> None:
        """Add up one batch. The page repeats this while the reply says `more`."""
        for result in self._uncounted[:_BATCH]:
            self._tally.add(result)
        del self._uncounted[:_BATCH]
        if self._uncounted:
            self._controller.reply["more"] = True
            return
        self._controller.shelf.keep_tally(self._tally)
        if self._import:
            self._import.finish(self._controller)
        self.on_recount(intent)

    def on_export(self, intent: Json) -> None:
        self._controller.reply["export"] = export_head(self._controller)

    def on_import(self, intent: Json) -> None:
        self._import = Import(intent["file"], self._recount)

    def on_merge(self, intent: Json) -> None:
        if not self._import:
            raise CanfieldError("another tab changed the saves during the import; try again")
        self._controller.reply["keep"] = self._import.merge(intent["results"])
