"""A deal given stack by stack: in labelled rows, or as Solvitaire has it."""

import re
from typing import Any

from ...core.deals import read_cards
from ...core.errors import NotationError, quoted
from .lines import Fields, Lines, Records, blaming
from .listings import FIELDS, field_name
from .looks import CARD, CARD_MOVE, words_of
from .skipped import Remark, remark
from .stacks import NAMES, Stacks

_SOLVITAIRE = {"foundations": "foundation", "tableau_piles": "tableau"}
# The stack, any note on its order, and its cards.
LABELLED_ROW = re.compile(rf"\W*+({'|'.join(NAMES)})s?\b(?:([^:]*):|(?=\W*+{CARD}))(.*)", re.I)
_MORE_CARDS = re.compile(rf"\W*?{CARD}\W*+(?:{CARD}|$)", re.I)
_OTHER_ROW = re.compile(r"\W*+([a-z][\w -]{2,30}):(.*)", re.I)
_FILLER = re.compile(r"\d+|cards?|piles?|from|left|right|to|the|is")
_TOP_FIRST = ("top bottom", "top first", "bottom last", "first turned first")
_BOTTOM_FIRST = ("bottom top", "bottom first", "top last")


def solvitaire_fields(layout: dict[str, Any]) -> Fields:
    """It lists each stack from bottom to top, and prints some in a further list."""
    named = {_SOLVITAIRE.get(field_name(key), field_name(key)): layout[key] for key in layout}
    piles = named["tableau"] if isinstance(named["tableau"], list) else []
    if any(len(read_cards(str(pile))) != 1 for pile in piles):
        raise NotationError("each pile of a deal's tableau must have 1 card")
    stacks = {name: read_cards(str(named.pop(name, None) or "")) for name in NAMES}
    return [_dealt(stacks, ["stock"]), *named.items()]


def row_records(lines: Lines) -> Records:
    stacks: dict[str, list[str]] = {}
    others, backwards, numbers, name = [], [], [], ""
    for number, line in lines:
        numbers.append(number)
        with blaming(f"line {number}"):
            if row := LABELLED_ROW.match(line):
                if (name := row[1].lower()) in stacks:
                    raise NotationError(f"the {name} is given twice; a file holds one such deal")
                stacks[name] = read_cards(row[3].strip("*_. \r"))
                backwards += [name] if _is_backwards(name, row[2] or "") else []
            elif name and _MORE_CARDS.match(line):
                stacks[name] += read_cards(line)
            else:
                others.append(_other_field(number, line))
    with blaming(where := f"line {numbers[0]} to line {numbers[-1]}"):
        yield where, [_dealt(stacks, backwards), *others]


def _is_backwards(name: str, note: str) -> bool:
    """From the order of a deal, in which only the stock has its top first."""
    said = " ".join(word for word in words_of(note) if not _FILLER.fullmatch(word))
    if said not in ("", *_TOP_FIRST, *_BOTTOM_FIRST):
        advice = 'write "(bottom to top)" or "(top to bottom)"'
        raise NotationError(f"{quoted(note.strip())} is no known order: {advice}")
    return said in (_BOTTOM_FIRST if name == "stock" else _TOP_FIRST)


def _other_field(number: int, line: str) -> tuple[str, str | Remark]:
    """Read a row such as `Draw: 1`. One with no label is its writer's words."""
    row = _OTHER_ROW.match(line)
    if not (row and field_name(row[1]) in FIELDS) and CARD_MOVE.search(line):
        raise NotationError('give moves a row of their own: "Moves: 7H:f draw"')
    return (row[1], row[2].strip("* \t\r")) if row else remark(number, line)


def _dealt(stacks: dict[str, list[str]], backwards: list[str]) -> tuple[str, Stacks]:
    return "cards", Stacks(stacks | {name: stacks[name][::-1] for name in backwards})
