"""A summary of the log, so that the page can show statistics without reading every result.

It is only a cache. Where it is missing or in doubt, a worker counts the log afresh.
"""

import json

from ..statistics.totals import Result, Totals
from .log import better, read_result
from .records import VERSION, Record, checksum, list_of
from .totals import read_totals, write_totals

# How many of the newest results are kept apart from the totals.
_LATEST = 8


class Tally:
    """Totals of the older results, and the latest few results as they are.

    A result cannot be taken out of totals such as a streak. The latest ones are kept apart because
    Undo may bring such a game back, and then its result is left out for a while, or improves.
    """

    def __init__(self, older: Totals | None = None) -> None:
        self.older = older or Totals()
        # In the order in which they ended.
        self._latest: list[tuple[Result, Record]] = []
        # What `totals` last returned, and the key that it left out.
        self._shown: tuple[str, Totals] | None = None

    @property
    def count(self) -> int:
        """The number of results in the log."""
        return self.older.count + len(self._latest)

    def is_recent(self, key: str) -> bool:
        """Return whether this game's result is among the latest, so that it can be left out or
        improved.
        """
        return key in [result.key for result, _ in self._latest]

    def totals(self, without: str = "") -> Totals:
        """Return the totals of the whole log, less any recent result with that key."""
        if not self._shown or self._shown[0] != without:
            self._shown = without, self.older.copy()
            for result, _ in self._latest:
                if result.key != without:
                    self._shown[1].add(result)
        return self._shown[1]

    def enter(self, record: Record) -> None:
        """Add a result as the log does: if the game has a recent result, the better of the two
        stands.
        """
        key = read_result(record).key
        for result, earlier in self._latest:
            record = better(earlier, record) if result.key == key else record
        self._latest = [each for each in self._latest if each[0].key != key]
        self.add(read_result(record), record)

    def add(self, result: Result, record: Record) -> None:
        """Add a game's first result.

        If too many are then kept apart, the oldest joins the totals.
        """
        at = len(self._latest)
        while at and self._latest[at - 1][0][:2] > result[:2]:
            at -= 1
        self._latest.insert(at, (result, record))
        if len(self._latest) > _LATEST:
            self.older.add(self._latest.pop(0)[0])
        self._shown = None

    def written(self) -> Record:
        """Return the record that stores the tally.

        It holds JSON text, so that a visit need not parse the tally until it is wanted.
        """
        latest = [record for _, record in self._latest]
        text = json.dumps(write_totals(self.older) | {"latest": latest})
        return {"version": VERSION, "text": text, "check": checksum(text)}


def text_of(saved: object) -> str | None:
    """Return a stored tally's text, or None if it is damaged or from another release."""
    record = saved if isinstance(saved, dict) else {}
    text = record.get("text") if record.get("version") == VERSION else None
    return text if isinstance(text, str) and record.get("check") == checksum(text) else None


def read_tally(text: str | None) -> Tally:
    """Return the tally that this text holds, or an empty tally if it is None or makes no sense.

    An empty tally does not match the log's size, which soon leads to a recount.
    """
    try:
        saved = json.loads(text or "null")
        tally = Tally(read_totals(saved))
        for record in list_of(dict, saved, "latest"):
            tally.add(read_result(record), record)
    except ValueError:
        return Tally()
    return tally
