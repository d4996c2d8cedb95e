"""The names that the library offers. `canfield` loads them when one is first used."""

from ..core.errors import CanfieldError, IllegalMoveError, NotationError
from ..core.game import Game, deal
from ..core.position import Position
from ..core.rules import Rules
from .chances import Chances, Option, chances
from .deals import Daily, Grade, daily, grade
from .hints import Hint, autoplay, hint
from .reading.games import read_games
from .review import Review, review
from .solver import Solution, solve
from .surveys import Survey, survey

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
