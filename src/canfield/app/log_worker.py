"""Goes through the whole log, away from the page: to count it afresh, or to import into it.

All of it happens in one transaction. Each reply holds what to write, and names the batch that is
wanted next; an empty batch is the last. MicroPython frees memory only between calls.
"""

import json
from collections.abc import Callable
from typing import Any

from ..core.errors import CanfieldError, explanation
from ..text.message import message
from .protocol import Begin, LogOutcome, LogReply
from .stats.totals import Totals
from .storage.backup import Import
from .storage.known_results import KnownResults
from .storage.records import NewerError
from .storage.store import Store
from .storage.tally import write_totals

_BATCH = 500


class LogWorker:
    def __init__(self) -> None:
        self._steps: dict[str, Callable[[Any], LogReply]] = {
            "log": self._count,
            "file": self._merge,
            "rivals": self._settle,
            "total": self._total,
        }

    def send(self, text: str) -> str:
        step = json.loads(text)
        try:
            begins = step["type"] == "begin"
            reply = self._begin(step) if begins else self._steps[step["type"]](step["batch"])
            reply["write"] = self._store.take_write()
        except CanfieldError as error:
            reply = {"error": explanation(error)}
        return json.dumps(reply)

    def _begin(self, step: Begin) -> LogReply:
        self._store, self._known = Store(step["records"]), KnownResults()
        if self._store.newer:
            raise NewerError(message("fault-newer-saves"))
        self._import = Import(step["head"], self._store, self._known) if "head" in step else None
        self._outcome: LogOutcome = {}
        return {"wants": "log"}

    def _count(self, entries: list[tuple[object, object]]) -> LogReply:
        for key, record in entries:
            if not self._known.count(key, record):
                self._store.set_aside("log", key)
                self._outcome["notice"] = [message("result-set-aside")]
        if entries:
            return {"wants": "log"}
        return {"wants": "file"} if self._import else self._begin_total()

    def _merge(self, results: list[object]) -> LogReply:
        assert self._import
        if results:
            self._import.take_results(results)
            keys = self._import.rivals()
            return {"wants": "rivals", "keys": keys} if keys else {"wants": "file"}
        self._outcome["imported"] = self._import.finish()
        return self._begin_total()

    def _settle(self, stored: list[object]) -> LogReply:
        assert self._import
        self._import.settle(stored)
        return {"wants": "file"}

    def _begin_total(self) -> LogReply:
        self._totals, self._uncounted = Totals(len(self._known.newer)), self._known.in_order()
        return {"wants": "total"}

    def _total(self, _: object) -> LogReply:
        for result in self._uncounted[:_BATCH]:
            self._totals.add(result)
        del self._uncounted[:_BATCH]
        if self._uncounted:
            return {"wants": "total"}
        self._store.keep_totals(self._totals)
        self._outcome["totals"] = write_totals(self._totals)
        return {"outcome": self._outcome}


send = LogWorker().send
