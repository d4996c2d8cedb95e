"""JSON: an object on a line, an array, an export from the page, or a Solvitaire deal."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ...app.storage.backup import check_export
from ...app.storage.open_games import read_table, read_waiting
from ...app.storage.records import field, read_rules, versioned
from ...core.errors import NotationError
from .lines import Lines, blaming, is_too_long
from .listings import Listing, options_in
from .records import fields_of, listing_from

_DECODER = json.JSONDecoder(object_pairs_hook=fields_of)
_BETWEEN = re.compile(r"(?:[\s,]+|```)*")
# A deal may be written as a list of cards, too, and that is read as any deal is.
_ARRAY = re.compile(r'\[\s*(\{|\]|"?\d+"?\s*[,\]]|"[^"]{5}|\[\s*\[|\[(\s*"\w+",?){52}\s*\],)')


def starts_json(line: str, lines: Lines) -> bool:
    if line != "[":
        return line.startswith("{") or bool(_ARRAY.match(line))
    return bool(_ARRAY.match(line + lines.peek() + "]"))


def json_listings(line: str, lines: Lines) -> Iterator[Listing]:
    """Of a line that is whole, or else of all the rest of the file."""
    first, text = lines.number, line
    if is_too_long(line) or _is_cut_short(line):
        with blaming(f"line {first}"):
            text = lines.rest(line)
    yield from _Document(text, first).listings()


def _is_cut_short(line: str) -> bool:
    try:
        json.loads(line)
    except json.JSONDecodeError as error:
        return error.pos >= len(line.rstrip())
    except (RecursionError, ValueError):
        pass
    return False


class _Document:
    def __init__(self, text: str, first_line: int) -> None:
        self._text, self._first = text, first_line
        self._at, self._line = 0, first_line

    def listings(self) -> Iterator[Listing]:
        self._skip_to(0)
        while self._at < len(self._text):
            where, (value, end) = f"line {self._line}", self._value()
            if isinstance(value, list):
                # Item by item again, to know each one's line.
                self._skip_to(self._at + 1)
                for number in range(1, len(value) + 1):
                    yield from _listings(f"line {self._line}, item {number}", value[number - 1])
                    self._skip_to(self._value()[1])
            else:
                yield from _listings(where, value)
            self._skip_to(end)

    def _skip_to(self, at: int) -> None:
        gap = _BETWEEN.match(self._text, at)
        at = gap.end() if gap else at
        self._at, self._line = at, self._line + self._text.count("\n", self._at, at)

    def _value(self) -> tuple[Any, int]:
        try:
            with blaming(f"line {self._line}"):
                return _DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            last = self._first + self._text.count("\n", 0, min(error.pos, len(self._text.rstrip())))
            spot = f"column {error.colno}" + (f" of line {last}" if last != self._line else "")
            cause = f"it is not one whole JSON object ({error.msg} at {spot})"
        except NotationError:
            raise
        except (RecursionError, ValueError):
            cause = "its JSON is too deeply nested, or holds too long a number"
        raise NotationError(f"line {self._line}: {cause}")


def _listings(where: str, value: object) -> Iterator[Listing]:
    with blaming(where):
        if not isinstance(value, dict):
            found = [listing_from(where, {"deal": value})]
        elif "cards" not in value and value.get("format") == "canfield":
            found = _exported(where, value)
        elif "cards" not in value and "tableau_piles" in value:
            found = [listing_from(where, _solvitaire(value))]
        else:
            found = [listing_from(where, value)]
    yield from found


def _exported(where: str, export: dict[str, Any]) -> list[Listing]:
    """The log, oldest first, and then the games that are still open."""
    check_export(export)
    logged = []
    for number, result in enumerate(export["log"], 1):
        with blaming(f"game {number} of its log"):
            record = versioned(result)
            cards, moves = field(record, "cards", str), field(record, "moves", str)
            options = options_in(read_rules(record))
            listing = Listing(f"{where}, game {number} of its log", cards, moves, options)
            logged.append((field(record, "ended", int), number, listing))
    games = read_table(export.get("game"))
    games.waiting = read_waiting(export["waiting"]) if "waiting" in export else []
    # A win is in the log already.
    still_open = [each for each in games.all() if each.begun and each.won_at is None]
    still_open = [each for each in still_open if not (each.fixed and each.game.won)]
    return [listing for _, _, listing in sorted(logged)] + [
        Listing(where, each.game.cards, each.game.moves, options_in(each.game.rules))
        for each in still_open or ([] if logged else [games.table])
    ]


def _solvitaire(layout: dict[str, Any]) -> dict[str, Any]:
    """With `cards` in place of its stacks, each of which it lists from bottom to top."""
    cards: list[Any] = []
    sizes = {"reserve": 13, "foundations": 1, "tableau_piles": 4, "stock": 34, "waste": 0}
    for name, size in sizes.items():
        given = layout.get(name, [])
        stacks = [each if isinstance(each, list) else [each] for each in _listed(given)]
        flat = [card for stack in stacks for card in stack]
        one_each = all(len(stack) <= 1 for stack in stacks)
        if len(flat) != size or not one_each or not all(isinstance(card, str) for card in flat):
            key = name.replace("_", " ")
            raise NotationError(f'a Canfield deal starts with {size} cards in "{key}"')
        cards += flat[::-1] if name == "stock" else flat
    return {name: layout[name] for name in layout.keys() - sizes.keys()} | {"cards": cards}


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
