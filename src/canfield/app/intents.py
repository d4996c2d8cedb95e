"""Registers the functions that the page can call.

Each is sent as its name in `type`, with its parameters as fields. The page's TypeScript types are
generated from these signatures.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Handler = TypeVar("Handler", bound=Callable[..., Any])

# Each one's decorator, and its function.
HANDLERS: dict[str, tuple[object, Callable[..., Any]]] = {}


def _kind() -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        HANDLERS[handler.__name__] = register, handler
        return handler

    return register


# Its reply goes to every listener that names a part of it.
intent = _kind()
# The same, but during playback it interrupts that instead.
play_intent = _kind()
# One that moves cards. It is like the last, but a puzzle takes it too.
card_intent = _kind()
# The only kind that is heeded before the saves are open.
opening_intent = _kind()
# What it returns goes to its caller alone.
query = _kind()
