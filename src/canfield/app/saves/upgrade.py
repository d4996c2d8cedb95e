"""Converts what formats 1 to 4 stored. No other module knows their shapes.

Those formats kept the games that were just left inside the record of the game on the table, with no
result in the log yet, and all waiting games in one record. Each tab had a journal of its own: a
copy in localStorage of changes that might not have reached the database.

Suppose that an old save has deal 2 on the table, with the unfinished deal 1 inside that record, and
two games waiting. It becomes the records "game", "left", "waiting-0" and "waiting-1", and a result
for deal 1 in the log.

Whatever cannot be converted is passed on as it is, so that its reader reports the damage.
"""

from typing import Any

from ...advice.deals.dailies import daily_kind, date_of_daily, kind_of_daily, rules_of_daily
from ...advice.practice.goals import MIDDLE
from ...core.dates import day_number, is_date
from ...core.errors import CanfieldError
from ...core.notation import sent_up_in
from ...core.rules import STANDARD, Rules, rules_from
from ..games.attempt import Attempt
from ..games.standing import FIXED, LESSON, LINK, OPEN, PLAYED, PRACTICE
from .attempts import read_attempt, write_attempt
from .log import write_result
from .open_games import WAITING
from .records import VERSION, Record, Records, Write, checksum, field, list_of, write_rules

_DAY = 86_400_000
# Defaults for the fields that an old game or result may lack, or hold as null.
_SHARED_DEFAULTS = {"caught_up": False, "by_grade": False, "moved_at": 0}
# Fields of an old game that today's format does not have.
_DROPPED = ("left", "left_since", "ended", "exported", "fixed", "lesson", "borrowed", "finish")


def is_old(record: object) -> bool:
    """Return whether this is a record in an earlier format than today's."""
    version = record.get("version") if isinstance(record, dict) else None
    return type(version) is int and 1 <= version < VERSION


def changes_to_result(record: Any) -> Record:
    """Return the fields that an old result must be given. A result of today's format needs none."""
    if not is_old(record):
        return {}
    ended = record.get("ended")
    return _shared_changes(record, ended if type(ended) is int else 0)


def upgraded_result(record: Any) -> object:
    """Return an old result converted to today's format. Anything else is returned unchanged."""
    return record | changes_to_result(record) if is_old(record) else record


def upgrade_saves(records: Records, journals: list[Any], now: int) -> tuple[Write, list[Write]]:
    """Return the write that converts the stored records, and any writes to merge with them.

    `journals` are those that tabs on an old release left in localStorage. One that follows on from
    the stored records becomes part of them. Any other is converted by itself, to be merged.
    """
    erased: Any = records.get("erased")
    traces = erased.get("results") if isinstance(erased, dict) else None
    state, results, strays = dict(records), [], []
    for journal in journals:
        write = journal.get("write") if isinstance(journal, dict) else None
        if not (isinstance(write, dict) and journal.get("played", True)):
            continue
        theirs, its_results = _part(write, "state"), _results_in(write, traces)
        if is_old(records.get("game")) and _follows(journal, str(state.get("revision", ""))):
            state |= theirs | {"revision": journal.get("revision")}
            results += its_results
        else:
            stray = upgrade_state(theirs, now)
            strays.append((theirs | stray["state"], its_results + stray["log"]))
    converted = upgrade_state(state, now)
    names = [name for name in state if name != "revision" and state[name] is not records.get(name)]
    changes = {name: state[name] for name in names} | converted["state"]
    conversion: Write = {"state": changes, "log": results + converted["log"]}
    return conversion, [{"state": state, "log": log} for state, log in strays]


