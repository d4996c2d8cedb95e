"""Goes through the whole log, away from the page: to count it afresh, import into it or reset it.

All of it happens in one transaction. Each reply holds what to write, and names the batch that is
wanted next; an empty batch is the last. MicroPython frees memory only between calls.
"""

import json
from collections.abc import Generator
from typing import Any

from ..core.errors import CanfieldError, explanation
from ..core.rules import rules_from
from ..text.message import message
from .protocol import Begin, LogOutcome, LogReply
from .stats.totals import Totals
from .storage.backup import Import
from .storage.known_results import KnownResults
from .storage.records import NewerError
from .storage.reset import reset
from .storage.store import Store
from .storage.tally import write_totals

_BATCH = 500


class LogWorker:
    def send(self, text: str) -> str:
        step = json.loads(text)
        try:
            if step["type"] == "begin":
                self._store = Store(step["records"])
                self._work = _work(self._store, step)
            reply = self._work.send(step.get("batch"))
            reply["write"] = self._store.take_write()
        except CanfieldError as error:
            reply = {"error": explanation(error)}
        return json.dumps(reply)


def _work(store: Store, begin: Begin) -> Generator[LogReply, Any, None]:
    if store.newer:
        raise NewerError(message("fault-newer-saves"))
    known = KnownResults()
    importing = Import(begin["head"], store, known) if "head" in begin else None
    outcome: LogOutcome = {}
    while entries := (yield {"wants": "log"}):
        for key, record in entries:
            if not known.count(key, record):
                store.set_aside("log", key)
                outcome["notice"] = [message("result-set-aside")]
    if importing:
        while results := (yield {"wants": "file"}):
            if keys := importing.take_results(results):
                importing.merge.settle((yield {"wants": "rivals", "keys": keys}))
        outcome["imported"] = importing.finish()
    kept, totals = known.in_order(), Totals(len(known.newer))
    if "reset" in begin:
        rules = begin["reset"]["rules"]
        kept = reset(store, kept, rules_from(rules) if rules else None)
    for at, result in enumerate(kept):
        if not at % _BATCH:
            yield {"wants": "total"}
        totals.add(result)
    store.keep_totals(totals)
    outcome["totals"] = write_totals(totals)
    yield {"outcome": outcome}


send = LogWorker().send
