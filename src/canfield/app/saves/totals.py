"""The totals as they are stored. They are only a cache, so any doubt about them is an error."""

from typing import Any

from ..games.deal import rules_key
from ..statistics.calendar import is_month
from ..statistics.totals import RuleTotals, Totals, no_games
from .records import Record, bad_field, field, read_rules, write_rules


def write_totals(totals: Totals) -> Record:
    """Return the record that stores the totals of every rule set."""
    sets = {
        rules_key(rules): dict(each, rules=write_rules(rules))
        for rules, each in totals.sets.items()
    }
    return {"count": totals.count, "sets": sets}


def read_totals(saved: object) -> Totals:
    """Return the totals that a record holds, or raise an error if anything in it is wrong."""
    record = _object(saved)
    totals = Totals(field(record, "count", int))
    for each in field(record, "sets", dict).values():
        totals.sets[read_rules(_object(each))] = _checked(each)
    return totals


def _object(record: object) -> Record:
    """Return the value if it is a dict, and otherwise raise an error."""
    if not isinstance(record, dict):
        raise bad_field("totals", record)
    return record


def _is_trend(found: object) -> bool:
    """Return whether a stored `Trend` has counts that agree.

    Raise an error if a field is damaged.
    """
    record = _object(found)
    played, lately = field(record, "played", int), field(record, "lately", str)
    return bool(field(record, "won", int) <= played and 0 < len(lately) <= played)


def _is_quarter(found: object) -> bool:
    """Return whether a stored quarter hour is a list of three whole numbers."""
    return isinstance(found, list) and [type(each) for each in found] == [int] * 3


def _checked(record: Record) -> RuleTotals:
    """Return one rule set's totals from a record.

    Raise an error if they are damaged or disagree.
    """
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
        and all([is_month(*each) for each in totals["dailies"].items()])
        and all([is_month(*each) for each in totals["easy_dailies"].items()])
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