def upgrade_state(records: Records, now: int) -> Write:
    """Return the write that converts the records of a save, or of an exported file."""
    old: dict[str, Any] = {name: record for name, record in records.items() if is_old(record)}
    state: Records = {name: None for name in ("tally", "erased") if name in old}
    if "practice" in old:
        state["practice"] = _practice(old["practice"])
    if "settings" in old:
        state["settings"] = old["settings"] | {"version": VERSION} | _new_game(old["settings"])
    waiting: list[object] = []
    if "waiting" in records:
        state["waiting"] = None
        games = old.get("waiting", {}).get("games")
        waiting = list(games) if isinstance(games, list) else [records["waiting"]]
        state["helped"] = {"version": VERSION, "deals": old.get("waiting", {}).get("helped")}
    left: list[tuple[Attempt, int]] = []
    if "game" in old:
        floor = old["game"].get("floor", old["game"].get("cursor"))
        state["game"] = _game_or_same(old["game"], now, {"floor": floor})
        left, damaged = _left_games(old["game"], now)
        waiting += damaged
    results = [(game.key, _leave(game, ended)) for game, ended in left if game.counts]
    if left:
        unfinished = [game for game, _ in left if game.in_progress and game.line.longest]
        state["left"] = write_attempt((unfinished or [left[-1][0]])[-1])
    for number, record in enumerate(waiting):
        state[f"{WAITING}{number}"] = _game_or_same(record, now, {})
    return {"state": state, "log": list(results)}


def _leave(game: Attempt, ended: int) -> Record:
    """Mark a game as left at the time `ended`, and return its result for the log."""
    line = game.final_line
    game.left(line)
    return write_result(game, line, ended)


def _left_games(table: Record, now: int) -> tuple[list[tuple[Attempt, int]], list[object]]:
    """Return the left games inside an old record, each with its end time, and any damaged ones."""
    since = table.get("left_since") or []
    games, damaged = [], []
    for record in [table.get("left")] + (since if isinstance(since, list) else [since]):
        try:
            if record is not None:
                game = read_attempt(_game_or_same(record, now, {}))
                games.append((game, field(record, "ended", int)))
        except CanfieldError:
            damaged.append(record)
    return games, damaged


def _game_or_same(record: Any, now: int, more: Record) -> object:
    """Return an old game's record in today's format, with the fields in `more` added.

    A record that is damaged, or is not old, is returned unchanged.
    """
    if not is_old(record):
        return record
    try:
        moves, furthest = field(record, "moves", str), record.get("furthest") or ""
        game = _without_dropped(record) | _shared_changes(record, now) | _standing(record) | more
        made = moves.split()[: field(record, "cursor", int)]
        game["win"] = " ".join(made + [str(record["finish"])]) if record.get("finish") else ""
        game["furthest"] = furthest
        game["longest"] = max(moves.count(":"), str(furthest).count(":"))
        for name in ("earlier", "later"):
            restarts = list_of(dict, record, name)
            game[name] = [_without_dropped(it) | _standing(it) | {"win": ""} for it in restarts]
        read_attempt(game)
    except CanfieldError:
        return record
    return game


def _without_dropped(record: Record) -> Record:
    """Return a copy of the record without the fields that today's format does not have."""
    return {name: value for name, value in record.items() if name not in _DROPPED}


def _standing(record: Record) -> Record:
    """Return today's fields for whether a game counts, worked out from an old record's flags."""
    for name, reason in (("borrowed", LINK), ("lesson", LESSON)):
        if record.get(name):
            return {"standing": PRACTICE, "reason": reason}
    if not field(record, "fixed", bool):
        return {"standing": OPEN, "reason": ""}
    if record.get("won_at") is not None:
        return {"standing": FIXED, "reason": ""}
    # Format 1 did not tell a counted win from a replay's. Its games all began with one card up.
    made = record["moves"].split()[: record["cursor"]] if record.get("version") == 1 else []
    if sent_up_in(" ".join(made)) == 51:
        return {"standing": FIXED, "reason": "", "won_at": len(made)}
    return {"standing": PRACTICE, "reason": PLAYED}


def _shared_changes(record: Record, ended: int) -> Record:
    """Return new values for the fields that a game and a result share."""
    changes: Record = {"version": VERSION}
    for name, default in _SHARED_DEFAULTS.items():
        if record.get(name) is None:
            changes[name] = default
    if record["version"] < 4:
        changes["rules"] = _rules(record)
    # Formats 1 and 2 did not note Undo, so none of their games is known to be without.
    if record.get("undone") is None:
        changes["undone"] = bool(record.get("moves"))
    daily = record.get("daily")
    if daily != "" and not (isinstance(daily, str) and is_date(daily)):
        changes |= _as_daily(record | changes, ended)
    return changes


