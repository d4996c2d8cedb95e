"""Counting the log afresh, a batch at a time, and merging another log into it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from .records import DamagedError, NewerError, checksum
from .results import read_result
from .tally import Tally

if TYPE_CHECKING:
    from .results import Result


def logged_at(key: object, record: object) -> Result:
    result = read_result(record)
    if result.key != key:
        raise DamagedError("it is filed under another game")
    return result


class Recount:
    def __init__(self) -> None:
        # Keyed by checksum, since MicroPython hashes long strings badly.
        self._results: dict[int, list[Result]] = {}
        self._newer: list[object] = []

    def count(self, key: object, record: object) -> bool:
        """Take in a stored record. False if it is damaged."""
        try:
            self.merge(logged_at(key, record))
        except NewerError:
            self._newer.append(key)
        except CanfieldError:
            return False
        return True

    def merge(self, result: Result) -> bool:
        """Take in a result, unless the log has its game already. Only a win displaces a loss."""
        known = self.find(result.key)
        if result.key in self._newer or (known and not known.cards_up < result.cards_up == 52):
            return False
        bucket = _bucket(result.key)
        others = [other for other in self._results.get(bucket, []) if other is not known]
        self._results[bucket] = others + [result]
        return True

    def find(self, key: str) -> Result | None:
        for result in self._results.get(_bucket(key), []):
            if result.key == key:
                return result
        return None

    def in_order(self) -> list[Result]:
        return sorted([result for bucket in self._results.values() for result in bucket])

    def empty_tally(self) -> Tally:
        tally = Tally()
        for _ in self._newer:
            tally.skip()
        return tally


def _bucket(key: str) -> int:
    return checksum(key) >> 2
