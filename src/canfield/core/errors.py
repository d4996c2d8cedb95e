"""What bad input raises. An error's text is English, for the library and the command line."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    from .message import Message

    Error = TypeVar("Error", bound="CanfieldError")


class CanfieldError(ValueError):
    """The input cannot be used."""

    _explanation: Sequence[Message] = ()


class NotationError(CanfieldError):
    """The text is not a card, deal, move or link."""


class IllegalMoveError(CanfieldError):
    """The move is well formed, but the rules forbid it here."""


def explained(error: Error, *sentences: Message) -> Error:
    """Give an error what the page tells a player in place of its text."""
    error._explanation = sentences
    return error


def explanation(error: CanfieldError) -> list[Message]:
    return list(error._explanation)


def quoted(value: object) -> str:
    """A short, printable excerpt of bad input, for a message."""
    text = str(value)
    shown = "".join([letter if _printable(ord(letter)) else "?" for letter in text[:24]])
    return f"'{shown}…'" if len(text) > 24 else f"'{shown}'"


def _printable(code: int) -> bool:
    return 32 <= code < 127 or 0xA0 <= code < 0xD800 or code > 0xDFFF