def _rules(record: Record) -> object:
    """Return a record's rules, with defaults for the options that the first formats could lack.

    Those formats had no variant, and might leave out the passes.
    """
    rules = record.get("rules")
    missing = {"variant": STANDARD.variant, "passes": None}
    return missing | rules if isinstance(rules, dict) else rules


def _as_daily(record: Record, ended: int) -> Record:
    """Return a record's `daily` and `caught_up`, worked out from its deal's number.

    The first formats did not name a daily deal that was dealt by its number. The result is empty if
    the record's rules are damaged.
    """
    number, values = record.get("number"), record.get("rules")
    try:
        rules = rules_from(values) if isinstance(values, dict) else STANDARD
    except CanfieldError:
        return {}
    date = date_of_daily(number) if type(number) is int and _was_daily(number, rules) else None
    # Its time zone is not known, so it gets the day after too.
    return {"daily": date or "", "caught_up": bool(date and ended // _DAY > day_number(date) + 1)}


def _was_daily(number: int, rules: Rules) -> bool:
    """Return whether the number and rules are those of a kind of daily that the old formats had."""
    kind = daily_kind(rules.draw, easy=False)
    return kind_of_daily(number) == kind and rules == rules_of_daily(kind)


def _practice(old: Record) -> Record:
    """Return an old record of practice with a day and a rating in each entry that can be read.

    The player's own calendar was not kept, so the day is that in UTC. Nor were puzzles rated.
    """
    marks = old.get("marks")
    if isinstance(marks, list):
        is_timed = [isinstance(it, list) and it and isinstance(it[0], int) for it in marks]
        marks = [
            it + [it[0] // 86_400_000, MIDDLE] if ok else it for it, ok in zip(marks, is_timed)
        ]
    return old | {"version": VERSION, "marks": marks, "last": [0, ""]}


def _new_game(settings: Record) -> Record:
    """Return today's fields for what New remembers, from old settings.

    Those had one choice of `rules` for all games, with `winnable` and `grade` for the kind of deal.
    """
    rules = _rules(settings) if "rules" in settings else write_rules(STANDARD)
    chosen = settings.get("chosen")
    chosen = chosen if isinstance(chosen, list) else []
    kind = settings.get("grade") or "medium" if settings.get("winnable") else "random"
    if rules == write_rules(STANDARD) and kind == "random" and "winnable" not in chosen:
        return {}
    is_canfield = not isinstance(rules, dict) or rules["variant"] == STANDARD.variant
    choice = "canfield" if is_canfield else "other"
    new_game = {"order": [choice], choice: {"rules": rules, "kind": kind}}
    return {"new_game": new_game, "chosen": chosen + ["new_game"]}


def _part(write: Record, name: str) -> Records:
    """Return the named part of an old write, or an empty dict if it is missing or damaged."""
    part = write.get(name)
    return part if isinstance(part, dict) else {}


def _results_in(write: Record, erased: object) -> list[tuple[str, object]]:
    """Return the results in an old write, converted and each with its key, except erased ones.

    `erased` lists checksums. A reset noted one for each result that it erased, so that no journal
    would bring that result back.
    """
    results: dict[str, Any] = _part(write, "log") | _part(write, "amended")
    traces = erased if isinstance(erased, list) else []
    return [
        (key, upgraded_result(results[key]))
        for key in sorted(results)
        if is_old(results[key]) and checksum(f"{key} {results[key].get('ended')}") not in traces
    ]


def _follows(journal: Record, stored: str) -> bool:
    """Return whether a journal's tab knew of the stored revision, so that the journal builds on it.

    A revision listed `tab:count` for each tab that had written, newest first. Format 1's journal
    named the revision that it came `after` instead.
    """
    tab, _, count = stored.split(" ")[0].partition(":")
    stamps = str(journal.get("revision") or journal.get("after")).split(" ")
    known = [stamp.partition(":")[2] for stamp in stamps if stamp.startswith(tab + ":")]
    is_known = any([count.isdigit() and it.isdigit() and int(it) >= int(count) for it in known])
    return is_known and not journal.get("blind")
