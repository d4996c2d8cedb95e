"""Everything that is stored for the player, and the changes that the page has yet to write."""

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict, TypeVar

from ...core.errors import CanfieldError, explanation
from ...core.rules import rules_from
from ...text.message import Message
from ..games.attempt import Attempt, unasked
from ..games.open_games import OpenGames
from ..stats.practice import Progress
from ..stats.totals import Totals, badges_for
from .erased import read_erased
from .log import final_result, left_results, read_result
from .practice import read_progress, write_progress
from .records import NewerError, Record, Records
from .settings import DEFAULTS, Settings, changed, read_settings
from .table import read_table, read_waiting, write_table, write_waiting
from .tally import read_totals, text_of, write_totals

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
    # Keys of the log. Only a reset has them, and that is stored at once.
    erased: list[str]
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
        self.erased = read_erased(records.get("erased"))
        self.progress = self._read(records, "practice", read_progress) or Progress([], [])
        games = games or OpenGames(self.unasked_deal(seed, self.totals))
        waiting, helped = self._read(records, "waiting", read_waiting) or ([], [])
        for attempt in waiting:
            games.wait(attempt)
        games.remember_help(helped)
        self.games = games

    def unasked_deal(self, seed: int, played: Totals) -> Attempt:
        return unasked(rules_from(self.settings["rules"]), seed, is_first=not played.count)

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
        """From their stored record, which is not parsed until they are needed."""
        self._totals_text = text_of(saved)
        self._totals: Totals | None = None

    @property
    def has_totals(self) -> bool:
        return self._totals_text is not None

    @property
    def totals(self) -> Totals:
        self._totals = self._totals or read_totals(self._totals_text)
        return self._totals

    def totals_so_far(self) -> Totals:
        """The totals, as if the games that were just left had been counted."""
        left = sorted(map(read_result, left_results(self.games).values()))
        totals = self.totals.copy() if left else self.totals
        for result in left:
            totals.add(result)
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

    def change_settings(self, changes: Records) -> None:
        settings = changed(self.settings, changes)
        if settings != self.settings:
            self.keep_settings(settings)

    def add_progress(self, more: Progress) -> None:
        progress = self.progress.joined(more)
        if (progress.marks, progress.own) != (self.progress.marks, self.progress.own):
            self.progress = progress
            self._keep("practice", write_progress(progress))

    def keep_result(self, key: str, record: Record, *, amends: bool = False) -> None:
        """Unless it amends a result, it is stored only where the log has none."""
        write = self._write
        (write.setdefault("amended", {}) if amends else write.setdefault("log", {}))[key] = record

    def keep_erased(self, keys: list[str], record: Record) -> None:
        self._write["erased"] = keys
        self._keep("erased", record)

    def unwritten_result(self, key: str) -> Record | None:
        found = (self._write.get("log", {}) | self._write.get("amended", {})).get(key)
        return found if isinstance(found, dict) else None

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
            attempt.won(badges_for(totals.under(result.rules), result))
        totals.add(result)
        self.keep_totals(totals)
        self.keep_result(attempt.key, record)
        self.games.forget_help(attempt.key)
        self.keep_games()

    def fix_left(self, spared: int = 0) -> None:
        """From here on, leaving cannot be taken back, but for this many of the latest games."""
        while len(self.games.left) > spared:
            attempt, ended = self.games.left[0]
            self.games.drop(attempt)
            self.fix_result(attempt, ended)

    def _keep(self, name: str, record: object) -> None:
        self._write.setdefault("state", {})[name] = record

    def take_write(self) -> Write:
        """The changes since the last call."""
        write, self._write = self._write, {}
        return write
