"""A line that is pointed out on the game in play, for as long as the player keeps to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..advice.actions import opening_action
from ..advice.choices import first_choice
from ..core.message import message
from .places import mark_for

if TYPE_CHECKING:
    from ..core.history import History
    from ..core.message import Message
    from ..core.move import Move
    from .protocol import Action, Advice, Text


class Guide:
    """It lasts while the stock is turned to its first card. Hint, pressed again, makes its move."""

    is_hint = False
    is_armed = True

    def __init__(self, history: History, line: list[Move], text: Text) -> None:
        """The first sentence of `text` gives the move, and is reworded as the card comes nearer."""
        self._start = history.cursor
        self._line = line
        self._text = text
        self.actions: list[Action] = []

    def rest(self, history: History) -> list[Move]:
        """Nothing, if the player has left the line."""
        made = history.cursor - self._start
        if not 0 <= made <= len(self._line):
            return []
        kept = history.moves_between(self._start, history.cursor) == self._line[:made]
        return self._line[made:] if kept else []

    def stands(self, history: History) -> bool:
        turns = len(first_choice(self._line)) - 1
        return 0 < history.cursor - self._start <= turns and bool(self.rest(history))

    def advice(self, history: History) -> Advice:
        rest = self.rest(history)
        asides = self._text[1:] if history.cursor == self._start else []
        return {
            "text": [_ordering(self._text[0], history, rest)] + asides,
            "marks": [mark_for(rest, "hint")],
            "actions": self.actions,
            "armed": True,
        }


class Hinted(Guide):
    is_hint = True


class SecondTry(Guide):
    """A review's advice. It stays up, through wrong moves too, until its line has been played."""

    is_armed = False

    def stands(self, history: History) -> bool:
        end = self._start + len(self._line)
        return history.cursor != end or history.moves_between(self._start, end) != self._line

    def advice(self, history: History) -> Advice:
        rest = self.rest(history)
        order = _ordering(message("retry-next"), history, rest) if rest else message("retry-left")
        marks = [mark_for(rest, "keeps")] if rest else []
        return {"text": self._text + [order], "marks": marks, "actions": ["dismiss"]}


def _ordering(sentence: Message, history: History, rest: list[Move]) -> Message:
    action = opening_action(history.position, rest)
    return {"id": sentence["id"], "values": sentence["values"] | action}
