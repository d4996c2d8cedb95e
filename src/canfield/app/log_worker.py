"""Goes through the whole log, away from the page: to count it afresh, or to import into it.

All of it happens in one transaction. Each reply holds what to write, and names the batch that is
wanted next; an empty batch is the last. MicroPython frees memory only between calls.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from .backup import Import
from .records import NewerError
from .recount import Recount
from .shelf import Shelf

if TYPE_CHECKING:
    from .records import Json
    from .results import Result

_BATCH = 500


class LogWorker:
    def send(self, text: str) -> str:
        step = json.loads(text)
        try:
            reply: Json = getattr(self, "on_" + step["type"])(step)
        except CanfieldError as error:
            return json.dumps({"error": str(error)})
        reply["write"] = self._shelf.take_write()
        return json.dumps(reply)

    def on_begin(self, step: Json) -> Json:
        self._shelf, self._logged = Shelf(step["records"], step["seed"]), Recount()
        if self._shelf.newer:
            raise NewerError("your saves come from a newer version of Canfield")
        self._now: int = step["now"]
        self._import = Import(step["head"], self._shelf, self._logged) if "head" in step else None
        self._outcome: Json = {}
        return {"wants": "log"}

    def on_log(self, step: Json) -> Json:
        for key, record in step["batch"]:
            if not self._logged.count(key, record):
                self._shelf.set_aside("log", key)
                self._outcome["notice"] = "A damaged record of a game was set aside."
        if step["batch"]:
            return {"wants": "log"}
        return {"wants": "file"} if self._import else self._begin_total()

    def on_file(self, step: Json) -> Json:
        assert self._import
        if step["batch"]:
            self._import.take_results(step["batch"])
            return {"wants": "file"}
        self._outcome["imported"] = self._import.finish(self._now)
        return self._begin_total()

    def _begin_total(self) -> Json:
        self._tally = self._logged.empty_tally()
        self._uncounted: list[Result] = self._logged.in_order()
        return {"wants": "total"}

    def on_total(self, step: Json) -> Json:
        for result in self._uncounted[:_BATCH]:
            self._tally.add(result)
        del self._uncounted[:_BATCH]
        if self._uncounted:
            return {"wants": "total"}
        self._shelf.keep_tally(self._tally)
        return {"outcome": dict(self._outcome, tally=self._tally.save())}


send = LogWorker().send
