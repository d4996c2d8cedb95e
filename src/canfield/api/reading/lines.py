"""Reads a stream as numbered lines of text, with limits so that no file can fill the memory."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from ...core.errors import CanfieldError, NotationError

Lines = Iterator[tuple[int, str]]
Fields = list[tuple[str, Any]]
# What each format's parser yields for a game: where it stands, and its fields by name.
Records = Iterator[tuple[str, Fields]]

LONGEST_LINE = 1_000_000
_LARGEST_DOCUMENT = 50_000_000
# An export is one line, and so may an array be. They have a document's limit.
_DOCUMENT = re.compile(r'\ufeff?\s*\[|.*"format": ?"canfield"')


def as_text(stream: IO[Any]) -> IO[str]:
    """Return a text stream for this stream, decoding bytes as UTF-8, UTF-16 or UTF-32.

    A text stream is returned as it is. Bytes that cannot be decoded become the replacement
    character.
    """
    if isinstance(stream.read(0), str):
        return stream
    buffered = io.BufferedReader(_Borrowed(stream))
    return io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)), "replace")


class _Borrowed(io.RawIOBase):
    """Wraps the caller's stream of bytes, so that closing the wrapper leaves that stream open.

    It also reads whatever has arrived, without waiting for a pipe to fill.
    """

    def __init__(self, stream: IO[bytes]) -> None:
        """Keep the stream's `read1`, which does not wait for a full buffer, or else its `read`."""
        self._read = getattr(stream, "read1", stream.read)

    def readable(self) -> bool:
        """Return True, which tells `io` that this stream can be read."""
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        """Read bytes into the buffer, and return how many, which is 0 at the stream's end."""
        chunk = self._read(len(buffer))
        buffer[: len(chunk)] = chunk
        return len(chunk)


def lines_of(text: IO[str]) -> Lines:
    """Yield (line number, line) from 1, without any byte order mark or DOS end-of-file mark.

    Raises NotationError for a line over 1 MB long, unless it is the first and starts a JSON array
    or an export.
    """
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 2), ""), 1):
        if is_too_long(line) and not (number == 1 and _DOCUMENT.match(line)):
            raise NotationError(f"line {number}: it is over 1 MB long")
        yield number, line.lstrip("\ufeff").removesuffix("\x1a")


def whole_document(number: int, start: str, rest: IO[str]) -> str:
    """Return `start` and all the rest of the stream as one string, to be parsed as JSON.

    Raises NotationError, naming line `number`, if that is over 50 MB.
    """
    text = start + rest.read(_LARGEST_DOCUMENT + 1)
    if len(text) > _LARGEST_DOCUMENT:
        cause = "a JSON document that starts here is over 50 MB; give one whole object a line"
        raise NotationError(f"line {number}: {cause}")
    return text


def is_too_long(line: str) -> bool:
    """Return whether the line is over 1 MB in UTF-8, not counting its line ending."""
    return len(line.rstrip("\r\n").encode(errors="replace")) > LONGEST_LINE


@contextmanager
def blaming(where: str) -> Iterator[None]:
    """Return a context manager that puts `where`, such as "line 3", before a CanfieldError's text.

    It also turns a RecursionError, from JSON that is nested too deeply, into a NotationError.
    """
    try:
        yield
    except RecursionError:
        raise NotationError(f"{where}: its JSON is too deeply nested") from None
    except CanfieldError as error:
        kind = type(error) if type(error).__module__ == CanfieldError.__module__ else NotationError
        raise kind(*[f"{where}:"] * bool(where), *error.args) from None
