"""A game's chance of winning from one card move to the next, and what made it fall."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.move import DRAW
from .chances import Odds
from .planner import win_in_view
from .visible import unknowns, unseen_stock

if TYPE_CHECKING:
    from ..core.history import History
    from ..core.move import Move
    from ..core.position import Position
    from ..engine.kernel import Kernel
    from .hints import Coach

# A game has dozens of estimates, so a fall must stand well clear of their noise to be marked.
_COSTLY = 0.15
_UNLUCKY = 0.2


def choice_points(history: History) -> list[int]:
    """Where each card move was chosen, up to the cursor, which comes last.

    That is before the turns that led to the card, unless they showed new cards.
    """
    places, start = [], 0
    for at in range(history.cursor):
        if history.move_at(at) is not DRAW:
            places.append(start)
            start = at + 1
        elif unseen_stock(history.position_at(at)):
            start = at + 1
    return places + [history.cursor]


def weighed(
    kernel: Kernel, coach: Coach, history: History, choice: list[Move]
) -> tuple[float, float]:
    """The chance at the cursor, and after the choice that was made there but before its luck."""
    position = history.position
    if not unknowns(position):
        certain = float(position.won or bool(win_in_view(kernel, position)))
        return certain, certain
    odds = Odds(kernel, position, coach.plan(history))
    return odds.chance, odds.after(choice) if choice and choice[-1] is not DRAW else odds.chance


def is_mistake(chance: float, after_choice: float) -> bool:
    return chance - after_choice >= _COSTLY


def is_bad_luck(before: Position, expected: float, after: Position, chance: float) -> bool:
    """Between two choices. With a limit on passes, turning past a card is not luck."""
    turned = before.rules.passes and unseen_stock(after) != unseen_stock(before)
    return expected - chance >= _UNLUCKY and unknowns(after) < unknowns(before) and not turned
