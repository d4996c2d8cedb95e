"""The one reader behind `read_games` and every command. It recognises a file's format."""

import io
import os
import re
from collections.abc import Iterator
from itertools import chain, islice, starmap
from pathlib import Path
from typing import IO, Any, BinaryIO, TextIO

from ...core.game import Game
from ...core.links import link_in
from ...core.rules import STANDARD, Rules, checked_rules
from .documents import STARTS_JSON, json_records
from .layouts import LABELLED_ROW, row_records
from .lines import Records, as_text, is_too_long, lines_of, whole_document
from .listings import Listing, listing_from
from .lists import holds_a_game, list_records
from .skipped import remark
from .tables import delimiter_of_header, table_records

Source = str | os.PathLike[str] | BinaryIO | TextIO

_MOST_TITLE_LINES = 100
_BLANK = re.compile(r"""[\s,;"']*+$|```""")
# A row's id, or a header, may begin with # too.
_FIRST_CELL = re.compile(r"#(?! +\w)[^,;\t]*[,;\t]")


def read_games(source: Source, rules: Rules = STANDARD) -> Iterator[Game]:
    """Return an iterator of the Games in a link, or in a file given as a path or a stream.

    Each game has had its listed moves played. `rules` holds for each option that a game does not
    name for itself. A fault in the file raises a CanfieldError, which says where the fault is, when
    the iterator gets there.
    """
    checked_rules(rules)
    return (listing.game(rules) for listing in read_listings(source))


def read_listings(source: Source) -> Iterator[Listing]:
    """Return an iterator with a Listing for each game in a link, a path or a stream.

    A string that looks like a link is read as one, unless a file has that name. Raises TypeError
    for any other kind of source.
    """
    if isinstance(source, str) and link_in(source) and not os.path.exists(source):  # noqa: PTH110
        source = io.StringIO(source)
    if isinstance(source, str | os.PathLike):
        return _listings_in_file(Path(source))
    if not hasattr(source, "read"):
        given = type(source).__name__
        raise TypeError(f"games are read from a path, a link or a stream, not {given}")
    return _listings_in_stream(source)


def _listings_in_file(path: Path) -> Iterator[Listing]:
    """Open the file, yield a Listing for each game in it, and close it at the end."""
    with path.open("rb") as stream:
        yield from _listings_in_stream(stream)


def _listings_in_stream(stream: IO[Any]) -> Iterator[Listing]:
    """Yield a Listing for each game in a stream of text or bytes, leaving the stream open."""
    yield from starmap(listing_from, _records_in(as_text(stream)))


def _records_in(text: IO[str]) -> Records:
    """Recognise the text's format, and return an iterator of (where, fields) for its games.

    The first line that is more than a title decides between JSON, a table, labelled rows and a
    plain list.
    """
    lines = lines_of(text)
    content = ((number, line) for number, line in lines if not _is_skipped(line))
    opening, line = [], ""
    for number, line in islice(content, _MOST_TITLE_LINES):
        opening.append((number, line))
        is_json = STARTS_JSON.match(line)
        is_cut_short = is_json and not line.rstrip().endswith("}")
        if len(opening) == 1 and (is_cut_short or is_too_long(line)):
            return json_records(number, whole_document(number, line, text))
        if is_json or link_in(line):
            break
        if delimiter := delimiter_of_header(line):
            title = [remark(*each) for each in opening[:-1]]
            rows = table_records(chain([(number, line)], lines), delimiter)
            return ((where, fields + title) for where, fields in rows)
        if LABELLED_ROW.match(line):
            return row_records(chain(opening, content))
        if holds_a_game(line):
            break
    return list_records(chain(opening, content), among_words=bool(link_in(line)))


def _is_skipped(line: str) -> bool:
    """Return whether a line can be ignored: it is blank, a Markdown code fence, or a comment.

    A line that begins with # is no comment if it is a table's row or header, or a link.
    """
    line = line.strip()
    if not line.startswith("#"):
        return bool(_BLANK.match(line))
    cell = _FIRST_CELL.match(line)
    is_row = cell and (holds_a_game(line[cell.end() :]) or delimiter_of_header(line))
    return not (is_row or link_in(line.split(maxsplit=1)[0]))
