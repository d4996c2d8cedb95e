"""Waits that Ctrl+C can end. On Windows, a signal is heeded only once a wait for a lock is over."""

from collections.abc import Callable
from contextlib import suppress
from queue import Empty
from typing import TypeVar

Awaited = TypeVar("Awaited")

GLANCE_SECONDS = 0.1


def patiently(wait: Callable[..., Awaited]) -> Awaited:
    """Calls a queue's `get`, or a future's `exception`, until it answers within its timeout."""
    while True:
        with suppress(Empty, TimeoutError):
            return wait(timeout=GLANCE_SECONDS)
