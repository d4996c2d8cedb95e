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
    reserve, trapped = position.reserve, trapped_in_reserve(kernel, position)
    if trapped:
        return message("lost-in-reserve", card=reserve[trapped - 1], above=len(reserve) - trapped)
    return message("lost-after-reserve") if reserve and trapped == 0 else message("lost-every-line")


def trapped_in_reserve(kernel: Kernel, position: Position) -> int | None:
    """Return how many cards are proved never to leave the reserve.

    That is 0 if it can be cleared, and None if the searches ran out.
    """
    outcome = WON
    for left in range(len(position.reserve) - 1, -1, -1):
        outcome = Search(kernel, _NODES_EACH, SMALL_TABLE).run(position, RESERVE_DOWN_TO + left)[0]
        if outcome == LOST:
            return left + 1
    return 0 if outcome == WON else None
