"""How `Deal`, `Effort` and `Offer` are stored. Each key is its attribute's name."""

from typing import Any, NamedTuple

from ...advice.deals.grades import GRADES
from ...core.dates import is_date
from ...core.deals import checked_number
from ...engine.verdicts import UNKNOWN, UNWINNABLE
from ..games.deal import Deal
from ..games.effort import Effort
from ..games.offer import Offer
from .records import Record, bad_field, field


class Field(NamedTuple):
    name: str
    kind: type
    # For a record that lacks it.
    default: object
    # The format that brought it. Each record has those of format 1, though some may be null.
    since: int


_FIELDS: dict[type, tuple[Field, ...]] = {
    Deal: (
        Field("number", int, None, 1),
        Field("daily", str, None, 1),
        Field("caught_up", bool, False, 3),
        Field("grade", str, None, 3),
        Field("by_grade", bool, False, 3),
        Field("most_up", int, None, 3),
    ),
    Effort: (
        Field("elapsed", int, 0, 1),
        Field("helped", bool, False, 1),
        Field("undone", bool, None, 3),
        Field("moved_at", int, 0, 3),
    ),
    Offer: (
        Field("offered_from", int, None, 3),
        Field("offered_until", int, None, 3),
        Field("finish", str, "", 3),
    ),
}


def write_fields(value: Deal | Effort | Offer) -> Record:
    return {each.name: getattr(value, each.name) for each in _FIELDS[type(value)]}


def _read_fields(kind: type, record: Record) -> dict[str, Any]:
    values = {}
    for name, its_kind, default, since in _FIELDS[kind]:
        value = field(record, name, its_kind, optional=since > 1 or default is None)
        values[name] = default if value is None else value
    return values


def read_deal(record: Record) -> Deal:
    values = _read_fields(Deal, record)
    if values["number"] is not None:
        checked_number(values["number"])
    if values["daily"] and not is_date(values["daily"]):
        values["daily"] = None
    if values["grade"] not in GRADES + (UNWINNABLE, UNKNOWN, None):
        raise bad_field("grade", values["grade"])
    if not 0 <= (values["most_up"] or 0) < 52:
        raise bad_field("most_up", values["most_up"])
    return Deal(**values)


def read_effort(record: Record) -> Effort:
    """Earlier formats did not note Undo, so none of their games is known to be without."""
    values = _read_fields(Effort, record)
    if values["undone"] is None:
        values["undone"] = bool(record.get("moves"))
    return Effort(**values)


def read_offer(record: Record) -> Offer:
    return Offer(**_read_fields(Offer, record))
