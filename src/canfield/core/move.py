"""A move, as a value. `notation` turns it into text and back."""

from typing import NamedTuple

from .cards import Card
from .places import WASTE, Place


class Move(NamedTuple):
    """A card goes to a pile, with any cards on it, or to its foundation."""

    card: Card
    to: Place


# Turns the stock, or puts the waste back. It is the only move with no card: compare with `is`.
DRAW = Move("", WASTE)
