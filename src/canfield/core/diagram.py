"""The table as text, showing only what a player would see."""

from typing import Protocol

from .cards import Cards
from .english import counted, rank_name
from .rules import Rules


class Table(Protocol):
    """What is drawn of a `Position`, which prints itself through this module."""

    @property
    def rules(self) -> Rules: ...
    @property
    def base_rank(self) -> str: ...
    @property
    def current_pass(self) -> int: ...
    @property
    def reserve(self) -> Cards: ...
    @property
    def piles(self) -> tuple[Cards, ...]: ...
    @property
    def stock(self) -> Cards: ...
    @property
    def waste(self) -> Cards: ...
    @property
    def foundations(self) -> tuple[Cards, ...]: ...
    @property
    def cards_up(self) -> int: ...
    @property
    def score(self) -> int: ...
    @property
    def won(self) -> bool: ...


def diagram(table: Table) -> str:
    tops = [foundation[-1] if foundation else "--" for foundation in table.foundations]
    limit = table.rules.passes
    passes = f", {counted(limit - table.current_pass, 'more pass', 'es')}" if limit else ""
    rows = [
        ("Foundations", f"{' '.join(tops)}  (base {rank_name(table.base_rank)})"),
        ("Reserve", _top(table.reserve, 1)),
        ("Waste", _top(table.waste, table.rules.draw)),
        ("Stock", counted(len(table.stock), "card") + passes),
    ]
    for number, pile in enumerate(table.piles, 1):
        rows.append((f"Pile {number}", " ".join(pile) or "--"))
    result = "won" if table.won else f"{counted(table.cards_up, 'card')} up"
    rows.append(("Score", f"{table.score}  ({result})"))
    return "\n".join([f"{name:<12} {text}" for name, text in rows])


def _top(stack: Cards, count: int) -> str:
    return f"{' '.join(stack[-count:])}  ({counted(len(stack), 'card')})" if stack else "--"
