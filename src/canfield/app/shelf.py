"""Everything that is stored for the player, and the changes that the page has yet to write."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from .records import NewerError
from .settings import DEFAULTS, read_settings
from .sitting import load
from .tally import Tally

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from .records import Json
    from .sitting import Sitting

    Loaded = TypeVar("Loaded")


class Shelf:
    def __init__(self, records: Json) -> None:
        self._write: Json = {}
        self.damaged: list[str] = []
        self.newer = False
        self.saved_sitting = self._read(records, "game", load)
        self.settings = self._read(records, "settings", read_settings) or DEFAULTS
        self.tally = Tally(records.get("tally"))

    def _read(self, records: Json, name: str, read: Callable[[object], Loaded]) -> Loaded | None:
        if name not in records:
            return None
        try:
            return read(records[name])
        except NewerError:
            self.newer = True
        except CanfieldError:
            self.damaged.append(name)
            self.set_aside("state", name)
        return None

    def set_aside(self, store: str, key: object) -> None:
        self._write.setdefault("aside", []).append({"store": store, "key": key})

    def keep_game(self, sitting: Sitting) -> None:
        self._put("state", "game", sitting.save())

    def keep_settings(self, settings: Json) -> None:
        if settings != self.settings:
            self.settings = settings
            self._put("state", "settings", settings)

    def keep_tally(self, tally: Tally) -> None:
        self.tally = tally
        self._put("state", "tally", tally.save())

    def fix_result(self, sitting: Sitting, now: int) -> list[str]:
        """Enter the game in the log, if it counts. Returns the records that it sets."""
        if not sitting.counts:
            return []
        # Imported late, so that opening the page does not wait for them.
        from .results import read_result, write_result
        from .statistics import records_set

        record = write_result(sitting, now)
        result = read_result(record)
        records = records_set(self.tally.totals(result.rules), result) if sitting.game.won else []
        self.tally.add(result)
        self.keep_tally(self.tally)
        self._put("log", sitting.key, record)
        sitting.fixed = True
        return records

    def _put(self, store: str, key: str, record: Json) -> None:
        self._write.setdefault(store, {})[key] = record

    def take_write(self) -> Json:
        """The changes since the last call. The page stores them together or not at all."""
        write, self._write = self._write, {}
        return write
