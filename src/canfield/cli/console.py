"""The standard streams, which may lack suit symbols, or be closed."""

import codecs
import errno
import io
import os
import sys
import warnings
from pathlib import Path

# Substitutes for symbols that an output's encoding may lack, as Windows' cp1252 lacks the suits.
_PLAINLY = {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "’": "'", "“": '"', "”": '"', "×": "x"}


def prepare() -> None:
    """Make standard output and error safe to write to, and make warnings print without their
    source.

    A missing stream is replaced with the null device, and symbols that a stream cannot encode are
    replaced with plain letters.
    """
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")
    warnings.formatwarning = lambda message, *_, **__: f"canfield: {message}\n"


def say(text: str) -> bool:
    """Print a line at once. Return False if the output is a pipe that is no longer being read."""
    try:
        print(text, flush=True)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        drop_output()
        return False
    return True


def is_closed_pipe(error: OSError) -> bool:
    """Return whether this error means that the reader of a pipe has gone.

    Windows reports that as an invalid argument.
    """
    is_windows_way = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or is_windows_way


def drop_output() -> None:
    """Send any further standard output to the null device.

    Otherwise Python would try again to write what could not be, and report that as it shuts down.
    """
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """Return plain substitutes for characters that cannot be encoded, and where to go on from."""
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(_PLAINLY.get(letter, "?") for letter in letters), error.end
