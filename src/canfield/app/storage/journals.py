"""What a tab did without knowing of another tab's writes, merged into what is stored."""

from ...core.errors import CanfieldError
from ..games.attempt import Attempt
from ..games.line import leads_to
from .erased import trace_of
from .known_results import KnownResults
from .merge import Merge
from .records import Records, versioned
from .settings import merged
from .store import Store, Write


def keys_in(writes: list[Write]) -> list[str]:
    """The games whose results `merge_writes` must be given."""
    keys = []
    for write in writes:
        keys += list(_results(write))
        keys += [attempt.key for attempt in Store(write.get("state") or {}).games.all()]
    return sorted(set(keys))


def merge_writes(store: Store, writes: list[Write], logged: Records) -> bool:
    """Returns whether the player now has a game to choose."""
    known, to_choose = KnownResults(), False
    for key in sorted(logged):
        if logged[key] is not None and not known.count(key, logged[key]):
            store.set_aside("log", key)
    for write in writes:
        merge, theirs = Merge(store, known), Store(write.get("state") or {})
        store.newer = store.newer or theirs.newer
        store.keep_settings(merged(theirs.settings, store.settings))
        store.add_progress(theirs.progress)
        results = _results(write)
        for attempt, ended in theirs.games.left:
            if trace_of(attempt.key, ended) in store.erased:
                theirs.games.drop(attempt)
        for key in sorted(results):
            try:
                if trace_of(key, versioned(results[key]).get("ended")) not in store.erased:
                    merge.take_result(results[key])
            except CanfieldError:
                continue
        merge.settle([logged.get(key) for key, _ in merge.rivals])
        # With no game of theirs, the one on their table is a stand-in, and is not begun.
        fresh = theirs.has_game and not _in_log(theirs.games.table, logged)
        kept = merge.take_games(theirs.games, just_played=fresh)
        to_choose = to_choose or kept in store.games.waiting
        # An amended result cannot be taken out of the totals.
        if merge.amended or not store.has_totals:
            store.discard_totals()
        else:
            for result in sorted(merge.added):
                store.totals.add(result)
            store.keep_totals(store.totals)
    return to_choose


def _results(write: Write) -> Records:
    results = dict(write.get("log") or {})
    results.update(write.get("amended") or {})
    return results


def _in_log(attempt: Attempt, logged: Records) -> bool:
    """Whether the game's result already holds every move of it."""
    record = logged.get(attempt.key)
    return isinstance(record, dict) and leads_to(attempt.line.moves, str(record.get("moves")))
