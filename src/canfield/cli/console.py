"""The standard streams, which may lack suit symbols, or be closed."""

import codecs
import errno
import io
import os
import sys
import warnings
from pathlib import Path

# For an output, such as Windows' cp1252, that lacks them.
_PLAINLY = {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "’": "'", "“": '"', "”": '"', "×": "x"}


def prepare() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")
    warnings.formatwarning = lambda message, *_, **__: f"canfield: {message}\n"


def say(text: str) -> bool:
    """Returns whether the output is still being read."""
    try:
        print(text, flush=True)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        drop_output()
        return False
    return True


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports a pipe whose reader has gone as an invalid argument."""
    is_windows_way = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or is_windows_way


def drop_output() -> None:
    """Or Python would try again to write what could not be, and report that as it shuts down."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(_PLAINLY.get(letter, "?") for letter in letters), error.end
