"""What bad input raises. Each message names the cause and is fit to show to a player."""

from __future__ import annotations


class CanfieldError(ValueError):
    """The input cannot be used."""


class NotationError(CanfieldError):
    """The text is not a card, deal, move or link."""


class IllegalMoveError(CanfieldError):
    """The move is well formed, but the rules forbid it here."""


def quoted(value: object) -> str:
    """A short, printable excerpt of bad input, for a message."""
    text = str(value)
    shown = "".join([letter if _printable(ord(letter)) else "?" for letter in text[:24]])
    return f"'{shown}…'" if len(text) > 24 else f"'{shown}'"


def _printable(code: int) -> bool:
    return 32 <= code < 127 or 0xA0 <= code < 0xD800 or code > 0xDFFF
