"""Canfield (Demon) solitaire. The names listed here are the whole public API."""

from .cli.hinting import Hint, autoplay, hint
from .cli.reading import read_games
from .cli.solving import Solution, solve
from .cli.surveys import Survey, survey
from .core.errors import CanfieldError, IllegalMoveError, NotationError
from .core.game import Game, deal
from .core.position import Position
from .core.rules import Rules

__all__ = [
    "CanfieldError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "NotationError",
    "Position",
    "Rules",
    "Solution",
    "Survey",
    "autoplay",
    "deal",
    "hint",
    "read_games",
    "solve",
    "survey",
]
