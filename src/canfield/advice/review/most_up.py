"""Of a deal that cannot be won: how many cards could go up, and where a game fell behind that."""

from typing import NamedTuple

from ...core.history import History
from ...core.move import Move
from ...core.position import Position
from ...engine.shortening import shortened
from ...engine.steps import expanded
from ...text.message import Message, message
from ..actions import opening_action
from ..proofs import Searches


class Shortfall(NamedTuple):
    # What the deal allows, and where the game stands against that.
    told: Message
    most_up: int
    # No line gets more. If the search ran out instead, `most_up` is only the most that it found.
    proved: bool
    # A place in the game from which that many could go up, and the way, unless they did.
    at: int
    line: list[Move]
    # If the move made there is proved to have cost cards, the most that could go up after it.
    left: int | None


def shortfall(searches: Searches, history: History) -> Shortfall:
    best, reached = searches.full(history.position_at(0)), history.position.cards_up
    most_up, proved = max(best.cards_up, reached), best.proved
    kind = "found" if not proved else "reached" if reached == most_up else "proved"
    told = message("most-up", kind=kind, count=most_up)
    if reached == most_up:
        return Shortfall(told, most_up, proved, 0, [], None)
    # The most that can go up never rises, so one search settles all the places on one side of it.
    at, behind, left = 0, history.cursor + 1, None
    while proved and behind - at > 1:
        middle = (at + behind) // 2
        found = searches.full(history.position_at(middle))
        if found.cards_up == most_up:
            at, best = middle, found
        else:
            behind, left = middle, found.cards_up if found.proved else None
    position = history.position_at(at)
    line = shortened(searches.kernel, position, expanded(position, best.steps)[0], parking=False)
    return Shortfall(told, most_up, proved, at, line, left)


def fell_behind(found: Shortfall) -> list[Message]:
    if found.left is None:
        return []
    return [message("moment-behind", number=found.at + 1, count=found.left)]


def way_to_most(position: Position, found: Shortfall) -> list[Message]:
    if not found.line:
        return []
    return [message("moment-to-most", count=found.most_up, **opening_action(position, found.line))]
