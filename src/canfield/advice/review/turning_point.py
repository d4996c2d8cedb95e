"""Finds the move that lost a game, seeing every card."""

from ...core.history import History
from ...core.move import Move
from ...engine.search import NODES, Search
from ...engine.steps import winning_moves
from ...engine.verdicts import UNKNOWN, WINNABLE
from ..proofs import Searches

_MOST_UNDECIDED = 3


def turning_point(
    searches: Searches, history: History
) -> tuple[int | None, int | None, list[Move]]:
    """The last place in the line proved winnable, the first proved lost, and a win from the former.

    Either place is None if none was found. Any places between them are undecided.
    """
    winnable, lost = None, None
    win: list[Move] = []
    # A lost game stays lost, so one verdict settles all the places on one side of it.
    open_places, undecided = list(range(history.cursor + 1)), 0
    at = history.cursor
    while open_places and undecided < _MOST_UNDECIDED:
        verdict, moves = _decide(searches, history, at)
        if verdict == UNKNOWN:
            open_places.remove(at)
            undecided += 1
        elif verdict == WINNABLE:
            winnable, win = at, moves
            open_places = [place for place in open_places if place > at]
        else:
            lost = at
            open_places = [place for place in open_places if place < at]
        if open_places:
            # The deal itself comes second: if it is lost, no move is to blame.
            at = 0 if open_places[0] == 0 else open_places[len(open_places) // 2]
    return winnable, lost, win


def _decide(searches: Searches, history: History, at: int) -> tuple[str, list[Move]]:
    """Return the verdict after this many moves, and a win if there is one.

    If the deal itself is lost, Review goes on to ask how many cards it allows. One search answers
    both questions, so the deal gets that search, and its result is kept.
    """
    position = history.position_at(at)
    if at:
        return Search(searches.kernel, NODES).decide(position)
    best = searches.full(position)
    return best.verdict, winning_moves(position, best.steps) if best.verdict == WINNABLE else []
