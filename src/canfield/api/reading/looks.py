"""Recognises text that looks like a deal or like moves, so that neither is skipped by mistake."""

import re

from ...core.links import link_in
from ...core.rules import OPTIONS

OPTION_NAMES = ", ".join(option.name for option in OPTIONS)
NUMBER = re.compile(r"#?(\d+)(?:\.00?)?")
CARD = r"(?:(?:10|[2-9ATJQK])[CDHS♣♦♥♠♧♢♡♤]|\?\?)"
CARDS = re.compile(rf"(?:{CARD}\W{{0,4}}){{6}}", re.I)
CARD_MOVE = re.compile(rf"{CARD}(?::|-?>|-)[f1-4]", re.I)
_MOVE = re.compile(rf"{CARD_MOVE.pattern}|\bdraw(?:[×x*]\d\d?)?\b(?! [13]\b)", re.I)


def words_of(name: str) -> list[str]:
    """Return the words of a name in lower case, splitting at punctuation, spaces and camelCase."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def names_a_deal(text: str) -> bool:
    """Return whether the text is a deal number, or holds a link or at least six cards in a row."""
    return bool(NUMBER.fullmatch(text) or link_in(text) or CARDS.search(text))


def is_moves(text: str) -> bool:
    """Return whether the text is mostly moves. A remark may mention a move without being one."""
    rest, count = _MOVE.subn("", text)
    others, letters = len(re.sub(r"\W", "", rest)), len(re.sub(r"\W", "", text))
    is_just_a_word = count == 1 and others > 0 and not CARD_MOVE.search(text)
    return 2 * others < letters and not is_just_a_word
