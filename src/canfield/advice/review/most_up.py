"""For a deal that cannot be won: how many cards could go up, and where a game fell behind that."""

from typing import TypedDict

from ...core.history import History
from ...core.notation import write_moves
from ...engine.shortening import shortened
from ...engine.steps import expanded
from ...text.message import Message, message
from ..actions import opening_action
from ..proofs import Searches
from .bisection import bisect


class Shortfall(TypedDict):
    """The most cards that an unwinnable deal allows up, and how the game could have got them."""

    most_up: int
    # No line gets more. If the search ran out instead, `most_up` is only the most that it found.
    proved: bool
    # The number of moves after which that many could last go up, and the line from there that gets
    # them up. The line is empty if the game did get them up.
    at: int
    line: list[str]
    # The sentences for what the deal allows, for the way, and for what the move made there cost.
    # There is no cost unless it is proved.
    allows: Message
    way: list[Message]
    cost: list[Message]


def shortfall(searches: Searches, history: History) -> Shortfall:
    """Return the most cards that an unwinnable deal allows, and where the game fell behind that."""
    found = {0: searches.full(history.position_at(0))}
    reached, proved = history.position.cards_up, found[0].proved
    most_up = max(found[0].cards_up, reached)
    kind = "found" if not proved else "reached" if reached == most_up else "proved"

    def allows_the_most(at: int) -> bool | None:
        """Return whether the most cards can still go up after `at` moves, or None if unproved."""
        best = found[at] = searches.full(history.position_at(at))
        return best.cards_up == most_up or (False if best.proved else None)

    is_behind = proved and reached < most_up
    last, first_behind = bisect(history.cursor, allows_the_most) if is_behind else (0, None)
    at, cost, way = last or 0, [], []
    position, line = history.position_at(at), []
    if reached < most_up:
        line = expanded(position, found[at].steps)[0]
        line = shortened(searches.kernel, position, line, parking=False)
        way = [message("moment-to-most", count=most_up, **opening_action(position, line))]
    if first_behind == at + 1:
        cost = [message("moment-behind", number=at + 1, count=found[at + 1].cards_up)]
    return {
        "most_up": most_up,
        "proved": proved,
        "at": at,
        "line": write_moves(line),
        "allows": message("most-up", kind=kind, count=most_up),
        "way": way,
        "cost": cost,
    }
