"""The sentences of a moment that follow from its moves alone."""

from ...core.cards import Card
from ...core.history import History
from ...core.move import Move
from ...core.notation import read_moves
from ...core.places import FOUNDATION
from ...core.position import Position, face_down_in
from ...text.message import Message, message
from ..actions import opening_action
from ..choices import choices_in
from ..dependence import plays_of
from .moments import Moment


def what_was_made(position: Position, made: list[Move]) -> list[Message]:
    """Return a list with one sentence that names the player's move, or [] if there was none."""
    return [message("review-made", **opening_action(position, made))] if made else []


def what_went_wrong(history: History, found: Moment) -> list[Message]:
    """Return what the player did and what it cost, and where any face-down card that is named lies.

    Bad luck is not put down to a move.
    """
    made = [] if found["kind"] == "luck" else read_moves(found["made"])
    hidden = " ".join(_hidden_reserve(history, found))
    is_told = message("barrier-hidden", card=hidden) in found["cost"]
    where = [message("moment-reserve", cards=hidden)] if hidden and not is_told else []
    return what_was_made(history.position_at(found["at"]), made) + found["cost"] + where


def lead_in(history: History, found: Moment) -> list[Message]:
    """Return the sentences that introduce a moment's better line, and say what it gains."""
    kind = "hindsight" if found["is_hindsight"] else found["kind"]
    return [message("moment-better", kind=kind)] + found["point"] + _too_soon(history, found)


def _too_soon(history: History, found: Moment) -> list[Message]:
    """Return a list with a sentence if the better line makes the player's own move later, or []."""
    position = history.position_at(found["at"])
    made, better = [
        [(play.move.card, play.onto, play.move.to is FOUNDATION) for play in plays_of(position, it)]
        for it in (read_moves(found["made"]), read_moves(found["better"]))
    ]
    step = better.index(made[0]) if made and made[0] in better else 0
    return [message("point-too-soon", number=step + 1)] if step else []


def steps_of(position: Position, line: list[Move]) -> list[Message]:
    """Return a sentence for each choice of a line."""
    steps = choices_in(position, line)
    return [message("line-step", **opening_action(there, choice)) for there, choice in steps]


def in_words(history: History, found: Moment) -> list[Message]:
    """Return a moment as sentences: what went wrong, the better line and its habit."""
    better = lead_in(history, found) + found["steps"] if found["steps"] else []
    habit = [message("moment-habit", habit=found["habit"])] if found["habit"] else []
    late = [message("moment-was-lost")] if found["was_lost"] else []
    return what_went_wrong(history, found) + better + late + habit


def cards_named(found: Moment) -> list[Card]:
    """Return the cards that a moment's sentences and its line move or speak of."""
    moved = [move.card for move in read_moves(found["made"] + found["better"]) if move.card]
    values = [told["values"] for told in found["cost"] + found["point"]]
    roles = [
        str(each.get(role, "")) for each in values for role in ("card", "other", "seat", "cards")
    ]
    return moved + " ".join(roles).split()


def _hidden_reserve(history: History, found: Moment) -> list[Card]:
    """Return the reserve's face-down cards from the top, as far as the last that a moment names."""
    position, named = (
        history.position_at(found["at"] + (found["kind"] == "luck")),
        cards_named(found),
    )
    hidden = list(reversed(position.reserve[: face_down_in(position)]))
    return hidden[: max([0] + [at + 1 for at, card in enumerate(hidden) if card in named])]
