"""When to offer Finish game."""

from ..core.move import Move
from ..core.position import Position
from ..engine.steps import winning_moves
from ..engine.verdicts import WINNABLE
from .finishing import finishing_moves
from .proofs import Searches
from .visible import unseen_stock


def finish_from(searches: Searches, position: Position, offered: bool) -> list[Move]:
    """A win, if Finish game is to be on offer. `offered` says that it was, earlier in the line.

    In Draw 1, with the reserve all but gone and all in reach, the rest is hard to get wrong.
    An offer lasts while the game can be won, so it is not taken back without the full search.
    """
    routine, rules = finishing_moves(position), position.rules
    is_early = position.reserve[1:] or unseen_stock(position)
    if routine or not (offered or (rules.draw == 1 and not rules.passes and not is_early)):
        return routine
    found = searches.full(position) if offered else searches.short(position)
    return winning_moves(position, found.steps) if found.verdict == WINNABLE else []
