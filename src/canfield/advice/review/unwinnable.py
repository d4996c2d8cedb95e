"""Says why a position that is proved lost cannot be won, where a short search can tell.

The solver is given easier goals than winning: to get one card off the reserve, then two, and so on.
Suppose that it can get three off, and proves that no line gets four. The fourth card from the top
is then named, since it can never be played. If the whole reserve can be cleared, the reason says
that the game is lost even so.
"""

from ...core.position import Position
from ...engine.kernel import LOST, RESERVE_DOWN_TO, WON, Kernel
from ...engine.search import SMALL_TABLE, Search
from ...text.message import Message, message

_NODES_EACH = 30_000


def why_unwinnable(kernel: Kernel, position: Position) -> Message:
    """Return a sentence on why a lost position cannot be won.

    It names the highest card of the reserve that is proved never to leave it. With no such card, it
    says that clearing the reserve is not enough, or just that every line loses.
    """
    reserve, outcome = position.reserve, WON
    for left in range(len(reserve) - 1, -1, -1):
        outcome = Search(kernel, _NODES_EACH, SMALL_TABLE).run(position, RESERVE_DOWN_TO + left)[0]
        if outcome == LOST:
            return message("lost-in-reserve", card=reserve[left], above=len(reserve) - 1 - left)
    if outcome == WON and reserve:
        return message("lost-after-reserve")
    return message("lost-every-line")
