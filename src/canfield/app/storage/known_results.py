"""The results that the log is known to hold, by game."""

from ...core.errors import CanfieldError
from ..stats.results import Result
from .log import logged_at
from .records import NewerError, checksum


class KnownResults:
    def __init__(self) -> None:
        # Keyed by checksum, since MicroPython hashes long strings badly.
        self._results: dict[int, list[Result]] = {}
        # The keys of records that only a later release can read.
        self.newer: list[object] = []

    def count(self, key: object, record: object) -> bool:
        """Take in a stored record. False if it is damaged."""
        try:
            self.put(logged_at(key, record))
        except NewerError:
            self.newer.append(key)
        except CanfieldError:
            return False
        return True

    def put(self, result: Result) -> None:
        bucket = _bucket(result.key)
        others = [other for other in self._results.get(bucket, []) if other.key != result.key]
        self._results[bucket] = others + [result]

    def find(self, key: str) -> Result | None:
        for result in self._results.get(_bucket(key), []):
            if result.key == key:
                return result
        return None

    def in_order(self) -> list[Result]:
        return sorted([result for bucket in self._results.values() for result in bucket])


def _bucket(key: str) -> int:
    return checksum(key) >> 2
