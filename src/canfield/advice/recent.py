"""Answers that were slow to find, kept in case they are wanted again."""

from collections.abc import Callable
from typing import Any, TypeVar

Answer = TypeVar("Answer")

_KEPT = 32


class Recent:
    """A list, since MicroPython hashes positions badly."""

    def __init__(self) -> None:
        self._kept: list[tuple[object, Any]] = []

    def answer(self, work: Callable[..., Answer], *given: object) -> Answer:
        """The key is the work and all that it is given, so no key can leave something out."""
        key = work, given
        found = [entry for entry in self._kept if entry[0] == key] or [(key, work(*given))]
        self._kept = found + [entry for entry in self._kept if entry is not found[0]][: _KEPT - 1]
        answer: Answer = found[0][1]
        return answer
