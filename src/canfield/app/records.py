"""What every stored record shares: a version, and fields that are checked as they are read."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from ..core.errors import CanfieldError, quoted
from ..core.rules import Rules
from .links import rule_options

if TYPE_CHECKING:
    from typing import Any

    Json = dict[str, Any]

VERSION = 2

_KINDS = {int: "a whole number", str: "text", bool: "true or false", dict: "an object"}
_LARGEST = (1 << 53) - 1


class DamagedError(CanfieldError):
    """A record is not what its version promises."""


class NewerError(CanfieldError):
    """A record comes from a later release, and must be left as it is."""


def versioned(record: object) -> Json:
    if not isinstance(record, dict):
        raise DamagedError("it is not a JSON object")
    if field(record, "version", int) > VERSION:
        raise NewerError("it comes from a newer version of Canfield")
    if record["version"] < 1:
        raise DamagedError("version must be at least 1")
    return record


def field(record: Json, name: str, kind: type, *, optional: bool = False) -> Any:
    value = record.get(name)
    if value is None:
        if optional:
            return None
        raise DamagedError(f"{name} is missing")
    if type(value) is not kind or (type(value) is int and not 0 <= value <= _LARGEST):
        raise DamagedError(f"{name} must be {_KINDS.get(kind, 'a list')}, not {quoted(value)}")
    return value


def texts(record: Json, name: str) -> list[str]:
    """An optional list of text."""
    items: list[str] = field(record, name, list, optional=True) or []
    if not all([isinstance(item, str) for item in items]):
        raise DamagedError(f"{name} must be a list of text")
    return items


def checksum(text: str) -> int:
    return crc32(text.encode())


def write_rules(rules: Rules) -> Json:
    return {
        "draw": rules.draw,
        "passes": rules.passes,
        "whole_piles": rules.whole_piles,
        "build_on_base": rules.build_on_base,
    }


def read_rules(record: Json) -> Rules:
    """The rules in a record's `rules` field."""
    rules = field(record, "rules", dict)
    return Rules(
        draw=field(rules, "draw", int),
        passes=field(rules, "passes", int, optional=True),
        whole_piles=field(rules, "whole_piles", bool),
        build_on_base=field(rules, "build_on_base", bool),
    )


def log_key(cards: str, rules: Rules) -> str:
    """A deal has one place in the log for each rule set, so no game can count twice."""
    return cards.replace(" ", "") + rule_options(rules)
