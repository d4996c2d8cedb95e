"""Everything that is stored for the player, and the changes that the page has yet to write."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from ..core.game import deal
from .games import Games, load_table, load_waiting
from .records import NewerError, read_rules
from .settings import DEFAULTS, read_settings, with_dailies
from .sitting import Sitting, random_number
from .tally import Tally

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from .records import Json

    Loaded = TypeVar("Loaded")


class Shelf:
    def __init__(self, records: Json, seed: int = 0) -> None:
        """With no saved game, the seed picks the deal on the table."""
        self._write: Json = {}
        # Why each record that could not be read was refused.
        self.damaged: dict[str, str] = {}
        self.newer = False
        games = self._read(records, "game", load_table)
        self.has_game = games is not None
        self.settings = self._read(records, "settings", read_settings) or DEFAULTS
        self.tally = Tally(records.get("tally"))
        if not games:
            number = random_number(seed)
            games = Games(Sitting(deal(number, read_rules(self.settings)), number))
        games.waiting = self._read(records, "waiting", load_waiting) or []
        self.games = games

    def _read(self, records: Json, name: str, read: Callable[[object], Loaded]) -> Loaded | None:
        if name not in records:
            return None
        try:
            return read(records[name])
        except NewerError:
            self.newer = True
        except CanfieldError as error:
            self.damaged[name] = str(error)
            self.set_aside("state", name)
        return None

    def set_aside(self, store: str, key: object) -> None:
        self._write.setdefault("aside", []).append({"store": store, "key": key})

    def keep_table(self) -> None:
        self.has_game = True
        self._put("state", "game", self.games.save_table())

    def keep_games(self) -> None:
        self.keep_table()
        self._put("state", "waiting", self.games.save_waiting())

    def keep_settings(self, settings: Json) -> None:
        self.settings = settings
        self._put("state", "settings", settings)

    def keep_tally(self, tally: Tally) -> None:
        self.tally = tally
        self._put("state", "tally", tally.save())

    def discard_tally(self) -> None:
        """Whoever reads it next counts the log afresh."""
        self.tally = Tally()
        self._put("state", "tally", {})

    def keep_result(self, key: str, record: Json, *, amends: bool = False) -> None:
        """Unless it amends a result, it is stored only where the log has none."""
        self._put("amended" if amends else "log", key, record)
        if record["cards_up"] == 52 and record.get("daily"):
            won = f"{record['daily']}/{record['rules']['draw']}"
            self.keep_settings(with_dailies(self.settings, [won]))

    def fix_result(self, sitting: Sitting, ended: int) -> None:
        """Enter a game that was won or left in the log, if it counts."""
        if not sitting.counts:
            return
        # Imported late, so that opening the page does not wait for them.
        from .results import final_result, read_result
        from .statistics import records_set

        copies = self.games.with_copies(sitting)
        for copy in copies[1:]:
            sitting.absorb(copy)
            self.games.drop(copy)
        record = final_result(copies, ended)
        result = read_result(record)
        if sitting.game.won:
            sitting.badges = records_set(self.tally.totals(result.rules), result)
        self.tally.add(result)
        self.keep_tally(self.tally)
        self.keep_result(sitting.key, record)
        sitting.fixed = True
        if copies[1:]:
            self.keep_games()

    def fix_left(self) -> None:
        """From here on, leaving cannot be taken back."""
        left, self.games.left = self.games.left, None
        if left:
            self.fix_result(left, left.ended)

    def _put(self, store: str, key: str, record: Json) -> None:
        self._write.setdefault(store, {})[key] = record

    def take_write(self) -> Json:
        """The changes since the last call. The page stores them together or not at all."""
        write, self._write = self._write, {}
        return write
