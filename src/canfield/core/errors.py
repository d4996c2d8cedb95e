"""What bad input raises."""

from ..text.message import Message, message


class CanfieldError(ValueError):
    """The input cannot be used.

    Its arguments say why: messages of the catalogue, which serve the page and the library alike,
    and plain English for what only a program can meet.
    """

    # An illegal move of a line, as it was written.
    move = ""

    def __str__(self) -> str:
        from ..text.catalogue import english  # The page has its own formatter.

        return " ".join(each if isinstance(each, str) else english(each) for each in self.args)


class NotationError(CanfieldError):
    """The text is not a card, deal, move or link."""


class IllegalMoveError(CanfieldError):
    """The move is well formed, but the rules forbid it here."""


def prefixed(where: str, error: CanfieldError) -> CanfieldError:
    """The same error, with its place in the input. The page names none."""
    placed = type(error)(where, *error.args)
    for name, value in error.__dict__.items():
        setattr(placed, name, value)
    return placed


def explanation(error: CanfieldError) -> list[Message]:
    """The error as the page tells it."""
    if error.move:
        return [message("fault-illegal-move", text=quoted(error.move))]
    return [each for each in error.args if not isinstance(each, str)]


def quoted(value: object) -> str:
    """A short, printable excerpt of bad input, for a message."""
    text = str(value)
    shown = "".join([letter if _printable(ord(letter)) else "?" for letter in text[:24]])
    return f"'{shown}…'" if len(text) > 24 else f"'{shown}'"


def _printable(code: int) -> bool:
    return 32 <= code < 127 or 0xA0 <= code < 0xD800 or code > 0xDFFF


class UncoveredError(CanfieldError):
    """A move would show a card that the deal leaves unnamed."""

    # Which cards of the deal those are, from 1, and where they lie.
    numbers: list[int]
    place: str
