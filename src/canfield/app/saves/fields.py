"""How `Deal`, `Effort` and `Offer` are stored. Each key is its attribute's name."""

from typing import Any

from ...advice.deals.grades import GRADES
from ...core.dates import is_date
from ...core.deals import checked_number
from ...engine.verdicts import UNKNOWN, UNWINNABLE
from ..games.deal import Deal
from ..games.line import Offer
from ..games.standing import Effort
from .records import LARGEST, Record, bad_field

_TEXT, _SWITCH, _COUNT = (str,), (bool,), (int,)
_TEXT_OR_NONE, _COUNT_OR_NONE = (str, type(None)), (int, type(None))
# Each field's name, and the types that its value may have.
_FIELDS: dict[type, tuple[tuple[str, tuple[type, ...]], ...]] = {
    Deal: (
        ("number", _COUNT_OR_NONE),
        ("daily", _TEXT),
        ("caught_up", _SWITCH),
        ("grade", _TEXT_OR_NONE),
        ("by_grade", _SWITCH),
        ("most_up", _COUNT_OR_NONE),
    ),
    Effort: (("elapsed", _COUNT), ("helped", _SWITCH), ("undone", _SWITCH), ("moved_at", _COUNT)),
    Offer: (("offered_from", _COUNT_OR_NONE), ("offered_until", _COUNT_OR_NONE), ("win", _TEXT)),
}
_GRADES = (None,) + GRADES + (UNWINNABLE, UNKNOWN)


def write_fields(value: Deal | Effort | Offer) -> Record:
    """Return the stored fields of a `Deal`, an `Effort` or an `Offer`."""
    return {name: getattr(value, name) for name, _ in _FIELDS[type(value)]}


def check_fields(kind: type, record: Record) -> None:
    """Raise an error unless the record has a sound value for each field of that class."""
    for name, types in _FIELDS[kind]:
        value: Any = record.get(name)
        if type(value) not in types or (type(value) is int and not 0 <= value <= LARGEST):
            raise bad_field(name, value)
    if kind is Deal:
        _check_deal(record)


def _check_deal(record: Record) -> None:
    """Raise an error if a record's deal number, date, grade or most cards up is impossible."""
    if record.get("number") is not None:
        checked_number(record["number"])
    if record["daily"] and not is_date(record["daily"]):
        raise bad_field("daily", record["daily"])
    if record.get("grade") not in _GRADES:
        raise bad_field("grade", record["grade"])
    if (record.get("most_up") or 0) >= 52:
        raise bad_field("most_up", record["most_up"])


def _values(kind: type, record: Record) -> Record:
    """Check a record's fields for that class, and return just those fields."""
    check_fields(kind, record)
    return {name: record.get(name) for name, _ in _FIELDS[kind]}


def read_deal(record: Record) -> Deal:
    """Return the `Deal` in a record, or raise an error if its fields are damaged."""
    return Deal(**_values(Deal, record))


def read_effort(record: Record) -> Effort:
    """Return the `Effort` in a record, or raise an error if its fields are damaged."""
    return Effort(**_values(Effort, record))


def read_offer(record: Record) -> Offer:
    """Return the `Offer` in a record, or raise an error if its fields are damaged."""
    return Offer(**_values(Offer, record))
