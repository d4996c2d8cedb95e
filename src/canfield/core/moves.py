"""A move is its notation: `draw`, `7H:f` or `7H:3`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .deals import read_cards
from .errors import NotationError, quoted

if TYPE_CHECKING:
    Move = str

DRAW = "draw"
UP = "f"
PILES = ("1", "2", "3", "4")


def read_move(text: object) -> Move:
    """The move in its plain form. Its card may be typed in any way that a deal's may."""
    if isinstance(text, str):
        if text.strip().lower() == DRAW:
            return DRAW
        name, _, target = text.strip().lower().partition(":")
        if target == UP or target in PILES:
            try:
                cards = read_cards(name)
            except NotationError:
                cards = []
            if len(cards) == 1:
                return f"{cards[0]}:{target}"
    raise NotationError(f"{quoted(text)} is not a move: write draw, or a move like 7H:f or 7H:3")


def split_moves(text: str) -> list[str]:
    return text.replace(",", " ").replace(";", " ").split()
