"""Tables, as spreadsheets save them."""

import csv
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from ...core.errors import NotationError, quoted
from ...core.rules import OPTIONS, is_switch
from .lines import Lines, blaming
from .listings import Listing, has_deal, has_moves, is_number, listing_named, looks_like_play
from .records import DEAL_FIELDS, OPTION_NAMES, field_name, fields_of, listing_from, value_in

_DELIMITERS = "\t;,|"
_DEAL_COLUMN = re.compile(r"deals?_?(?:#|no\.?|numbers?)?")
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_NO_LIMIT = ("none", "null", "unlimited", "no limit")


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]
    except csv.Error:
        return []


def delimiter_of_header(line: str) -> str | None:
    """None if the line is no header."""
    for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
        if set(map(_column_name, _cells(line, delimiter))) & set(DEAL_FIELDS):
            return delimiter
    return None


def _column_name(cell: str) -> str:
    """Data frames flatten `rules` into `rules.draw` and the like."""
    name = field_name(cell).removeprefix("rules.")
    return "deal" if _DEAL_COLUMN.fullmatch(name) else name


def table_listings(header: str, delimiter: str, lines: Lines) -> Iterator[Listing]:
    rows = _rows(header, delimiter, lines)
    names = list(map(_column_name, next(rows)))
    for cells in rows:
        where = f"line {lines.number}"
        if not any(cells) or list(map(_column_name, cells)) == names or _is_comment(cells):
            continue
        with blaming(where):
            listing = listing_from(where, _fields(names, cells))
        yield listing


def _is_comment(cells: list[str]) -> bool:
    is_words = cells[0].startswith("# ") or (cells[0].startswith("#") and not any(cells[1:]))
    return is_words and not any(is_number(cell) or has_deal(cell) for cell in cells)


def _rows(header: str, delimiter: str, lines: Lines) -> Iterator[list[str]]:
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    taken: list[str] = []

    def noted() -> Iterator[str]:
        for line in chain([header], lines):
            taken.append(line)
            yield line

    try:
        for row in read(noted()):
            # A stray quote would otherwise take in the rows below it.
            if len(taken) > 1:
                list(read(taken, strict=True))
            taken.clear()
            yield [cell.strip() for cell in row]
    except csv.Error as error:
        first = lines.number - len(taken) + 1
        raise NotationError(f"line {first}: is a quote left open? ({error})") from None


def _fields(names: list[str], cells: list[str]) -> dict[str, Any]:
    """Cards or moves that run on into columns with no name belong to the last one named."""
    pairs: list[tuple[str, str]] = []
    for name, cell in zip(chain(names, [""] * len(cells)), cells, strict=False):
        if not name and pairs and pairs[-1][0] in ("cards", "moves"):
            pairs[-1] = pairs[-1][0], f"{pairs[-1][1]} {cell}".strip()
        elif not name and pairs and cell and len(cells) > len(names):
            raise NotationError("it has more cells than the header; quote a cell that holds commas")
        else:
            pairs.append((name, cell))
    fields = fields_of([(name, cell) for name, cell in pairs if cell])
    if not fields.keys() & set(DEAL_FIELDS):
        raise NotationError("this row names no deal")
    moves = value_in(fields, "moves") or ""
    if moves.startswith("["):
        fields["moves"] = re.sub(r"""[][\"']""", " ", moves)
    return fields | {"rules": _rules(fields)}


def _rules(fields: dict[str, Any]) -> object:
    """From a column of JSON, and from a column for each option, which is taken out."""
    text = value_in(fields, "rules")
    try:
        rules = json.loads(text) if text else None
    except (RecursionError, ValueError):
        return text
    for option in OPTIONS:
        for name in {option.name, field_name(option.flag)} & fields.keys():
            value = _value(value_in(fields, name).lower(), is_switch(option))
            del fields[name]
            turned = name not in OPTION_NAMES and isinstance(value, bool)
            rules = {
                **(rules if isinstance(rules, dict) else {}),
                option.name: value ^ turned if turned else value,
            }
    return rules


def _value(text: str, switch: bool) -> Any:
    if switch:
        return _TRUTHS.get(text, text)
    return None if text in _NO_LIMIT else text


def row_listing(where: str, line: str) -> Listing | None:
    """Of a row with no header: any id, then a deal, then any moves. None if it is no such row."""
    for delimiter in _DELIMITERS:
        cells = [cell for cell in _cells(line, delimiter) if cell]
        if delimiter not in line or not cells:
            continue
        count = sum(map(has_moves, cells))
        start, moves = cells[: len(cells) - count], cells[len(cells) - count :]
        if not start or not all(map(has_moves, moves)):
            continue
        if len(start) > 1 and all(map(is_number, start)):
            raise NotationError(
                f"{quoted(line)} has several numbers; add a header that names the deal"
            )
        has_id = len(start) in (2, 53) and not looks_like_play(start[0])
        deal = " ".join(start[has_id:])
        if (has_deal(deal) or is_number(deal)) and len(start) - has_id in (1, 52):
            listing = listing_named(where, deal)
            return replace(listing, moves=" ".join([*listing.moves, *moves]))
    return None
