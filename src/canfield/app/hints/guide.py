"""Advice on the table: a caption with its buttons and arrows, and a line that is pointed out."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...advice.actions import opening_action
from ...advice.choices import first_choice
from ...core.history import History
from ...core.move import Move
from ...text.message import Message
from ..page.effects import Effect, Text
from ..play.places import Arrow, arrow_for

# A button under a piece of advice, or in the coach's panel.
Action: TypeAlias = Literal[
    "show_plan",
    "play_out",
    "dismiss",
    "leave_lesson",
    "close_panel",
    "close_line",
    "report",
    "all_moves",
    "watch",
    "watch_win",
    "try_it",
    "play_on",
    "hint",
    "practise",
    "leave_practice",
    "share_puzzle",
    "try_again",
    "last_puzzle",
    "skip_puzzle",
    "next_puzzle",
]


class Advice(TypedDict):
    """A caption under the table, with its arrows and buttons."""

    text: Text
    arrows: list[Arrow]
    actions: list[Action]
    # Hint would now make the move.
    armed: NotRequired[bool]
    # The caption tells of a wrong try at a puzzle.
    is_wrong: NotRequired[bool]


ADVICE: Effect[Advice] = Effect("advice")

# Longer than a double tap: until then, a hint cannot have been read.
_READING_MS = 500


class Guide:
    """A line of moves that is pointed out for as long as the player keeps to it.

    Hints, Chances and puzzles use it as it is: it then lasts while the stock is turned to its first
    card. The lesson and Try again last longer, and word their own captions.
    """

    # It is part of the saved game, so it is there again after a reload.
    is_saved = False
    # Hint points out this line, and does not look for one of its own.
    replaces_hint = False

    def __init__(self, history: History, line: list[Move], text: Text, now: int | None) -> None:
        """Point out `line` from the history's present position, with `text` as the caption.

        The first sentence of `text` gives the move, and is reworded as the card comes nearer.
        """
        self._start = history.cursor
        self._line = line
        self._text = text
        # Since when a press of Hint would make the move. With None, it must first be pressed once.
        self.armed_at = now
        self.is_hint = False
        self.actions: list[Action] = []

    def rest(self, history: History) -> list[Move]:
        """Return the moves still to make, or an empty list if the player has left the line."""
        made = history.cursor - self._start
        if not 0 <= made <= len(self._line):
            return []
        kept = history.moves_between(self._start, history.cursor) == self._line[:made]
        return self._line[made:] if kept else []

    def still_applies(self, history: History) -> bool:
        """Return whether to keep this up after a move: the player is turning toward its card."""
        if not (history.cursor > self._start and self.rest(history)):
            return False
        choice = first_choice(history.position_at(self._start), self._line)
        return history.cursor - self._start < len(choice)

    def is_unread(self, now: int) -> bool:
        """Return whether it came up so lately that a press of Hint must be half of a double tap."""
        return self.armed_at is not None and abs(now - self.armed_at) < _READING_MS

    def advice(self, history: History) -> Advice:
        """Return the caption, arrow and buttons for the next move of the line."""
        rest = self.rest(history)
        asides = self._text[1:] if history.cursor == self._start else []
        return {
            "text": [about_next_move(self._text[0], history, rest)] + asides,
            "arrows": [arrow_for(history.position, rest, "hint")],
            "actions": self.actions,
            "armed": True,
        }


def about_next_move(sentence: Message, history: History, line: list[Move]) -> Message:
    """Return the sentence with its values set to describe the line's first move, as of now."""
    action = opening_action(history.position, line)
    return {"id": sentence["id"], "values": sentence["values"] | action}


def only_words(text: Text) -> Advice:
    """Return advice that is just a caption, with no arrow or button. No text clears the caption."""
    return {"text": text, "arrows": [], "actions": []}
