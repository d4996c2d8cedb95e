"""The names that the library offers. `canfield` loads them when one is first used."""

from ..core.errors import CanfieldError, IllegalMoveError, NotationError
from ..core.game import Game, deal
from ..core.position import Position
from ..core.rules import Rules
from ..core.view import View
from .coaching import Chances, Hint, Option, autoplay, chances, hint
from .grading import Daily, Grade, daily, grade
from .past_games import PastGame, read_history
from .players import PlayerError
from .puzzles import Puzzle, puzzles
from .reading.games import read_games
from .reviews import Moment, Review, review
from .solver import Solution, solve
from .survey_results import Difference, Survey, SurveyRow
from .surveys import survey

__all__ = [
    "CanfieldError",
    "Chances",
    "Daily",
    "Difference",
    "Game",
    "Grade",
    "Hint",
    "IllegalMoveError",
    "Moment",
    "NotationError",
    "Option",
    "PastGame",
    "PlayerError",
    "Position",
    "Puzzle",
    "Review",
    "Rules",
    "Solution",
    "Survey",
    "SurveyRow",
    "View",
    "autoplay",
    "chances",
    "daily",
    "deal",
    "grade",
    "hint",
    "puzzles",
    "read_games",
    "read_history",
    "review",
    "solve",
    "survey",
]
