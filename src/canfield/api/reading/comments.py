"""Tells a comment from a row or a header that only begins with #."""

import re

from ...core.deals import read_cards
from ...core.errors import NotationError
from ...core.links import link_in
from .lines import Lines
from .listings import has_deal, has_moves, is_number, looks_like_play
from .tables import delimiter_of_header

_ID_WITH_HASH = re.compile(r"#(?!(?:10|\w)[CDHS]\W)[^\s,;]* *[\t,;]")


def is_comment(line: str, lines: Lines) -> bool:
    if not line.startswith("#") or line.startswith(link_in(line) or "\n"):
        return False
    if not _ID_WITH_HASH.match(line):
        return True
    if has_deal(line) or (_has_number(line) and has_moves(line)):
        return False
    return not delimiter_of_header(line) or _needs_no_header(lines.peek())


def hides_a_game(comment: str) -> bool:
    numbered_row = _ID_WITH_HASH.match(comment) and _has_number(comment)
    return bool(numbered_row) or looks_like_play(comment.lower())


def is_cards(line: str) -> bool:
    """Some cards and nothing else, but for a comment."""
    try:
        return bool(read_cards(line))
    except NotationError:
        return False


def _has_number(row: str) -> bool:
    return any(is_number(cell.strip()) for cell in re.split("[\t,;]", row)[1:])


def _needs_no_header(line: str) -> bool:
    return line.startswith(("{", "# ")) or is_cards(line)
