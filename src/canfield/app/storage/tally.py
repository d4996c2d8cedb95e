"""The totals as they are stored. The log is the truth, so any that are in doubt are thrown away."""

import json
from typing import Any

from ..games.keys import rules_key
from ..stats.calendar import is_month
from ..stats.totals import RuleTotals, Totals, no_games
from .records import VERSION, Record, bad_field, checksum, field, read_rules, write_rules

_NAMES = " ".join(sorted(no_games()))


def write_totals(totals: Totals) -> Record:
    sets = {
        rules_key(rules): dict(each, rules=write_rules(rules))
        for rules, each in totals.sets.items()
    }
    text = json.dumps({"count": totals.count, "sets": sets})
    return {"version": VERSION, "names": _NAMES, "text": text, "check": checksum(text)}


def text_of(saved: object) -> str | None:
    """None if it is damaged, or from a release that kept other totals."""
    record = saved if isinstance(saved, dict) else {}
    text = record.get("text")
    if (record.get("version"), record.get("names")) != (VERSION, _NAMES):
        return None
    return text if isinstance(text, str) and record.get("check") == checksum(text) else None


def read_totals(text: str | None) -> Totals:
    """Totals that make no sense are none at all, which the size of the log soon shows."""
    try:
        record = _object(json.loads(text or "null"))
        totals = Totals(field(record, "count", int))
        for each in field(record, "sets", dict).values():
            totals.sets[read_rules(_object(each))] = _checked(each)
    except ValueError:
        return Totals()
    return totals


def _object(record: object) -> Record:
    if not isinstance(record, dict):
        raise bad_field("totals", record)
    return record


def _is_trend(found: object) -> bool:
    record = _object(found)
    played, lately = field(record, "played", int), field(record, "lately", str)
    return bool(field(record, "won", int) <= played and 0 < len(lately) <= played)


def _is_quarter(found: object) -> bool:
    return isinstance(found, list) and [type(each) for each in found] == [int] * 3


def _checked(record: Record) -> RuleTotals:
    found: Any = {name: record.get(name, "") for name in no_games()}
    for name, blank in no_games().items():
        kind = type(found[name])
        if kind is not type(blank) and not (blank is None and kind is int):
            raise bad_field(name, found[name])
    totals: RuleTotals = found
    spread = totals["spread"]
    sound = (
        all([type(number) is int for number in spread + totals["curve"]])
        and all([type(key) is str for key in totals["recent"]])
        and all(map(_is_quarter, totals["quarters"]))
        and all(map(_is_trend, totals["trends"].values()))
        and all([is_month(month, days) for month, days in totals["dailies"].items()])
        and len(spread) == 52
        and min(spread) >= 0
        and sum(spread) == totals["played"]
        and totals["stride"] > 0
        and totals["curve"]
        and (totals["best_time"] is None) == (totals["fewest_moves"] is None) == (not spread[51])
    )
    if not sound:
        raise bad_field("totals", record)
    return totals
