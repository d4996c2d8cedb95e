"""Reads a plain list of games: each is a line of JSON, a link, cards, a deal number or a row."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, pairwise

from ...core.deals import CardReader
from ...core.errors import NotationError, quoted
from ...core.links import link_in
from ...core.rules import STANDARD
from .documents import STARTS_JSON, json_records
from .lines import Fields, Lines, Records, blaming
from .listings import listing_from
from .looks import CARD, CARD_MOVE, CARDS, is_moves, names_a_deal, words_of
from .skipped import remark
from .tables import bare_row_fields, cells_of

_UNKNOWN = "is no deal number in plain digits, link or cards, and no header that names one"
# With a slip in it, which is then named.
_STARTS_A_DEAL = re.compile(rf"\s*+(?:\d[\w.+]*+\s*$|{CARD}\W)")
_BETWEEN_WORDS = re.compile(r'[\s;"|>`]+|(?=#\w|https?://)')
_COMMENT = re.compile(r"\s#(?!\d)")
_STRAY_OPTION = re.compile(r"(?<!\S)&\w")


def list_records(lines: Lines, among_words: bool) -> Records:
    """Yield (where, fields) for each game in a plain list.

    A line that is no game raises NotationError, with two exceptions. Links come among their
    sender's words, so words are skipped from the first link on, or from the start if `among_words`.
    And a list may have a title that has the word "deals". Skipped words become a remark on the next
    game. Any at the end are checked against the last game.
    """
    remarks: Fields = []
    last = None
    for number, line in lines:
        among_words = among_words or bool(link_in(line.partition(" # ")[0]))
        games = _games_at(number, line, lines)
        if games is None:
            is_title = last is None and "deals" in words_of(line)
            if not (among_words or is_title) or not _is_words(line) or "=" in line:
                raise NotationError(f"line {number}: {quoted(line.strip())} {_UNKNOWN}")
            remarks.append(remark(number, line.partition(" # ")[0]))
        for last in games or ():
            yield last[0], last[1] + remarks
            remarks = []
    if last and remarks:
        listing_from(last[0], last[1] + remarks).game(STANDARD)


def _games_at(number: int, line: str, lines: Lines) -> Iterable[tuple[str, Fields]] | None:
    """Return (where, fields) for each game that begins on this line, or None if it has only words.

    A deal's cards may run on, in which case more lines are taken from `lines`.
    """
    if STARTS_JSON.match(line):
        return json_records(number, line)
    if link_in(uncommented := line.partition(" # ")[0]):
        return _links(number, uncommented)
    if _is_cards(line):
        return [_plain_deal(number, chain([(number, line)], lines))]
    if holds_a_game(line) or _STARTS_A_DEAL.match(line):
        with blaming(where := f"line {number}"):
            return [(where, bare_row_fields(cells_of(_COMMENT.split(line)[0])))]
    return None


def holds_a_game(line: str) -> bool:
    """Return whether the line, or a cell of it, gives a deal as cards, a number or a link."""
    start = _COMMENT.split(line)[0]
    return _is_cards(line) or any(map(names_a_deal, [start, *cells_of(start)]))


def _is_cards(line: str) -> bool:
    """Return whether the line has at least one card, and nothing that cannot be part of a deal."""
    reader = CardReader()
    with suppress(NotationError):
        reader.feed(line)
        return bool(reader.cards)
    return False


def _is_words(text: str) -> bool:
    """Return whether the text is plain prose, with no moves, row of cards or piece of a link."""
    strays = (CARD_MOVE, CARDS, _STRAY_OPTION)
    return not is_moves(text) and not any(stray.search(text) for stray in strays)


def _plain_deal(first: int, lines: Lines) -> tuple[str, Fields]:
    """Read one deal's cards, from line number `first` on, and return its (where, fields).

    The deal may run over several lines, but must end where a line ends. The number of its cards is
    checked later.
    """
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


def _links(number: int, line: str) -> list[tuple[str, Fields]]:
    """Return (where, fields) for each different link on a line, with the words near it as remarks.

    Links may run together, and markup may give a link twice: as its text and as its address. Raises
    NotationError if moves, cards or options lie outside a link.
    """
    words = [word for word in _BETWEEN_WORDS.split(line.replace("&amp;", "&")) if word.strip(",")]
    runs_on = any("moves=" in word and is_moves(after) for word, after in pairwise(words))
    if runs_on or not _is_words(" ".join(word for word in words if not link_in(word))):
        cause = "it has moves, cards or options outside its link; a link has no spaces"
        raise NotationError(f"line {number}: {cause}")
    games: dict[str, Fields] = {}
    before: list[str] = []
    for word in words:
        if link := link_in(word):
            fields = games.setdefault(re.sub(r"\W", "", link), [("link", link)])
            fields.append(remark(number, " ".join(before)))
            before = []
        else:
            before.append(word)
    fields.append(remark(number, " ".join(before)))
    return [(f"line {number}", fields) for fields in games.values()]
