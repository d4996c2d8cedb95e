"""A game given by named fields, as a JSON object or a row under a header has them."""

import re
from dataclasses import replace
from typing import Any

from ...core.errors import NotationError, quoted
from ...core.rules import OPTIONS
from .listings import Listing, listing_named, looks_like_play, warn_of

# Of these, the first that is filled in names the deal.
DEAL_FIELDS = ("cards", "deal", "link", "deal_number", "url", "number")
OPTION_NAMES = [option.name for option in OPTIONS]
# The commands print these, and their output can be read back.
_OF_OUTPUT = {"legal", "plan", "better", "options", "enables"}


def field_name(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def fields_of(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        name = field_name(key)
        if name in fields and name in ("cards", "moves", "rules", *OPTION_NAMES):
            raise NotationError(f'"{name}" is given twice')
        fields[name] = value
    return fields


def listing_from(where: str, fields: dict[str, Any]) -> Listing:
    name = next((each for each in DEAL_FIELDS if fields.get(each) not in (None, "")), None)
    deal, moves = fields[name] if name else None, fields.get("moves")
    if isinstance(deal, list) and all(isinstance(card, str) for card in deal):
        deal = " ".join(deal)
    if isinstance(deal, bool) or not isinstance(
        deal, str if name == "cards" else str | int | float
    ):
        raise NotationError('"cards" must be given, as text, or else "deal", as a number')
    if not isinstance(moves, list | str | None):
        raise NotationError('"moves" must be a list of moves')
    listing = listing_named(where, str(deal).strip())
    if listing.moves and moves and list(listing.moves) != moves:
        raise NotationError('its link has moves, and "moves" has others')
    _warn_of_unread(where, fields)
    options = _options(fields.get("rules"))
    if listing.options is not None:
        options = {**listing.options, **(options or {})}
    return replace(listing, moves=moves or listing.moves, options=options)


def _options(rules: object) -> dict[str, Any] | None:
    if rules is None:
        return None
    known = ", ".join(OPTION_NAMES)
    if not isinstance(rules, dict):
        raise NotationError(f'"rules" must be an object with any of {known}, not {quoted(rules)}')
    for name in rules.keys() - set(OPTION_NAMES):
        raise NotationError(f"{quoted(name)} is not a rule option; those are {known}")
    return {name: _as_meant(value) for name, value in rules.items()}


def _as_meant(value: object) -> object:
    """Data frames write a whole number as 1.0, and forms as text."""
    digits = str(value).removesuffix(".0")
    return int(digits) if digits in ("1", "2", "3") else value


def _warn_of_unread(where: str, fields: dict[str, Any]) -> None:
    for name in fields.keys() - {*DEAL_FIELDS, "moves", "rules"}:
        if name in OPTION_NAMES:
            warn_of(where, f'"{name}" was ignored; an option belongs inside "rules"')
        elif name == "rule" or (name not in _OF_OUTPUT and looks_like_play(str(fields[name]))):
            warn_of(where, f'{quoted(name)} was ignored; a game has "cards", "moves" and "rules"')
