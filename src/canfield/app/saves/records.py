"""What every stored record shares: a version, and fields that are checked as they are read."""

from binascii import crc32
from collections.abc import Mapping
from typing import Any, TypeAlias, TypedDict

from ...core.errors import CanfieldError, quoted
from ...core.rules import OPTIONS, Rules, options_of, rules_from
from ...text.message import message

# A record as it is stored. Nothing in it is trusted until `field` has read it.
Record: TypeAlias = dict[str, Any]
Records: TypeAlias = dict[str, object]
RuleValues: TypeAlias = dict[str, str | int | bool | None]

VERSION = 5

# The largest whole number that JavaScript holds exactly.
LARGEST = (1 << 53) - 1


class Write(TypedDict, total=False):
    """Changes to store together or not at all. Storing them twice does no more than once."""

    # Records by name. None deletes one.
    state: Records
    # Results, each after its key. Where the log has one already, the better of the two stands.
    log: list[tuple[str, object]]
    # Damaged records, which are kept for recovery by hand.
    aside: Records


class DamagedError(CanfieldError):
    """A record is not what its version promises."""


class NewerError(CanfieldError):
    """A record comes from a later release, and must be left as it is."""


def bad_field(name: str, value: object) -> DamagedError:
    """Return the error for a field that has this bad value, or that is missing if given None."""
    if value is None:
        return DamagedError(message("fault-field-missing", field=name))
    return DamagedError(message("fault-field", field=name, text=quoted(value)))


def versioned(record: object) -> Record:
    """Return the record if it is a dict in today's format, and otherwise raise an error.

    A later format raises `NewerError`. Older ones must go through upgrade.py before they come here.
    """
    if not isinstance(record, dict):
        raise DamagedError(message("fault-not-an-object"))
    if field(record, "version", int) > VERSION:
        raise NewerError(message("fault-newer"))
    if record["version"] < VERSION:
        raise bad_field("version", record["version"])
    return record


def field(record: Mapping[str, object], name: str, kind: type, *, optional: bool = False) -> Any:
    """Return a record's field, or raise `DamagedError` unless it has exactly this type.

    A whole number must also be from 0 to `LARGEST`. An optional field that is missing gives None.
    """
    value = record.get(name)
    if value is None and optional:
        return None
    if type(value) is not kind or (type(value) is int and not 0 <= value <= LARGEST):
        raise bad_field(name, value)
    return value


def list_of(kind: type, record: Record, name: str) -> list[Any]:
    """Return a field that is a list of this type, or [] if it is missing.

    Raise an error if damaged.
    """
    items: list[Any] = field(record, name, list, optional=True) or []
    if not all([type(item) is kind for item in items]):
        raise bad_field(name, items)
    return items


def checksum(text: str) -> int:
    """Return the CRC-32 of the text."""
    return crc32(text.encode())


def write_rules(rules: Rules) -> RuleValues:
    """Return a rule set as it is stored: the value of every option, by name."""
    return {option.name: value for option, value in options_of(rules)}


def read_rules(record: Record) -> Rules:
    """Return the rules in a record's `rules` field."""
    values = field(record, "rules", dict)
    for option in OPTIONS:
        if option.name not in values:
            raise bad_field(option.name, None)
    return rules_from(values)
