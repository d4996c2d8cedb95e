"""Says why a position that is proved lost cannot be won, where a short search can tell."""

from ...core.position import Position
from ...engine.kernel import LOST, RESERVE_DOWN_TO, WON, Kernel
from ...engine.search import SMALL_TABLE, Search
from ...text.message import Message, message

_NODES_EACH = 30_000


def why_unwinnable(kernel: Kernel, position: Position) -> Message:
    """The highest card of the reserve that is proved never to leave it, if there is one."""
    reserve, outcome = position.reserve, WON
    for left in range(len(reserve) - 1, -1, -1):
        outcome = Search(kernel, _NODES_EACH, SMALL_TABLE).run(position, RESERVE_DOWN_TO + left)[0]
        if outcome == LOST:
            return message("lost-in-reserve", card=reserve[left], above=len(reserve) - 1 - left)
    if outcome == WON and reserve:
        return message("lost-after-reserve")
    return message("lost-every-line")
