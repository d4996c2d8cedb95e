"""Marks the functions that the page can call.

Each is sent as its name in `type`, with its parameters as fields. The page's TypeScript types are
generated from these signatures.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Handler = TypeVar("Handler", bound=Callable[..., Any])

# Each one's mark, and its function.
HANDLERS: dict[str, tuple[object, Callable[..., Any]]] = {}


def _mark() -> Callable[[Handler], Handler]:
    def mark(handler: Handler) -> Handler:
        HANDLERS[handler.__name__] = mark, handler
        return handler

    return mark


# Its reply goes to every listener that names a part of it.
intent = _mark()
# The same, but during playback it interrupts that instead.
play_intent = _mark()
# The only kind that is heeded before the saves are open.
opening_intent = _mark()
# What it returns goes to its caller alone.
query = _mark()
