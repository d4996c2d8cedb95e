"""A line that is pointed out on the game in play, for as long as the player keeps to it."""

from ...advice.actions import opening_action
from ...advice.choices import first_choice
from ...core.history import History
from ...core.move import Move
from ...text.message import Message
from ..protocol import Action, Advice, Text
from ..table.place_names import mark_for


class Guide:
    """It lasts while the stock is turned to its first card. Hint, pressed again, makes its move."""

    def __init__(self, history: History, line: list[Move], text: Text, now: int | None) -> None:
        """The first sentence of `text` gives the move, and is reworded as the card comes nearer."""
        self._start = history.cursor
        self._line = line
        self._text = text
        # Since when Hint would make the move.
        self.armed_at = now
        self.is_hint = False
        self.actions: list[Action] = []

    def rest(self, history: History) -> list[Move]:
        """The moves still to make, or none if the player has left the line."""
        made = history.cursor - self._start
        if not 0 <= made <= len(self._line):
            return []
        kept = history.moves_between(self._start, history.cursor) == self._line[:made]
        return self._line[made:] if kept else []

    def stands(self, history: History) -> bool:
        if not (history.cursor > self._start and self.rest(history)):
            return False
        choice = first_choice(history.position_at(self._start), self._line)
        return history.cursor - self._start < len(choice)

    def advice(self, history: History) -> Advice:
        rest = self.rest(history)
        asides = self._text[1:] if history.cursor == self._start else []
        return {
            "text": [ordering(self._text[0], history, rest)] + asides,
            "marks": [mark_for(history.position, rest, "hint")],
            "actions": self.actions,
            "armed": True,
        }


def ordering(sentence: Message, history: History, rest: list[Move]) -> Message:
    action = opening_action(history.position, rest)
    return {"id": sentence["id"], "values": sentence["values"] | action}
