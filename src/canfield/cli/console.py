"""Makes the standard streams fit for suit symbols and warnings."""

import codecs
import io
import sys
import warnings

# For an output, such as Windows' cp1252, that lacks them.
_PLAINLY = {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "’": "'", "“": '"', "”": '"', "×": "x"}


def prepare() -> None:
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")
    warnings.formatwarning = lambda message, *_, **__: f"canfield: {message}\n"


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(_PLAINLY.get(letter, "?") for letter in letters), error.end
