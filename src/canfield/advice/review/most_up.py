"""Of a deal that cannot be won: how many cards could go up, and where a game fell behind that."""

from typing import NamedTuple

from ...core.history import History
from ...core.move import Move
from ...core.position import Position
from ...engine.kernel import Kernel
from ...engine.search import Best, Search
from ...engine.shortening import shortened
from ...engine.steps import expanded
from ...text.message import Message, message
from ..actions import opening_action

_NODES_EACH = 5_000_000


class Shortfall(NamedTuple):
    # What the deal allows, and where the game stands against that.
    told: Message
    most_up: int
    # A place in the game from which that many could go up, and the way, unless they did.
    at: int
    line: list[Move]
    # If the move made there is proved to have cost cards, the most that could go up after it.
    left: int | None


def shortfall(kernel: Kernel, history: History) -> Shortfall:
    def best_at(at: int) -> Best:
        return Search(kernel, _NODES_EACH).best(history.position_at(at))

    best, reached = best_at(0), history.position.cards_up
    most_up = max(best.cards_up, reached)
    kind = "found" if not best.proved else "reached" if reached == most_up else "proved"
    told = message("most-up", kind=kind, count=most_up)
    if reached == most_up:
        return Shortfall(told, most_up, 0, [], None)
    # The most that can go up never rises, so one search settles all the places on one side of it.
    at, behind, left = 0, history.cursor + 1, None
    while best.proved and behind - at > 1:
        middle = (at + behind) // 2
        found = best_at(middle)
        if found.cards_up == most_up:
            at, best = middle, Best(found.verdict, found.steps, most_up, True)
        else:
            behind, left = middle, found.cards_up if found.proved else None
    position = history.position_at(at)
    line = shortened(kernel, position, expanded(position, best.steps)[0], parking=False)
    return Shortfall(told, most_up, at, line, left)


def fell_behind(found: Shortfall) -> list[Message]:
    if found.left is None:
        return []
    return [message("moment-behind", number=found.at + 1, count=found.left)]


def way_to_most(position: Position, found: Shortfall) -> list[Message]:
    if not found.line:
        return []
    return [message("moment-to-most", count=found.most_up, **opening_action(position, found.line))]
