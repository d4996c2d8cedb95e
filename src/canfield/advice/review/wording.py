"""The sentences of a moment that follow from its moves alone."""

from ...core.history import History
from ...core.move import Move
from ...core.notation import read_moves
from ...core.position import Position
from ...text.message import Message, message
from ..actions import opening_action
from ..choices import choices_in
from .moments import Moment


def what_was_made(position: Position, made: list[Move]) -> list[Message]:
    """Return a list with one sentence that names the player's move, or [] if there was none."""
    return [message("review-made", **opening_action(position, made))] if made else []


def what_went_wrong(history: History, found: Moment) -> list[Message]:
    """Return what the player did and what it cost. Bad luck is not put down to a move."""
    made = [] if found["kind"] == "luck" else read_moves(found["made"])
    return what_was_made(history.position_at(found["at"]), made) + found["cost"]


def lead_in(found: Moment) -> Message:
    """Return the words that introduce a moment's better line."""
    kind = "hindsight" if found["is_hindsight"] else found["kind"]
    return message("moment-better", kind=kind)


def steps_of(position: Position, line: list[Move]) -> list[Message]:
    """Return a sentence for each choice of a line."""
    steps = choices_in(position, line)
    return [message("line-step", **opening_action(there, choice)) for there, choice in steps]


def in_words(history: History, found: Moment) -> list[Message]:
    """Return a moment as sentences: what went wrong, the better line, its point and habit."""
    steps = steps_of(history.position_at(found["at"]), read_moves(found["better"]))
    better = [lead_in(found)] + steps + found["point"] if steps else []
    habit = [message("moment-habit", habit=found["habit"])] if found["habit"] else []
    return what_went_wrong(history, found) + better + habit
