"""Reads a deal or a position that is given stack by stack, and not as one row of 52 cards.

That is either in labelled rows, such as `Reserve: 7H 2C ...`, or in the JSON of Solvitaire, which
is another solver.
"""

import re
from typing import Any

from ...core.cards import UNSEEN
from ...core.deals import read_cards
from ...core.errors import NotationError, quoted
from ..positions import KEYS
from .lines import Fields, Lines, Records, blaming
from .listings import FIELDS, field_name
from .looks import CARD, CARD_MOVE, words_of
from .skipped import Remark, remark
from .stacks import NAMES, Stacks

_SOLVITAIRE = {"foundations": "foundation", "tableau_piles": "tableau"}
# The stack, any note on its order, and its cards.
_LABELS = "|".join([*NAMES, r"pile[ #]*\d"])
LABELLED_ROW = re.compile(rf"\W*+({_LABELS})s?\b(?:([^:]*):|(?=\W*+{CARD}))(.*)", re.I)
_MORE_CARDS = re.compile(rf"\W*?{CARD}\W*+(?:{CARD}|$)", re.I)
_MANY_UNSEEN = re.compile(r"\?\? *[×x*] *([0-9]{1,2})\b")
_EMPTY = re.compile(r"[-–—]*|\(?(?:empty|none|space)\)?", re.I)
_OTHER_ROW = re.compile(r"\W*+([a-z][\w -]{2,30}):(.*)", re.I)
_FILLER = re.compile(r"\d+|cards?|piles?|from|left|right|to|the|is")
_TOP_FIRST = ("top bottom", "top first", "bottom last", "first turned first")
_BOTTOM_FIRST = ("bottom top", "bottom first", "top last")


def solvitaire_fields(layout: dict[str, Any]) -> Fields:
    """Return the fields of a deal in Solvitaire's JSON: "cards", and then any other keys it has.

    Solvitaire lists each stack from bottom to top, and wraps some in a further list. Raises
    NotationError unless each pile has exactly one card.
    """
    named = {_SOLVITAIRE.get(field_name(key), field_name(key)): layout[key] for key in layout}
    piles = named["tableau"] if isinstance(named["tableau"], list) else []
    if any(len(read_cards(str(pile))) != 1 for pile in piles):
        raise NotationError("each pile of a deal's tableau must have 1 card")
    stacks = {name: read_cards(str(named.pop(name, None) or "")) for name in NAMES}
    return [_cards_field(stacks, ["stock"]), *named.items()]


def row_records(lines: Lines) -> Records:
    """Yield the one (where, fields) record of a file of labelled rows, such as `Stock: 4D 9S ...`.

    It is a position if its piles have a row each, and otherwise a deal. A stack may run on over
    several lines. Raises NotationError if a stack is given twice.
    """
    stacks: dict[str, list[str]] = {}
    others, backwards, numbers, name = [], [], [], ""
    for number, line in lines:
        numbers.append(number)
        with blaming(f"line {number}"):
            if row := LABELLED_ROW.match(line):
                if (name := re.sub(r"[\s#]+", "", row[1].lower())) in stacks:
                    cause = f"the {row[1].lower()} is given twice; a file holds one such deal"
                    raise NotationError(cause)
                stacks[name] = _cards_in(row[3])
                backwards += [name] if _is_backwards(name, row[2] or "") else []
            elif name and _MORE_CARDS.match(line):
                stacks[name] += _cards_in(line)
            else:
                others.append(_other_field(number, line))
    with blaming(where := f"line {numbers[0]} to line {numbers[-1]}"):
        if stacks.keys() <= set(NAMES):
            yield where, [_cards_field(stacks, backwards), *others]
        else:
            yield (
                where,
                _position_fields(stacks | {it: stacks[it][::-1] for it in backwards}, others),
            )


def _cards_in(row: str) -> list[str]:
    """Return a row's cards. `??×10` stands for ten unseen ones, and a dash or "empty" for none."""
    row = row.strip("*_. \t\r\n")
    row = _MANY_UNSEEN.sub(lambda many: f" {UNSEEN} " * int(many[1]), row)
    return [] if _EMPTY.fullmatch(row) else read_cards(row)


def _position_fields(stacks: dict[str, list[str]], others: Fields) -> Fields:
    """Return the field "position" for these stacks and any Base and Pass, and the other fields."""
    piles = sorted(stacks.keys() - set(NAMES))
    if "tableau" in stacks:
        raise NotationError('give the piles in one row "Tableau" or in a row each, not both')
    if piles != [f"pile{number}" for number in range(1, len(piles) + 1)]:
        raise NotationError(
            'number the piles from 1 with no gap; a space is a row such as "Pile 2:"'
        )
    table: dict[str, Any] = {"piles": [stacks[name] for name in piles]}
    table |= {name: stacks.get(name, []) for name in ("reserve", "waste", "stock")}
    table["foundations"] = stacks.get("foundation", [])
    rest = []
    for label, value in others:
        key = {"base": "base", "base_rank": "base", "pass": "pass"}.get(field_name(label))
        if key in table:
            raise NotationError(f"{quoted(label)} is given twice")
        if key:
            table[key] = (
                int(value) if key == "pass" and re.fullmatch("[0-9]{1,9}", value) else value
            )
        else:
            rest.append((label, value))
    return [("position", {key: table[key] for key in KEYS if key in table}), *rest]


def _is_backwards(name: str, note: str) -> bool:
    """Return whether a row's note, such as "(top to bottom)", means its cards must be reversed.

    A deal lists the stock from its top, and every other stack from its bottom. Raises NotationError
    if the note is no known order.
    """
    said = " ".join(word for word in words_of(note) if not _FILLER.fullmatch(word))
    if said not in ("", *_TOP_FIRST, *_BOTTOM_FIRST):
        advice = 'write "(bottom to top)" or "(top to bottom)"'
        raise NotationError(f"{quoted(note.strip())} is no known order: {advice}")
    return said in (_BOTTOM_FIRST if name == "stock" else _TOP_FIRST)


def _other_field(number: int, line: str) -> tuple[str, str | Remark]:
    """Return the (name, value) field for a row that is not a stack, such as `Draw: 1`.

    A row with no label becomes a remark. Raises NotationError if the row has moves but is not
    labelled as a known field.
    """
    row = _OTHER_ROW.match(line)
    if not (row and field_name(row[1]) in FIELDS) and CARD_MOVE.search(line):
        raise NotationError('give moves a row of their own: "Moves: 7H:f draw"')
    return (row[1], row[2].strip("* \t\r")) if row else remark(number, line)


def _cards_field(stacks: dict[str, list[str]], backwards: list[str]) -> tuple[str, Stacks]:
    """Return the field ("cards", Stacks) for these stacks, reversing those named in `backwards`."""
    return "cards", Stacks(stacks | {name: stacks[name][::-1] for name in backwards})
