"""Everything that is stored for the player, and the changes that the page has yet to write."""

import json
from collections.abc import Callable
from typing import TypeVar

from ...core.errors import CanfieldError, explanation
from ...core.notation import sent_up_in
from ...core.rules import rules_from
from ...text.message import Message
from ..games.attempt import Attempt, default_game
from ..games.open_games import OpenGames
from ..games.standing import LEFT
from ..practice.progress import Progress
from ..statistics.totals import Totals, badges_for
from .attempts import read_attempt
from .log import read_result, write_result
from .new_game import usual_options
from .open_games import read_helped, read_table, waiting_in, write_games, write_table
from .practice import read_progress, write_progress
from .records import NewerError, Record, Records, Write, checksum
from .settings import DEFAULTS, Settings, changed, read_settings
from .tally import Tally, read_tally, text_of

Loaded = TypeVar("Loaded")


class Store:
    """The saved settings, games, practice and totals, as they are held in memory.

    Nothing here touches storage. Each `keep_` method queues a change, and the page collects the
    queue with `take_write`.
    """

    def __init__(self, records: Records, seed: int = 0) -> None:
        """Read the records. With no saved game, the seed picks the deal on the table."""
        self._write: Write = {}
        # Why each record that could not be read was refused.
        self.damaged: dict[str, list[Message]] = {}
        # Some record comes from a later release, so the page must not write.
        self.newer = False
        self.settings = self._read(records, "settings", read_settings) or DEFAULTS
        self.progress = self._read(records, "practice", read_progress) or Progress([], [])
        self.take_tally(records.get("tally"))
        saved = self._read(records, "game", read_table)
        self.has_game = saved is not None
        table, floor = saved or (self.default_deal(seed), 0)
        # The names of the records for games off the table, to delete once their games are gone.
        self._other_games = ["left"] + waiting_in(records)
        others = [self._read(records, name, read_attempt) for name in self._other_games]
        self.games = OpenGames(table, others[0], [game for game in others[1:] if game], floor)
        self.games.remember_help(self._read(records, "helped", read_helped) or [])

    def default_deal(self, seed: int) -> Attempt:
        """Return a new game under the saved rules, for a player who has not asked for any deal."""
        rules = rules_from(usual_options(self.settings["new_game"])["rules"])
        return default_game(rules, seed, is_first=not self.tally.count)

    def _read(self, records: Records, name: str, read: Callable[[object], Loaded]) -> Loaded | None:
        """Return one record's contents, or None if it is missing, damaged or from a later release.

        A damaged record is noted in `damaged` and set aside, and costs no other record. A record
        from a later release sets `newer`.
        """
        if records.get(name) is None:
            return None
        try:
            return read(records[name])
        except NewerError:
            self.newer = True
        except CanfieldError as error:
            self.damaged[name] = explanation(error)
            entry = {"store": "state", "key": name, "record": records[name]}
            # It is named for its contents, so that a write that is repeated adds no second copy.
            self._write.setdefault("aside", {})[f"{name} {checksum(json.dumps(entry))}"] = entry
            self._keep(name, None)
        return None

    # The log and its totals.

    def take_tally(self, saved: object) -> None:
        """Use this stored tally from now on, without saving it.

        It is parsed only when first needed.
        """
        self._tally_text = text_of(saved)
        self._tally: Tally | None = None
        # A result has changed that cannot be taken out of the totals, so the log must be counted
        # afresh.
        self.needs_recount = False

    @property
    def has_tally(self) -> bool:
        """Whether there is a stored tally that is intact and not known to be out of date."""
        return self._tally_text is not None and not self.needs_recount

    def keep_tally(self, saved: object) -> None:
        """Use this tally, which a worker has counted afresh, and save it."""
        self.take_tally(saved)
        self._keep("tally", saved)

    def invalidate_tally(self) -> None:
        """Mark the tally as out of date and drop the stored copy, so that the log is recounted."""
        self.needs_recount = True
        self._keep("tally", None)

    @property
    def tally(self) -> Tally:
        """The summary of the log. It is empty if none was stored, or if that could not be read."""
        self._tally = self._tally or read_tally(self._tally_text)
        return self._tally

    @property
    def is_table_in_totals(self) -> bool:
        """Whether the statistics have a result for the game in play.

        They leave out a game that the player has brought back. They keep a result that came from
        elsewhere, so that an import never makes one disappear.
        """
        table = self.games.table
        is_left_out = table.standing.reason == LEFT and self.tally.is_recent(table.key)
        return table.has_result and not is_left_out

    @property
    def totals(self) -> Totals:
        """The totals that the player is shown, without the recent result of a game brought back."""
        table = self.games.table
        return self.tally.totals(table.key if table.standing.reason == LEFT else "")

    def differs_from(self, logged: int | None) -> bool:
        """Return whether a log of `logged` results needs a recount.

        False if its size is unknown.
        """
        return logged is not None and (self.needs_recount or logged != self.tally.count)

    def log_table(self, ended: int) -> None:
        """Enter the game on the table in the log, if it counts. It is won, or being left.

        The result has the best moves of the game and its waiting copies, and those copies are
        dropped. The game's standing and the totals are updated, and all the games are saved.
        """
        table, copies = self.games.table, self.games.with_copies(self.games.table)
        if not table.counts:
            return
        line = max([copy.final_line for copy in copies], key=sent_up_in)
        for copy in copies[1:]:
            table.absorb(copy)
            self.games.drop(copy)
        record = write_result(table, line, ended)
        is_in_sums = table.has_result and not self.tally.is_recent(table.key)
        if table.game.won:
            before = self.tally.totals(without=table.key).under(table.game.rules)
            table.won(badges_for(before, read_result(record)))
        else:
            table.left(line)
        self.tally.enter(record)
        if is_in_sums or self.needs_recount:
            self.invalidate_tally()
        else:
            self._keep("tally", self.tally.written())
        self.keep_result(table.key, record)
        self.games.forget_help(table.key)
        self.keep_games()

    def keep_result(self, key: str, record: Record) -> None:
        """Queue a result to be written to the log under this key."""
        self._write.setdefault("log", []).append((key, record))

    # The other records.

    def keep_table(self) -> None:
        """Save the game on the table."""
        self.has_game = True
        self._keep("game", write_table(self.games))

    def keep_games(self) -> None:
        """Save all the games, and delete the records of any that are gone."""
        self.has_game, records = True, write_games(self.games)
        for name in self._other_games + list(records):
            self._keep(name, records.get(name))
        self._other_games = ["left"] + waiting_in(records)

    def keep_settings(self, settings: Settings) -> None:
        """Replace the settings with these, and save them."""
        self.settings = settings
        self._keep("settings", settings)

    def change_settings(self, changes: Records) -> None:
        """Apply these changes to the settings, and save them if anything is different."""
        settings = changed(self.settings, changes)
        if settings != self.settings:
            self.keep_settings(settings)

    def add_progress(self, more: Progress) -> None:
        """Merge more practice into the player's progress, and save that if anything is new."""
        progress = self.progress.joined(more)
        if write_progress(progress) != write_progress(self.progress):
            self.progress = progress
            self._keep("practice", write_progress(progress))

    def _keep(self, name: str, record: object) -> None:
        """Queue a record to be written under this name, or deleted if it is None."""
        self._write.setdefault("state", {})[name] = record

    def write_first(self, write: Write) -> None:
        """Queue, ahead of any others, changes made to the records before they were read."""
        self._write["state"] = write.get("state", {}) | self._write.get("state", {})
        self._write["log"] = write.get("log", []) + self._write.get("log", [])

    def take_write(self) -> Write:
        """Return the changes that have been queued since the last call, and empty the queue."""
        write, self._write = self._write, {}
        return write
