"""What a tab did without knowing of another tab's writes, merged into what is stored."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from .merge import Merge
from .recount import Recount
from .settings import merged
from .shelf import Shelf

if TYPE_CHECKING:
    from .records import Json
    from .sitting import Sitting


def keys_in(writes: list[Json]) -> list[str]:
    """The games whose results `merge_writes` must be given."""
    keys = []
    for write in writes:
        keys += list(_results(write))
        keys += [sitting.key for sitting in Shelf(write.get("state") or {}).games.all()]
    return sorted(set(keys))


def merge_writes(shelf: Shelf, writes: list[Json], logged: Json, now: int) -> bool:
    """Returns whether the player now has a game to choose."""
    known, to_choose = Recount(), False
    for key in sorted(logged):
        if logged[key] is not None and not known.count(key, logged[key]):
            shelf.set_aside("log", key)
    for write in writes:
        merge, theirs = Merge(shelf, known), Shelf(write.get("state") or {})
        shelf.newer = shelf.newer or theirs.newer
        shelf.keep_settings(merged(theirs.settings, shelf.settings))
        results = _results(write)
        for key in sorted(results):
            try:
                merge.take_result(results[key])
            except CanfieldError:
                continue
        if not theirs.has_game:
            # Their table is a stand-in, and must not replace the real one.
            theirs.games.table = shelf.games.table
        fresh = theirs.has_game and not _in_log(theirs.games.table, logged)
        kept = merge.take_games(theirs.games, now, just_played=fresh)
        to_choose = to_choose or kept in shelf.games.waiting
        # An amended result cannot be taken out of the totals.
        if merge.amended or not shelf.tally.sound:
            shelf.discard_tally()
        else:
            for result in sorted(merge.added):
                shelf.tally.add(result)
            shelf.keep_tally(shelf.tally)
    return to_choose


def _results(write: Json) -> Json:
    results = dict(write.get("log") or {})
    results.update(write.get("amended") or {})
    return results


def _in_log(sitting: Sitting, logged: Json) -> bool:
    """Whether the game's result already holds every move of it."""
    record = logged.get(sitting.key)
    return isinstance(record, dict) and sitting.leads_to(str(record.get("moves")))
