"""Registers the functions that the page can call. A call of one is an intent.

An intent is sent as the function's name in `type`, with its parameters as fields. The first
parameter is not sent: it is the `Page`, or the mode that the handler is for. A handler returns its
effects, or is a job (see jobs.py), which then belongs to the mode on show. tools/protocol.py writes
the page's TypeScript types from the handlers' signatures.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .controller import Mode

Function = TypeVar("Function", bound=Callable[..., Any])

# One of the handlers, by its name in `type`, with its parameters.
Intent: TypeAlias = dict[str, Any]


class Handler(NamedTuple):
    function: Callable[..., Any]
    # The class of mode that it is for, or None if it is for the page in any mode.
    mode: type[Mode] | None
    # It plays the cards. A mode that does not take that gets to respond in its own way.
    is_play: bool
    is_query: bool


HANDLERS: dict[str, Handler] = {}


def _decorator(
    mode: type[Mode] | None = None, *, is_play: bool = False, is_query: bool = False
) -> Callable[[Function], Function]:
    """Return a decorator that registers a function as a handler of this kind."""

    def register(function: Function) -> Function:
        HANDLERS[function.__name__] = Handler(function, mode, is_play, is_query)
        return function

    return register


def intent_in(mode: type[Mode]) -> Callable[[Function], Function]:
    """Return a decorator for a handler that is given the mode on show, if it is of this class.

    In any other mode the intent is ignored, as it may be sent just before its mode closes.
    """
    return _decorator(mode)


def play_in(mode: type[Mode]) -> Callable[[Function], Function]:
    """Return a decorator like `intent_in`'s, for a handler that plays or asks about play.

    If the mode on show is of another class or takes no moves, its `refuse` is called instead. That
    is how a tap stops a finish that is being played out.
    """
    return _decorator(mode, is_play=True)


# Marks a handler that is given the page, and works in any mode.
intent = _decorator()
# Marks a handler that is given the page, and returns a value to its caller in place of effects.
query = _decorator(is_query=True)
