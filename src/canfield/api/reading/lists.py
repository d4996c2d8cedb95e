"""One game a line: JSON, links, cards, or else a deal number or a row with no header."""

import re
from contextlib import suppress
from itertools import chain, pairwise

from ...core.deals import CardReader
from ...core.errors import NotationError, quoted
from ...core.links import link_in
from .documents import STARTS_JSON, json_records
from .lines import Fields, Lines, Records, blaming
from .looks import CARD, CARD_MOVE, CARDS, is_moves, names_a_deal
from .tables import bare_row_fields, cells_of

_UNKNOWN = "is no deal number in plain digits, link or cards, and no header that names one"
# With a slip in it, which is then named.
_STARTS_A_DEAL = re.compile(rf"\s*+(?:\d[\w.+]*+\s*$|{CARD}\W)")
_BETWEEN_WORDS = re.compile(r'[\s;"|>`]+|(?=#\w|https?://)')
_COMMENT = re.compile(r"\s#(?!\d)")
_STRAY_OPTION = re.compile(r"(?<!\S)&\w")


def list_records(lines: Lines, among_words: bool) -> Records:
    """Links come among their sender's words, which are passed over from the first link on."""
    for number, line in lines:
        where = f"line {number}"
        if STARTS_JSON.match(line):
            yield from json_records(number, line)
        elif link_in(line.partition(" # ")[0]):
            among_words = True
            yield from _links(where, line)
        elif _is_cards(line):
            yield _plain_deal(number, chain([(number, line)], lines))
        elif holds_a_game(line) or _STARTS_A_DEAL.match(line):
            with blaming(where):
                yield where, bare_row_fields(cells_of(_COMMENT.split(line)[0]))
        elif not among_words or not _is_words(line) or "=" in line:
            raise NotationError(f"{where}: {quoted(line.strip())} {_UNKNOWN}")


def holds_a_game(line: str) -> bool:
    start = _COMMENT.split(line)[0]
    return _is_cards(line) or any(map(names_a_deal, [start, *cells_of(start)]))


def _is_cards(line: str) -> bool:
    reader = CardReader()
    with suppress(NotationError):
        reader.feed(line)
        return bool(reader.cards)
    return False


def _is_words(text: str) -> bool:
    strays = (CARD_MOVE, CARDS, _STRAY_OPTION)
    return not is_moves(text) and not any(stray.search(text) for stray in strays)


def _plain_deal(first: int, lines: Lines) -> tuple[str, Fields]:
    """It may run over several lines, but must end where one ends."""
    reader, where = CardReader(), f"line {first}"
    for number, line in lines:
        before = len(reader.cards)
        with blaming(f"line {number}"):
            reader.feed(line)
        if before and len(reader.cards) - before >= 52:
            del reader.cards[before:]  # That is the next deal, and this one is short.
            break
        where = f"line {first}" + (f" to line {number}" if before else "")
        if len(reader.cards) >= 52:
            break
    return where, [("cards", " ".join([*reader.cards, reader.rank]))]


def _links(where: str, line: str) -> Records:
    """They may run together, and markup may give one twice: as its text and as its address."""
    words = [word for word in _BETWEEN_WORDS.split(line.replace("&amp;", "&")) if word.strip(",")]
    links = {re.sub(r"\W", "", link): link for link in map(link_in, words) if link}
    runs_on = any("moves=" in word and is_moves(after) for word, after in pairwise(words))
    if runs_on or not _is_words(" ".join(word for word in words if not link_in(word))):
        cause = "it has moves, cards or options outside its link; a link has no spaces"
        raise NotationError(f"{where}: {cause}")
    return ((where, [("link", link)]) for link in links.values())
