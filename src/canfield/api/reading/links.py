"""The links on a line, among their sender's words."""

import re

from ...core.errors import NotationError
from ...core.links import link_in
from .listings import Listing, listing_named, looks_like_play
from .tables import row_listing

_STRAY_OPTION = re.compile(r"(?<!\S)&\w")


def link_listings(where: str, line: str) -> list[Listing]:
    row = row_listing(where, line) if re.search(r"[\t;]|^\S*,\S*#", line) else None
    if row and line.count("#") == 1:
        return [row]
    words = re.split(r"[\s;]+(?<!&amp;)", line)
    around = " ".join(word for word in words if not link_in(word))
    if looks_like_play(around) or _STRAY_OPTION.search(around):
        raise NotationError("it has moves, cards or options outside its link; a link has no spaces")
    return [listing for word in words if link_in(word) for listing in _in_word(where, word)]


def _in_word(where: str, word: str) -> list[Listing]:
    """Links may run together, and markup may give one twice: as its text and as its address."""
    found: list[Listing] = []
    for piece in re.findall(r"#(?:(?!https?://)[^#])*", word) or [word]:
        if link_in(piece) and (listing := listing_named(where, piece)) not in found:
            found.append(listing)
    return found
