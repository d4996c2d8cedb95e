"""Adding a result to a log that may have one for the same game."""

from ...core.errors import CanfieldError
from .log import better, logged_at
from .records import NewerError, versioned
from .upgrade import upgraded_result


def improved(key: str, stored: object, arriving: object) -> object:
    """Return what the log should now hold for this game, or None if the stored result stands.

    A stored result that is damaged gives way. One from a later release is left alone.
    """
    stored = upgraded_result(stored)
    try:
        logged_at(key, arriving)
    except CanfieldError:
        return None
    try:
        logged_at(key, stored)
    except NewerError:
        return None
    except CanfieldError:
        return arriving
    best = better(versioned(stored), versioned(arriving))
    return None if best == better(versioned(stored), versioned(stored)) else best
