"""Opening the saves: converting old ones, and merging writes that could not simply be stored."""

from typing import Any

from ...core.errors import CanfieldError
from .log import logged_at
from .merge import merge_games
from .records import Records, Write
from .settings import merged
from .store import Store
from .upgrade import upgrade_saves


def opened(
    records: Records, strays: list[Write], old_journals: list[object], seed: int, now: int
) -> tuple[Store, bool | None]:
    """Return the store and, if anything was merged, whether the player has a game to choose.

    A stray is a write that does not build on the stored records. It comes from a tab that missed
    another's play, or from play while the database could not be read.
    """
    conversion, old_strays = upgrade_saves(records, old_journals, now)
    store = Store(records | conversion["state"], seed)
    if conversion["state"] or conversion["log"]:
        store.write_first(conversion)
    if conversion["log"]:
        store.doubt_tally()
    choices = [_merge(store, write) for write in old_strays + strays]
    return store, any(choices) if choices else None


def _merge(store: Store, write: Write) -> bool:
    theirs = Store(write.get("state") or {})
    store.newer = store.newer or theirs.newer
    store.keep_settings(merged(theirs.settings, store.settings))
    store.add_progress(theirs.progress)
    results: dict[str, Any] = {}
    for key, result in write.get("log") or []:
        try:
            logged_at(key, result)
        except CanfieldError:
            continue
        results[key] = result
        store.keep_result(key, results[key])
        store.doubt_tally()
    # With no game of theirs, the one on their table is a stand-in, and is not begun.
    return merge_games(store, theirs.games, results, just_played=True) in store.games.waiting
