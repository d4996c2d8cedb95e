"""Tells what each line of a file is, and hands it to the reader for its kind."""

import re
from collections.abc import Iterator

from ...core.deals import CardReader, checked_deal
from ...core.errors import NotationError, quoted
from ...core.links import link_in
from .comments import hides_a_game, is_cards, is_comment
from .documents import json_listings, starts_json
from .lines import Lines, blaming, line_or_lines
from .links import link_listings
from .listings import Listing, has_deal, is_number, listing_named, looks_like_play, warn_of
from .tables import delimiter_of_header, row_listing, table_listings

_MOST_TITLE_LINES = 20
_EMPTY_CELLS = "\t,;\"' \u00a0"
_WORD = re.compile(r"\W*(?![ATJQK][CDHS])[^\W\d]{2}", re.I)
_NOTHING_KNOWN = "is no deal or link, and no title over a header that names cards, deal or link"
_NUMBERS = re.compile(r"\d+(?: +\d+)+")
_DEAL_NAME = re.compile(r"deal\W*\d+", re.I)


def listings_in(lines: Lines) -> Iterator[Listing]:
    return _Sorter(lines).listings()


class _Sorter:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        # The deal that is being read, and its first and last lines.
        self._cards, self._first, self._last = CardReader(), 0, 0
        # What is wrong with the opening lines, unless they turn out to be a title.
        self._title_fault: NotationError | None = None
        self._begun = self._after_link = False
        self._warned: set[str] = set()
        # Where `#3` stood, which is a label if a deal follows, and may else be meant as a number.
        self._label = ""

    def listings(self) -> Iterator[Listing]:
        for raw in self._lines:
            for listing in self._of_line(raw):
                self._begun = True
                self._pass_label()
                # A column that is passed over is in every row.
                for what in sorted(set(listing.ignored) - self._warned):
                    warn_of(listing.where, what)
                self._warned.update(listing.ignored)
                yield listing
        self._expect_no_more()
        self._pass_label()

    def _of_line(self, raw: str) -> Iterator[Listing]:
        line, where = raw.strip(), f"line {self._lines.number}"
        if not line.strip(_EMPTY_CELLS) or self._is_comment(line, where):
            return
        if (not self._first and starts_json(line, self._lines)) or line.startswith("{"):
            self._expect_no_more()
            yield from json_listings(raw, self._lines)
        elif not has_deal(line) and (delimiter := delimiter_of_header(line)):
            self._drop_title()
            if self._begun and not self._after_link:
                warn_of(where, "the lines over this header were read as games, not as its title")
            yield from table_listings(raw, delimiter, self._lines)
        elif link_in(line) and not is_cards(line):
            self._drop_title()
            with blaming(where):
                linked = link_listings(where, line)
            self._after_link = True
            yield from linked
        elif self._after_link and _is_prose(line):
            _pass_prose(line, where)
        else:
            self._after_link = False
            yield from self._of_plain_line(line, where)

    def _is_comment(self, line: str, where: str) -> bool:
        if line.startswith("```"):
            return True  # It was copied out of a chat.
        if not is_comment(line, self._lines):
            return False
        if hides_a_game(line):
            warn_of(where, "it was skipped as a comment, though it looks like a game")
        elif is_number(line):
            self._pass_label()
            self._label = where
        return True

    def _pass_label(self) -> None:
        if self._label:
            warn_of(self._label, "it was skipped as a comment; write a deal number without #")
        self._label = ""

    def _of_plain_line(self, line: str, where: str) -> Iterator[Listing]:
        try:
            with blaming(where):
                whole = self._take(line, where)
        except NotationError as error:
            fault = error
            if not self._first and _is_prose(line):
                fault = NotationError(f"{where}: {quoted(line)} {_NOTHING_KNOWN}")
            titles_over = self._begun or self._first or self._lines.number > _MOST_TITLE_LINES
            begins_a_game = is_number(_bare(line)) or is_cards(line[:5])
            if titles_over or looks_like_play(line) or begins_a_game:
                raise self._title_fault or fault from None
            _pass_prose(line, where)
            self._title_fault = self._title_fault or fault
            return
        if whole:
            self._expect_no_more()
            yield whole
        elif len(self._cards.cards) >= 52:
            yield self._finished()

    def _take(self, line: str, where: str) -> Listing | None:
        """A game that the line holds by itself. Otherwise its cards are added to the deal."""
        start, _, comment = line.partition("#")
        if looks_like_play(comment):
            # The # may start an id or a comment.
            if not has_deal(start) and (row := row_listing(where, line)):
                return row
            if start:
                warn_of(
                    where, "what follows # was skipped as a comment, though it looks like a game"
                )
        if not self._first and is_number(_bare(line)):
            return listing_named(where, _bare(line))
        if _NUMBERS.fullmatch(line):
            raise NotationError(f"{quoted(line)} has several numbers; give one a line")
        before, reader = self._cards, CardReader()
        reader.cards, reader.rank = list(before.cards), before.rank
        try:
            reader.feed(line.removeprefix("#"))
        except NotationError as fault:
            if row := row_listing(where, line):
                return row
            if has_deal(line) and 0 < len(re.findall("[\t,;]", line)) < 8:
                raise NotationError(f"{fault}. If this is a table, give it a header") from None
            raise
        added = reader.cards[len(before.cards) :]
        if self._first and len(added) >= 52:
            return Listing(where, " ".join(added))
        self._cards, self._label = reader, ""
        if added or reader.rank:
            self._first, self._last = self._first or self._lines.number, self._lines.number
        return None

    def _finished(self) -> Listing:
        where, reader = line_or_lines(self._first, self._last), self._cards
        self._cards, self._first = CardReader(), 0
        if self._title_fault:
            raise self._title_fault
        with blaming(where):
            return Listing(where, " ".join(checked_deal(reader.finish())))

    def _drop_title(self) -> None:
        self._title_fault = None
        self._expect_no_more()

    def _expect_no_more(self) -> None:
        """Of a title that had nothing under it, or of a deal that was cut short."""
        if self._title_fault:
            raise self._title_fault
        if self._first:
            self._finished()


def _is_prose(line: str) -> bool:
    return bool(_WORD.match(line)) and "=" not in line and not looks_like_play(line)


def _pass_prose(line: str, where: str) -> None:
    if _DEAL_NAME.fullmatch(line):
        warn_of(where, "it was skipped as words; write a deal number by itself")


def _bare(line: str) -> str:
    """Without a comment, or a spreadsheet's empty cells."""
    return line.partition("#")[0].strip(_EMPTY_CELLS)
