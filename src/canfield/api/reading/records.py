"""A game given by named fields, as a JSON object or a row under a header has them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...core.errors import CanfieldError, NotationError, quoted
from ...core.notation import split_moves
from ...core.rules import OPTIONS
from .listings import Listing, listing_named, looks_like_play

# Of these, the first that is filled in names the deal.
DEAL_FIELDS = ("cards", "deal", "deal_number", "link", "url")
OPTION_NAMES = [option.name for option in OPTIONS]
# The commands print these, and their output can be read back.
_OF_OUTPUT = {"legal", "plan", "better", "options", "enables"}
_RULES = re.compile(
    r"(?:draw|passes)\W{0,4}[123]\b|\b[123].pass|whole.piles|build.on.base|^rule\b", re.I
)
# In place of the value of a key that is repeated, which matters only if that key is read.
_TWICE = object()


def field_name(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def fields_of(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        name = field_name(key)
        fields[name] = _TWICE if name in fields else value
    return fields


def value_in(fields: dict[str, Any], name: str) -> Any:
    if fields.get(name) is _TWICE:
        raise NotationError(f'"{name}" is given twice')
    return fields.get(name)


def listing_from(where: str, fields: dict[str, Any]) -> Listing:
    listing, moves = _deal_in(where, fields), value_in(fields, "moves")
    if not isinstance(moves, list | str | None):
        raise NotationError('"moves" must be a list of moves')
    as_list = split_moves(moves) if isinstance(moves, str) else moves
    if listing.moves and moves and list(listing.moves) != as_list:
        raise NotationError('its link has moves, and "moves" has others')
    options = _options(value_in(fields, "rules"))
    if listing.options is not None:
        options = {**listing.options, **(options or {})}
    ignored = [*listing.ignored, *_unread(fields, has_rules=options is not None)]
    return replace(listing, moves=moves or listing.moves, options=options, ignored=ignored)


def _deal_in(where: str, fields: dict[str, Any]) -> Listing:
    """A link beside the deal that it names brings its rules and moves."""
    first, *others = [name for name in DEAL_FIELDS if fields.get(name) not in (None, "")] or [""]
    listing = _named(where, first, value_in(fields, first))
    # What `replay` prints is under the flags of the command that reads it, whatever its link says.
    for name in () if "legal" in fields else others:
        try:
            other = _named(where, name, fields[name])
        except CanfieldError:
            other = None
        if other and other.cards == listing.cards:
            listing = listing if other.options is None else other
        elif other and first != "cards":
            raise NotationError(f'"{first}" and "{name}" name different deals')
        elif other or looks_like_play(str(fields[name])):
            listing = replace(listing, ignored=[f'"{name}" was ignored; "{first}" names the deal'])
    return listing


def _named(where: str, name: str, deal: object) -> Listing:
    if isinstance(deal, list) and all(isinstance(card, str) for card in deal):
        deal = " ".join(deal)
    if isinstance(deal, bool) or not isinstance(
        deal, str if name == "cards" else str | int | float
    ):
        raise NotationError('"cards" must be given, as text, or else "deal", as a number')
    return listing_named(where, str(deal).strip())


def _options(rules: object) -> dict[str, Any] | None:
    if rules is None:
        return None
    known = ", ".join(OPTION_NAMES)
    if not isinstance(rules, dict):
        raise NotationError(f'"rules" must be an object with any of {known}, not {quoted(rules)}')
    for name in rules.keys() - set(OPTION_NAMES):
        raise NotationError(f"{quoted(name)} is not a rule option; those are {known}")
    return {name: _as_meant(value_in(rules, name)) for name in rules}


def _as_meant(value: object) -> object:
    """Data frames write a whole number as 1.0, and forms as text."""
    digits = str(value).removesuffix(".0")
    return int(digits) if digits in ("1", "2", "3") else value


def _unread(fields: dict[str, Any], has_rules: bool) -> Iterator[str]:
    for name in fields.keys() - {*DEAL_FIELDS, "moves", "rules"}:
        text = str(fields[name])
        if name in OPTION_NAMES or (not has_rules and _RULES.search(f"{name} {text}")):
            yield f'{quoted(name)} was ignored; an option belongs inside "rules"'
        elif name not in _OF_OUTPUT and looks_like_play(text):
            yield f'{quoted(name)} was ignored; a game has "cards", "moves" and "rules"'
