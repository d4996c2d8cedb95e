"""The one reader behind `read_games` and every command."""

import io
import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, BinaryIO, TextIO

from ...core.game import Game
from ...core.links import link_in
from ...core.rules import STANDARD, Rules, checked_rules
from .lines import Lines
from .listings import Listing
from .sorting import listings_in

Source = str | os.PathLike[str] | BinaryIO | TextIO


def read_games(source: Source, rules: Rules = STANDARD) -> Iterator[Game]:
    """The games in a link, or in a file given as a path or a stream.

    `rules` holds for a game that brings none of its own. Anything that looks like part of a game,
    but is passed over, is warned of.
    """
    checked_rules(rules)
    return (listing.game(rules) for listing in read_listings(source))


def read_listings(source: Source) -> Iterator[Listing]:
    if isinstance(source, str) and link_in(source) and not os.path.exists(source):  # noqa: PTH110
        return listings_in(Lines(io.StringIO(source)))
    if isinstance(source, str | os.PathLike):
        return _in_file(Path(source))
    if not hasattr(source, "read"):
        raise TypeError(
            f"games are read from a path, a link or a stream, not {type(source).__name__}"
        )
    return listings_in(Lines(source))


def _in_file(path: Path) -> Iterator[Listing]:
    stream: IO[Any]
    with path.open("rb") as stream:
        yield from listings_in(Lines(stream))
