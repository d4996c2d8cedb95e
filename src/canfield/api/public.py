"""The names that the library offers. `canfield` loads them when one is first used."""

from ..core.errors import CanfieldError, IllegalMoveError, NotationError
from ..core.game import Game, deal
from ..core.position import Position
from ..core.rules import Rules
from .coaching import Chances, Hint, Option, autoplay, chances, hint
from .grading import Daily, Grade, daily, grade
from .puzzles import Puzzle, puzzles
from .reading.games import read_games
from .reviews import Moment, Review, review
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
    "Moment",
    "NotationError",
    "Option",
    "Position",
    "Puzzle",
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
    "puzzles",
    "read_games",
    "review",
    "solve",
    "survey",
]
