"""Files of games, read as a stream, however they were typed or saved."""

import io
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..core.deals import CardReader, checked_deal
from ..core.errors import CanfieldError, NotationError
from ..core.game import Game
from ..core.rules import STANDARD, Rules

LONGEST_LINE = 1_000_000


def read_games(
    source: str | os.PathLike[str] | BinaryIO, rules: Rules = STANDARD
) -> Iterator[Game]:
    """The games in a file, given as a path or opened for bytes: deals, or JSON lines."""
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as stream:
            yield from _games(_lines(stream), rules)
    else:
        yield from _games(_lines(source), rules)


def _lines(stream: BinaryIO) -> Iterator[tuple[int, str]]:
    buffered = io.BufferedReader(_Borrowed(stream))
    text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)), "replace")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 2), ""), 1):
        if len(line.rstrip("\n").encode()) > LONGEST_LINE:
            raise NotationError(f"line {number}: it is over 1 MB long")
        yield number, line.lstrip("\ufeff").strip().removesuffix("\x1a")


class _Borrowed(io.RawIOBase):
    """The caller's stream, left open, and read without waiting for a pipe to fill."""

    def __init__(self, stream: BinaryIO) -> None:
        self._read = getattr(stream, "read1", stream.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        chunk = self._read(len(buffer))
        buffer[: len(chunk)] = chunk
        return len(chunk)


def _games(lines: Iterator[tuple[int, str]], rules: Rules) -> Iterator[Game]:
    reader, first, last = CardReader(), 0, 0
    for number, line in lines:
        if line.startswith("{"):
            _refuse_unfinished(reader, first, last)
            with _blaming(number, number):
                game = _json_game(line, rules)
            yield game
            continue
        before = len(reader.cards)
        with _blaming(number, number):
            reader.feed(line)
        if before and len(reader.cards) - before >= 52:
            # This line is a deal by itself, so the fault lies with the short one above it.
            del reader.cards[before:]
            _refuse_unfinished(reader, first, last)
        if len(reader.cards) > before or reader.rank:
            first, last = first or number, number
        if len(reader.cards) >= 52:
            with _blaming(first, last):
                game = Game(" ".join(checked_deal(reader.finish())), rules)
            yield game
            reader, first = CardReader(), 0
    _refuse_unfinished(reader, first, last)


def _refuse_unfinished(reader: CardReader, first: int, last: int) -> None:
    if first:
        with _blaming(first, last):
            checked_deal(reader.finish())


def _json_game(line: str, rules: Rules) -> Game:
    try:
        record = json.loads(line, object_pairs_hook=_unambiguous)
    except json.JSONDecodeError as error:
        raise NotationError(
            f"it is not one whole JSON object ({error.msg} at column {error.colno})"
        ) from None
    except NotationError:
        raise
    except (RecursionError, ValueError):
        raise NotationError("its JSON is too deeply nested, or holds too long a number") from None
    cards, moves = record.get("cards"), record.get("moves")
    if isinstance(cards, list) and all(isinstance(card, str) for card in cards):
        cards = " ".join(cards)
    if not isinstance(cards, str):
        raise NotationError('"cards" must be given, as text')
    if not isinstance(moves, list | str | None):
        raise NotationError('"moves" must be a list of moves')
    game = Game(cards, rules)
    game.play(moves or [])
    return game


def _unambiguous(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for name in ("cards", "moves"):
        if sum(key == name for key, _ in pairs) > 1:
            raise NotationError(f'"{name}" is given twice')
    return dict(pairs)


@contextmanager
def _blaming(first: int, last: int) -> Iterator[None]:
    try:
        yield
    except CanfieldError as error:
        where = f"line {first}" if first == last else f"line {first} to line {last}"
        raise type(error)(f"{where}: {error}") from None
