"""The four rule options."""

from __future__ import annotations

from .errors import CanfieldError, quoted


class Rules:
    """A variant of Canfield. Treat it as a value: never assign to it.

    draw: cards in a turn of the stock, 3 or 1.
    passes: times through the stock, 1 to 3, or None for no limit.
    whole_piles: between piles, only a whole pile may move.
    build_on_base: a base-rank card in a pile may carry a card.
    """

    __slots__ = ("build_on_base", "draw", "passes", "whole_piles")

    def __init__(
        self,
        *,
        draw: int = 3,
        passes: int | None = None,
        whole_piles: bool = False,
        build_on_base: bool = True,
    ) -> None:
        if type(draw) is not int or draw not in (1, 3):
            raise CanfieldError(f"draw must be 1 or 3, not {quoted(draw)}")
        if passes is not None and (type(passes) is not int or passes not in (1, 2, 3)):
            raise CanfieldError(f"passes must be 1, 2 or 3, not {quoted(passes)}")
        if type(whole_piles) is not bool or type(build_on_base) is not bool:
            raise CanfieldError("whole_piles and build_on_base must each be true or false")
        self.draw = draw
        self.passes = passes
        self.whole_piles = whole_piles
        self.build_on_base = build_on_base

    def _values(self) -> tuple[int, int | None, bool, bool]:
        return self.draw, self.passes, self.whole_piles, self.build_on_base

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        return (
            f"Rules(draw={self.draw}, passes={self.passes}, "
            f"whole_piles={self.whole_piles}, build_on_base={self.build_on_base})"
        )

    def __str__(self) -> str:
        parts = [f"Draw {self.draw}"]
        if self.passes:
            parts.append(("one pass", "two passes", "three passes")[self.passes - 1])
        if self.whole_piles:
            parts.append("whole piles")
        if not self.build_on_base:
            parts.append("no building on base")
        return ", ".join(parts)


STANDARD = Rules()
