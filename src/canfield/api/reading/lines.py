"""A stream as numbered lines of text, in flat memory."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from ...core.errors import CanfieldError, NotationError, explanation
from ...text.catalogue import english

LONGEST_LINE = 1_000_000
LARGEST_DOCUMENT = 50_000_000


class Lines:
    def __init__(self, stream: IO[Any]) -> None:
        # Of the line that was last read.
        self.number = 0
        self._stream = stream
        self._text: IO[str] | None = None
        self._put_back: list[str] = []

    def __iter__(self) -> "Lines":
        return self

    def __next__(self) -> str:
        line = self._put_back.pop() if self._put_back else self._opened().readline(LONGEST_LINE + 2)
        if not line:
            raise StopIteration
        self.number += 1
        # An export is one line, and so may an array be. They have the other limit.
        may_be_whole = line.lstrip("\ufeff \t").startswith("[") or '"canfield"' in line
        if is_too_long(line) and not (self.number == 1 and may_be_whole):
            raise NotationError(f"line {self.number}: it is over 1 MB long")
        return line.lstrip("\ufeff").removesuffix("\x1a")

    def peek(self) -> str:
        """The next line that is not blank, which is left to be read."""
        taken: list[str] = []
        for line in self:
            taken.append(line)
            if line.strip():
                break
        self._put_back += reversed(taken)
        self.number -= len(taken)
        return taken[-1].strip() if taken else ""

    def rest(self, start: str) -> str:
        """All that is left, as one JSON document that begins with `start`."""
        text = start + "".join(reversed(self._put_back)) + self._opened().read(LARGEST_DOCUMENT + 1)
        self._put_back.clear()
        if len(text) > LARGEST_DOCUMENT:
            raise NotationError(
                "a JSON document that starts here is over 50 MB; give one whole object a line"
            )
        return text.removesuffix("\x1a")

    def _opened(self) -> IO[str]:
        if self._text is None and isinstance(self._stream.read(0), str):
            self._text = self._stream
        elif self._text is None:
            buffered = io.BufferedReader(_Borrowed(self._stream))
            self._text = io.TextIOWrapper(
                buffered, json.detect_encoding(buffered.peek(4)), "replace"
            )
        return self._text


def is_too_long(line: str) -> bool:
    return len(line.rstrip("\r\n").encode(errors="replace")) > LONGEST_LINE


class _Borrowed(io.RawIOBase):
    """The caller's stream, left open, and read without waiting for a pipe to fill."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._read = getattr(stream, "read1", stream.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        chunk = self._read(len(buffer))
        buffer[: len(chunk)] = chunk
        return len(chunk)


def line_or_lines(first: int, last: int) -> str:
    return f"line {first}" if first == last else f"line {first} to line {last}"


@contextmanager
def blaming(where: str) -> Iterator[None]:
    try:
        yield
    except CanfieldError as error:
        cause = str(error) or english(*explanation(error))
        kind = type(error) if type(error).__module__ == CanfieldError.__module__ else NotationError
        raise kind(f"{where}: {cause}" if where else cause) from None
