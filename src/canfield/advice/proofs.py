"""The exact searches that Hint, Chances, Review and Finish game share, so that they agree.

A search can use up its budget of nodes (steps tried). Its verdict is then UNKNOWN, which is never
taken for a loss.
"""

from ..core.move import Move
from ..core.position import Position
from ..engine.kernel import ALL_UP, ANY_PROGRESS, WON, Kernel, Step
from ..engine.search import FULL_TABLE, NODES, SMALL_TABLE, Best, Search
from ..engine.shortening import shortened
from ..engine.verdicts import UNKNOWN
from .recent import Recent

# Under a second of work, which settles all but a few positions in a hundred.
_SHORT_NODES = 2_000_000
# For the many positions that are tried in the search for a better line.
_SOON_NODES = 200_000


class Searches:
    """Searches for the line with the most cards up, seeing every card, and keeps recent results."""

    def __init__(self, kernel: Kernel) -> None:
        """Keep the kernel that will do the searching, and start with no results."""
        self.kernel = kernel
        self._recent = Recent()

    def short(self, position: Position) -> Best:
        """Return the verdict and best line from a search of under a second.

        This is all that is spent on work that the player has not asked for.
        """
        return self._recent.answer(_best, self.kernel, position, _SHORT_NODES, SMALL_TABLE)

    def full(self, position: Position) -> Best:
        """Return the verdict and best line from a search that may run as long as `solve --best`.

        The short search is tried first. Its result stands if it is proved, or if it has a verdict
        and the long search has none.
        """
        found = self.short(position)
        if found.proved:
            return found
        longer = self._recent.answer(_best, self.kernel, position, NODES, FULL_TABLE)
        return found if longer.verdict == UNKNOWN != found.verdict else longer

    def after(self, position: Position, end: Position) -> Best:
        """Return the verdict and best line for `end`, which a move from `position` leads to.

        Where the full search could not decide `position`, it would probably take as long again for
        every move, to no purpose. So each move then gets only the short search.
        """
        return self.short(end) if self.full(position).verdict == UNKNOWN else self.full(end)


def _best(kernel: Kernel, position: Position, nodes: int, table_bytes: int) -> Best:
    """Run a new search within these limits, and return its verdict and best line."""
    return Search(kernel, nodes, table_bytes).best(position)


def any_progress(kernel: Kernel, seen: Position) -> tuple[int, list[Step]]:
    """Search for a way to send a card up or take one from the reserve; return (outcome, steps).

    The outcome is WON if there is a way, and LOST if there is proved to be none. Any other means
    that the search ran out.
    """
    return Search(kernel, _SHORT_NODES, SMALL_TABLE).run(seen, ANY_PROGRESS)


def is_soon_won(kernel: Kernel, position: Position) -> tuple[bool, int]:
    """Return whether a short search proves a win, and how many nodes it took."""
    search = Search(kernel, _SOON_NODES, SMALL_TABLE)
    return search.run(position, ALL_UP)[0] == WON, search.nodes


def short_win(kernel: Kernel, position: Position) -> tuple[str, list[Move]]:
    """Return the position's verdict, seeing every card, and a short win from it if there is one."""
    verdict, win = Search(kernel, NODES).decide(position)
    return verdict, shortened(kernel, position, win, parking=False) if win else []
