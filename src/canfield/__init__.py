"""Canfield (Demon) solitaire. The names listed here are the whole public API."""

from .api.chances import Chances, Option, chances
from .api.deals import Daily, Grade, daily, grade
from .api.hints import Hint, autoplay, hint
from .api.reading.games import read_games
from .api.review import Review, review
from .api.solver import Solution, solve
from .api.surveys import Survey, survey
from .core.errors import CanfieldError, IllegalMoveError, NotationError
from .core.game import Game, deal
from .core.position import Position
from .core.rules import Rules

__all__ = [
    "CanfieldError",
    "Chances",
    "Daily",
    "Game",
    "Grade",
    "Hint",
    "IllegalMoveError",
    "NotationError",
    "Option",
    "Position",
    "Review",
    "Rules",
    "Solution",
    "Survey",
    "autoplay",
    "chances",
    "daily",
    "deal",
    "grade",
    "hint",
    "read_games",
    "review",
    "solve",
    "survey",
]
