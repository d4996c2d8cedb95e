"""Decides when to offer the Finish game button, which plays out a win for the player."""

from ..core.move import Move
from ..core.position import Position
from ..core.visible import unseen_stock
from ..engine.steps import winning_moves
from ..engine.verdicts import WINNABLE
from .finishing import finishing_moves
from .proofs import Searches


def finish_from(searches: Searches, position: Position, offered: bool) -> list[Move]:
    """Return the winning moves if Finish game should be offered here, or else an empty list.

    It is offered when the simple routine of `finishing_moves` wins. In Draw 1 with no limit on
    passes, it is also offered once the stock has been seen, the reserve has at most one card and a
    short search finds a win, since the rest is hard to get wrong.

    `offered` says that it was on offer earlier in the line. An offer lasts while the game can be
    won, so it is not taken back without the full search.
    """
    routine, rules = finishing_moves(position), position.rules
    is_early = position.reserve[1:] or unseen_stock(position)
    if routine or not (offered or (rules.draw == 1 and not rules.passes and not is_early)):
        return routine
    found = searches.full(position) if offered else searches.short(position)
    return winning_moves(position, found.steps) if found.verdict == WINNABLE else []
