"""A shuffle that is the same on every platform. Deal numbers rest on it: never alter it."""

from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")

_SPAN = 1 << 64
_MASK = _SPAN - 1


class Shuffler:
    """Fisher-Yates, driven by the SplitMix64 generator."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def next_word(self) -> int:
        self._state = word = (self._state + 0x9E3779B97F4A7C15) & _MASK
        word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & _MASK
        return word ^ (word >> 31)

    def below(self, bound: int) -> int:
        # Words from the last, partial block would favour the low results.
        limit = _SPAN - _SPAN % bound
        while True:
            word = self.next_word()
            if word < limit:
                return word % bound

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            pick = self.below(last + 1)
            order[last], order[pick] = order[pick], order[last]
        return order
