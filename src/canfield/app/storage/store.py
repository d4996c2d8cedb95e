"""Everything that is stored for the player, and the changes that the page has yet to write."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import CanfieldError, explanation
from ...core.rules import rules_from
from ..stats.totals import badges_for
from .attempt import numbered, random_number
from .open_games import OpenGames, read_table, read_waiting, write_table, write_waiting
from .records import VERSION, NewerError, checksum
from .results import final_result, left_result, read_result
from .settings import DEFAULTS, read_settings
from .totals import read_totals, write_totals

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal, NotRequired, TypedDict, TypeVar

    from ...core.message import Message
    from ..stats.totals import Totals
    from .attempt import Attempt
    from .records import Record, Records
    from .settings import Settings

    Loaded = TypeVar("Loaded")

    class Aside(TypedDict):
        store: Literal["state", "log"]
        key: object
        # The page adds it.
        id: NotRequired[str]

    class Write(TypedDict, total=False):
        """Changes to store together or not at all."""

        state: Records
        # Each is stored only where the log has no result.
        log: Records
        amended: Records
        aside: list[Aside]


class Store:
    def __init__(self, records: Records, seed: int = 0) -> None:
        """With no saved game, the seed picks the deal on the table."""
        self._write: Write = {}
        # Why each record that could not be read was refused.
        self.damaged: dict[str, list[Message]] = {}
        self.newer = False
        games = self._read(records, "game", read_table)
        self.has_game = games is not None
        self.settings = self._read(records, "settings", read_settings) or DEFAULTS
        self.take_totals(records.get("tally"))
        if not games:
            games = OpenGames(numbered(random_number(seed), rules_from(self.settings["rules"])))
        games.waiting = self._read(records, "waiting", read_waiting) or []
        self.games = games

    def _read(self, records: Records, name: str, read: Callable[[object], Loaded]) -> Loaded | None:
        if name not in records:
            return None
        try:
            return read(records[name])
        except NewerError:
            self.newer = True
        except CanfieldError as error:
            self.damaged[name] = explanation(error)
            self.set_aside("state", name)
        return None

    def take_totals(self, saved: object) -> None:
        """From their stored record, which is not parsed until they are needed.

        An earlier format's lack some counts, so the log is counted afresh.
        """
        record = saved if isinstance(saved, dict) else {}
        text = record.get("text")
        known = record.get("version") == VERSION and isinstance(text, str)
        self._totals_text = text if known and record.get("check") == checksum(str(text)) else None
        self._totals: Totals | None = None

    @property
    def has_totals(self) -> bool:
        return self._totals_text is not None

    @property
    def totals(self) -> Totals:
        self._totals = self._totals or read_totals(self._totals_text)
        return self._totals

    def totals_so_far(self) -> Totals:
        """With the game that was just left."""
        left, totals = left_result(self.games), self.totals
        if left:
            totals = totals.copy()
            totals.add(read_result(left))
        return totals

    def differs_from(self, logged: int | None) -> bool:
        """Whether the totals are out of step with a log of this size."""
        return logged not in (None, self.totals.count)

    def keep_totals(self, totals: Totals) -> None:
        self._totals = totals
        self._keep("tally", write_totals(totals))

    def discard_totals(self) -> None:
        """Whoever reads them next counts the log afresh."""
        self.take_totals(None)
        self._keep("tally", {})

    def set_aside(self, store: Literal["state", "log"], key: object) -> None:
        self._write.setdefault("aside", []).append({"store": store, "key": key})

    def keep_table(self) -> None:
        self.has_game = True
        self._keep("game", write_table(self.games))

    def keep_games(self) -> None:
        self.keep_table()
        self._keep("waiting", write_waiting(self.games))

    def keep_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._keep("settings", settings)

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.keep_settings(settings)

    def keep_result(self, key: str, record: Record, *, amends: bool = False) -> None:
        """Unless it amends a result, it is stored only where the log has none."""
        write = self._write
        (write.setdefault("amended", {}) if amends else write.setdefault("log", {}))[key] = record

    def fix_result(self, attempt: Attempt, ended: int) -> None:
        """Enter a game that was won or left in the log, if it counts."""
        if not attempt.counts:
            return

        copies = self.games.with_copies(attempt)
        for copy in copies[1:]:
            attempt.absorb(copy)
            self.games.drop(copy)
        record = final_result(copies, ended)
        result, totals = read_result(record), self.totals
        if attempt.game.won:
            attempt.badges = badges_for(totals.under(result.rules), result)
        totals.add(result)
        self.keep_totals(totals)
        self.keep_result(attempt.key, record)
        attempt.fixed = True
        if copies[1:]:
            self.keep_games()

    def fix_left(self) -> None:
        """From here on, leaving cannot be taken back."""
        left, self.games.left = self.games.left, None
        if left:
            self.fix_result(left, left.ended)

    def _keep(self, name: str, record: object) -> None:
        self._write.setdefault("state", {})[name] = record

    def take_write(self) -> Write:
        """The changes since the last call."""
        write, self._write = self._write, {}
        return write
