"""A small cache for answers that were slow to find, in case they are wanted again."""

from collections.abc import Callable
from typing import Any, TypeVar

Answer = TypeVar("Answer")

_KEPT = 32


class Recent:
    """A cache of the results of the 32 calls that were most recently asked for.

    It is a list and not a dict, since MicroPython hashes positions badly.
    """

    def __init__(self) -> None:
        """Start with an empty cache."""
        self._kept: list[tuple[object, Any]] = []

    def answer(self, work: Callable[..., Answer], *given: object) -> Answer:
        """Return `work(*given)`, from the cache if the same call was made recently.

        The key is the function and all its arguments, so no key can leave something out.
        """
        key = work, given
        found = [entry for entry in self._kept if entry[0] == key] or [(key, work(*given))]
        self._kept = found + [entry for entry in self._kept if entry is not found[0]][: _KEPT - 1]
        answer: Answer = found[0][1]
        return answer
