"""Everything in one file, and merging such a file in."""

from typing import TypedDict

from ...core.errors import CanfieldError, explanation
from ...text.message import Message, message
from .erased import trace_of
from .known_results import KnownResults
from .log import left_results
from .merge import Merge
from .practice import write_progress
from .records import (
    VERSION,
    DamagedError,
    NewerError,
    Record,
    Records,
    RuleValues,
    field,
    versioned,
    write_rules,
)
from .settings import differences, label_of, merged
from .store import Store
from .table import write_table, write_waiting


class Export(TypedDict):
    # All of the file but the log, which the page adds straight from storage.
    head: Records
    name: str
    news: Message


class Imported(TypedDict):
    news: list[Message]
    # Whether there is now a game to choose.
    choose: bool
    # Those of the newest game added, for Statistics to open on.
    rules: RuleValues | None


_FORMAT = "canfield"


def exported(store: Store, logged: int | None, today: str) -> Export:
    """`logged` is the size of the log, or None if storage would not give it."""
    games, name = store.games, f"canfield-{today}.json"
    counting = [attempt for attempt in games.all() if attempt.counts]
    for attempt in counting:
        attempt.was_exported()
        store.keep_games()
    unlogged = len({attempt.key for attempt in counting})
    if logged is None:
        news = message("exported-part", file=name)
    else:
        news = message("exported", count=logged + unlogged, file=name)
    head: Records = {
        "format": _FORMAT,
        "version": VERSION,
        "settings": store.settings,
        "game": write_table(games),
        "waiting": write_waiting(games),
        "practice": write_progress(store.progress),
    }
    return {"head": head, "name": name, "news": news}


def check_export(file: object) -> Record:
    if not isinstance(file, dict) or file.get("format") != _FORMAT:
        raise DamagedError(message("fault-not-an-export"))
    field(versioned(file), "log", list)
    return file


class Import:
    def __init__(self, head: object, store: Store, known: KnownResults) -> None:
        head = check_export(head)
        # Every format has these two, so a file without them is damaged.
        theirs = Store(dict(head, game=head.get("game"), settings=head.get("settings")))
        if theirs.newer:
            raise NewerError(message("fault-newer"))
        for name in sorted(theirs.damaged):
            part = message("fault-in-record", record=name)
            raise DamagedError(part, *theirs.damaged[name])
        self._store, self._theirs, self.merge = store, theirs, Merge(store, known)
        self._read = 0

    def take_results(self, records: list[object]) -> list[str]:
        """Returns the keys of the results that the merge must now be given from the log."""
        for record in records:
            self._read += 1
            try:
                self.merge.take_result(record)
            except CanfieldError as error:
                part = message("fault-in-log", number=self._read)
                raise DamagedError(part, *explanation(error)) from None
        return [key for key, _ in self.merge.rivals]

    def finish(self) -> Imported:
        """Take in the rest, and tell what the import did."""
        store, merge, games = self._store, self.merge, self._store.games
        before, table, left, had = store.settings, games.table, games.just_left(), games.all()
        store.keep_settings(merged(before, self._theirs.settings))
        store.add_progress(self._theirs.progress)
        # A game that was just left when a reset erased it had been shown as a result.
        for key, record in left_results(self._theirs.games).items():
            if trace_of(key, record["ended"]) in store.erased:
                merge.take_result(record)
        kept = merge.take_games(self._theirs.games, just_played=False)

        # A game that was just left there is now just left here, and shows as a result.
        count = len(merge.added) + len([each for each in games.just_left() if each not in left])
        news = [message("imported", count=count)]
        if merge.amended:
            news.append(message("imported-better", count=merge.amended))
        if games.table is not table:
            news.append(message("imported-on-table"))
        elif kept is table:
            news.append(message("imported-nothing-newer"))
        elif self._theirs.games.table.in_progress and not kept:
            news.append(message("imported-already-ended"))
        arrived = len([attempt for attempt in games.waiting if attempt not in had])
        if arrived:
            news.append(message("imported-unfinished", count=arrived))
        taken = [message(label_of(name) + "-name") for name in differences(before, store.settings)]
        news.append(message("imported-settings", count=len(taken), settings=taken))
        rules = write_rules(max(merge.added).rules) if merge.added else None
        return {"news": news, "choose": kept in games.waiting, "rules": rules}
