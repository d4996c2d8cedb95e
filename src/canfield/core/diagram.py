"""The table as text, showing only what a player would see."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import counted, rank_name
from .position import passes_left

if TYPE_CHECKING:
    from .cards import Cards
    from .position import Position


def diagram(position: Position) -> str:
    tops = [foundation[-1] if foundation else "--" for foundation in position.foundations]
    left = passes_left(position)
    passes = "" if left is None else f", {counted(left, 'more pass', 'es')}"
    rows = [
        ("Foundations", f"{' '.join(tops)}  (base {rank_name(position.base_rank)})"),
        ("Reserve", _top(position.reserve, 1)),
        ("Waste", _top(position.waste, position.rules.draw)),
        ("Stock", counted(len(position.stock), "card") + passes),
    ]
    for number, pile in enumerate(position.piles, 1):
        rows.append((f"Pile {number}", " ".join(pile) or "--"))
    result = "won" if position.won else f"{counted(position.cards_up, 'card')} up"
    rows.append(("Score", f"{position.score}  ({result})"))
    return "\n".join([f"{name:<12} {text}" for name, text in rows])


def _top(stack: Cards, count: int) -> str:
    return f"{' '.join(stack[-count:])}  ({counted(len(stack), 'card')})" if stack else "--"
