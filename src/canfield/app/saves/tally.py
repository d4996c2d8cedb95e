"""A summary of the log, so that the page can show statistics without reading every result.

It is only a cache. Where it is missing or in doubt, a worker counts the log afresh.
"""

import json

from ..statistics.totals import Result, Totals
from .log import better, read_result
from .records import VERSION, Record, checksum, list_of
from .totals import read_totals, write_totals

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
        return self.older.count + len(self._latest)

    def is_recent(self, key: str) -> bool:
        """Whether this game has a result that can be left out or improved."""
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
        """Take in a result as the log does: if the game has one already, the better one stands."""
        key = read_result(record).key
        for result, earlier in self._latest:
            record = better(earlier, record) if result.key == key else record
        self._latest = [each for each in self._latest if each[0].key != key]
        self.add(read_result(record), record)

    def add(self, result: Result, record: Record) -> None:
        """Take in a game's first result."""
        at = len(self._latest)
        while at and self._latest[at - 1][0][:2] > result[:2]:
            at -= 1
        self._latest.insert(at, (result, record))
        if len(self._latest) > _LATEST:
            self.older.add(self._latest.pop(0)[0])
        self._shown = None

    def written(self) -> Record:
        """It is stored as text, so that a visit need not parse it until it is wanted."""
        latest = [record for _, record in self._latest]
        text = json.dumps(write_totals(self.older) | {"latest": latest})
        return {"version": VERSION, "text": text, "check": checksum(text)}


def text_of(saved: object) -> str | None:
    """Return a stored tally's text, or None if it is damaged or from another release."""
    record = saved if isinstance(saved, dict) else {}
    text = record.get("text") if record.get("version") == VERSION else None
    return text if isinstance(text, str) and record.get("check") == checksum(text) else None


def read_tally(text: str | None) -> Tally:
    """A tally that makes no sense is read as an empty one, which the log's size soon shows up."""
    try:
        saved = json.loads(text or "null")
        tally = Tally(read_totals(saved))
        for record in list_of(dict, saved, "latest"):
            tally.add(read_result(record), record)
    except ValueError:
        return Tally()
    return tally
