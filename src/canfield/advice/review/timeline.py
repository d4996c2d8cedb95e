"""A game's chance of winning from one card move to the next, and what made it fall."""

from ...core.history import History
from ...core.move import DRAW
from ...core.position import talon_of, turned_to
from ..stock import way_out
from ..visible import unknowns, unseen_stock

# New cards must cut the chance by this much to be marked as bad luck.
_UNLUCKY = 0.2


def choice_points(history: History) -> list[int]:
    """Return the positions that a review stops at, each as the number of moves that lead to it.

    They are the deal, each position where a choice was made, and the present position. A card of
    the stock counts as chosen before the turns that lead to it, unless those turns show new cards.
    """
    places, start = {0, history.cursor}, 0
    for at in range(history.cursor):
        move, position = history.move_at(at), history.position_at(at)
        if move is not DRAW:
            places |= {start} if move.card in talon_of(position)[0] else {start, at}
        if move is not DRAW or unseen_stock(position):
            start = at + 1
    return sorted(places | {start})


def is_bad_luck(
    history: History, start: int, expected: float | None, end: int, chance: float | None
) -> bool:
    """Return whether new cards cut the chance by 20 points or more between two choices.

    `expected` is the chance after the choice at `start`, and `chance` is that at `end`. It is not
    luck if the player turned past a card that could be played, or used part of a limited pass to
    look.
    """
    learnt = unknowns(history.position_at(end)) < unknowns(history.position_at(start))
    turns = [at for at in range(start, end) if history.move_at(at) is DRAW]
    harmless = not any([_passes_a_card(history, at) for at in turns])
    has_fallen = expected is not None and chance is not None and expected - chance >= _UNLUCKY
    return has_fallen and learnt and harmless


def _passes_a_card(history: History, at: int) -> bool:
    """Return whether the turn after `at` moves had a cost, while the stock had unseen cards.

    It had if passes are limited, or if it put out of reach a waste card that had a move.
    """
    position = history.position_at(at)
    if not unseen_stock(position):
        return False
    playable = [card for card in position.waste[-1:] if way_out(position, card)]
    gone = [card for card in playable if not turned_to(history.position_at(at + 1), card)]
    return bool(position.rules.passes or gone)
