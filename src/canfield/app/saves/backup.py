"""Export and import: all the saves in one file. log_worker.py imports the file's results."""

from typing import TypedDict

from ...core.errors import explanation
from ...text.message import Message, message
from .merge import merge_games
from .open_games import write_games
from .practice import write_progress
from .records import (
    VERSION,
    DamagedError,
    NewerError,
    Record,
    Records,
    RuleValues,
    bad_field,
    field,
)
from .settings import differences, label_of, merged
from .store import Store
from .upgrade import upgrade_state


class Export(TypedDict):
    """What the page needs to write an export: its contents, its file name, and what to say."""

    # All of the file but the log, which the page adds straight from storage.
    head: Records
    name: str
    news: list[Message]


class Union(TypedDict):
    """What adding a file's results did to the log, and the parts of the file that are left."""

    added: int
    improved: int
    # The rules of the newest result that was added, for Statistics to open on.
    rules: RuleValues | None
    records: Records
    # The log's results for the games in progress, here and in the file.
    results: Records


class Reset(TypedDict):
    """A request to erase the results under one rule set, or all results."""

    # None for every rule set.
    rules: RuleValues | None


class Imported(TypedDict):
    """What the page tells the player after an import."""

    news: list[Message]
    # Whether the file's game in play is now waiting, so that the player must choose a game.
    choose: bool
    rules: RuleValues | None


_FORMAT = "canfield"


def exported(store: Store, logged: int | None, today: str) -> Export:
    """Return an export of everything but the log, with its file name and a message for the player.

    `logged` is the number of results in the log, or None if storage would not give it.
    """
    games, name = store.games, f"canfield-{today}.json"
    news = [message("exported-part", file=name)]
    if logged is not None:
        news = [message("exported", count=logged, file=name)]
    unfinished = len([game for game in [games.table] + games.waiting if game.in_progress])
    if unfinished:
        news.append(message("exported-unfinished", count=unfinished))
    head: Records = {
        "format": _FORMAT,
        "version": VERSION,
        "settings": store.settings,
        "practice": write_progress(store.progress),
    }
    return {"head": head | write_games(games), "name": name, "news": news}


def read_export(file: object, now: int) -> tuple[Records, list[object]]:
    """Check all of a file but its log. Return its records, and any results that are not in its log.

    An old file's games that were just left become results here.
    """
    if not isinstance(file, dict) or file.get("format") != _FORMAT:
        raise DamagedError(message("fault-not-an-export"))
    if field(file, "version", int) > VERSION:
        raise NewerError(message("fault-newer"))
    field(file, "log", list)
    converted = upgrade_state(file, now)
    records = file | converted["state"] | {"log": None, "aside": None}
    theirs = Store(records)
    if theirs.newer:
        raise NewerError(message("fault-newer"))
    # Every format has these two.
    missing = [name for name in ("game", "settings") if records.get(name) is None]
    faults = {name: explanation(bad_field(name, None)) for name in missing} | theirs.damaged
    for name in sorted(faults):
        raise DamagedError(message("fault-in-record", record=name), *faults[name])
    return records, [result for _, result in converted["log"]]


def take_in(store: Store, union: Union) -> Imported:
    """Merge a file's games, settings and practice into the store, and return a summary."""
    games, theirs = store.games, Store(union["records"])
    before, table, had = store.settings, games.table, games.all()
    store.keep_settings(merged(before, theirs.settings))
    store.add_progress(theirs.progress)
    results: dict[str, Record] = {
        key: result for key, result in union["results"].items() if isinstance(result, dict)
    }
    kept = merge_games(store, theirs.games, results, just_played=False)

    news = [message("imported", count=union["added"])]
    if union["improved"]:
        news.append(message("imported-better", count=union["improved"]))
    if games.table is not table:
        news.append(message("imported-on-table"))
    elif kept is table:
        news.append(message("imported-nothing-newer"))
    elif theirs.games.table.in_progress and not kept:
        news.append(message("imported-already-ended"))
    arrived = len([attempt for attempt in games.waiting if attempt not in had])
    if arrived:
        news.append(message("imported-unfinished", count=arrived))
    taken = [message(label_of(name) + "-name") for name in differences(before, store.settings)]
    news.append(message("imported-settings", count=len(taken), settings=taken))
    return {"news": news, "choose": kept in games.waiting, "rules": union["rules"]}
