"""The first game: a deal stacked to show each rule in turn, and what is said before each move."""

from ...core.game import Game
from ...core.history import History
from ...core.notation import read_move
from ...text.message import message
from ..games.attempt import Attempt
from ..games.standing import LESSON, PRACTICE, Standing
from ..play.places import arrow_for
from .guide import Advice, Guide

CARDS = (
    "JD AS KS QS 2H 7D 5C KD AH TD KH 8D JS JH 9C QH AC 4S 9D 6H 7S 8C TC TS 8S 7C "
    "7H 6D 2S QC 3C QD 3D KC TH JC 5H 2C 4C 5S 2D 3H AD 9H 4D 9S 8H 6S 5D 3S 4H 6C"
)


# Each move of the lesson, with the name of the caption that is shown before it.
LESSON_MOVES = (
    ("JS:f", "base"),
    ("8D:1", "reserve"),
    ("QH:f", "climb"),
    ("KH:f", "refill"),
    ("AH:f", "corner"),
    ("KD:3", "wrap"),
    ("draw", "stock"),
    ("7S:1", "waste"),
    ("6H:1", "beneath"),
    ("5C:1", "seat"),
    ("9C:2", "join"),
    ("2H:f", "onward"),
    ("QS:f", "left"),
    ("KS:f", "left"),
    ("AS:f", "left"),
    ("JD:f", "left"),
)


def first_game() -> Attempt:
    """Return a new game of the lesson's deal. It is practice, since its moves are given."""
    return Attempt(Game(CARDS), standing=Standing(PRACTICE, LESSON))


class Lesson(Guide):
    """The guide that points out each move of the lesson, and explains the rule that it shows."""

    is_saved = True

    def __init__(self, history: History) -> None:
        super().__init__(history, [read_move(move) for move, _ in LESSON_MOVES], [], 0)
        self._start = 0

    def still_applies(self, history: History) -> bool:
        """Return whether the game is not yet won. The lesson stays up even if the player strays."""
        return not history.position.won

    def advice(self, history: History) -> Advice:
        """Return the caption and arrow for the lesson's next move, or just a caption if none is
        next.
        """
        rest, reserve = self.rest(history), history.position.reserve
        step = LESSON_MOVES[history.cursor][1] if rest else "astray" if reserve else "done"
        card = rest[0].card if rest else ""
        return {
            "text": [message("lesson", step=step, card=card, count=len(reserve))],
            "arrows": [arrow_for(history.position, rest[:1], "hint")] if rest else [],
            "actions": ["leave_lesson"],
            "armed": bool(rest),
        }
