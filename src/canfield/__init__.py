"""Canfield (Demon) solitaire. The names listed here are the whole public API."""

from .cli.reading import read_games
from .core.errors import CanfieldError, IllegalMoveError, NotationError
from .core.game import Game, deal
from .core.position import Position
from .core.rules import Rules

__all__ = [
    "CanfieldError",
    "Game",
    "IllegalMoveError",
    "NotationError",
    "Position",
    "Rules",
    "deal",
    "read_games",
]
