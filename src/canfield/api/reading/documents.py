"""Reads games from JSON: objects, an array of them, the page's export, or a Solvitaire deal."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ...app.saves.backup import read_export
from ...app.saves.records import field, read_rules, versioned, write_rules
from ...app.saves.store import Store
from ...app.saves.upgrade import upgraded_result
from ...core.errors import NotationError
from ...core.rules import Rules
from ..positions import KEYS
from .layouts import solvitaire_fields
from .lines import Fields, Records, blaming
from .listings import FIELDS, field_name

# Matches the start of JSON input, but not a link in brackets, nor an array of one deal's cards.
STARTS_JSON = re.compile(r'\s*+(?:\{|\[(?!\s*"\w+[CDHS]",)[\d\s,]*+(?:[\[{"]|]?\s*$))')
# Between values: space, a comma, a comment, or the end of a chat's code block.
_GAP = re.compile(r"(?:[\s,\x1a]+|#(?!\w+=).*|```)*+")


def json_records(first: int, text: str) -> Records:
    """Yield each game in JSON text, as where it was found and its fields.

    `first` is the number of the text's first line in the input, for use in error messages.
    """
    for line, at, value in _values(text, 0, first):
        if not isinstance(value, list):
            yield from _records(f"line {line}", value)
            continue
        # Item by item again, to know each one's line.
        items = _values(text, at + 1, line)
        for number, item in enumerate(value, 1):
            yield from _records(f"line {next(items)[0]}, item {number}", item)


def _values(text: str, at: int, line: int) -> Iterator[tuple[int, int, Any]]:
    """Yield each JSON value from index `at` on, as its line number, its index and the value.

    `line` is the number of the line that `at` is on. Text that is not JSON raises `NotationError`.
    """
    end, decoder = at, json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        at, line = gap.end(), line + text.count("\n", at, gap.end())
        try:
            with blaming(f"line {line}"):
                value, end = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            line += text.count("\n", at, min(error.pos, len(text.rstrip())))
            cause = f"it is not one whole JSON object ({error.msg} at column {error.colno})"
            raise NotationError(f"line {line}: {cause}") from None
        yield line, at, value


def _object(fields: Fields) -> dict[str, Any]:
    """Return a JSON object's pairs as a dict. Raise an error if a known field is given twice."""
    made: dict[str, Any] = {}
    for key, value in fields:
        if made.setdefault(key, value) is not value and field_name(key) in (
            *FIELDS,
            "position",
            *KEYS,
        ):
            raise NotationError(f'"{key}" is given twice')
    return made


def _integer(digits: str) -> int | str:
    """Return a JSON integer as an int, or as text if it has 100 digits or more.

    Python refuses to convert thousands of digits, and no field takes so many as a number.
    """
    return int(digits) if len(digits) < 100 else digits


def _records(where: str, value: object) -> Records:
    """Yield the games in one JSON value: all those of an export, or else a single game.

    A value that is not an object is taken to be a deal.
    """
    with blaming(where):
        if not isinstance(value, dict):
            yield where, [("deal", value)]
        elif value.get("format") == "canfield" and "cards" not in value:
            yield from _exported(where, value)
        elif "tableau_piles" in map(field_name, value):
            yield where, solvitaire_fields(value)
        else:
            yield where, list(value.items())


def _exported(where: str, export: dict[str, Any]) -> Records:
    """Yield the games in an export from the page: the log, oldest first, and then those in
    progress.

    If it has neither, the game on its table is yielded.
    """
    records, more_results = read_export(export, now=0)
    logged = []
    for number, result in enumerate(export["log"] + more_results, 1):
        with blaming(f"game {number} of its log"):
            record = versioned(upgraded_result(result))
            game = field(record, "cards", str), field(record, "moves", str), read_rules(record)
            logged.append((field(record, "ended", int), number, _fields(*game)))
    games = Store(records).games
    # The game that was left is in the log already, and so is a win.
    still_open = [each for each in [games.table, *games.waiting] if each.in_progress]
    still_open = [each for each in still_open if each.standing.won_at is None]
    for _, number, fields in sorted(logged):
        yield f"{where}, game {number} of its log", fields
    for each in still_open or ([] if logged else [games.table]):
        yield where, _fields(each.game.cards, " ".join(each.game.moves), each.game.rules)


def _fields(cards: str, moves: str, rules: Rules) -> Fields:
    """Return the fields that describe a game with these cards, moves and rules."""
    return [("cards", cards), ("moves", moves), ("rules", write_rules(rules))]
