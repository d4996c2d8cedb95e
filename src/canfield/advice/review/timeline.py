"""A game's chance of winning from one card move to the next, and what made it fall."""

from ...core.history import History
from ...core.move import DRAW
from ...core.position import talon_of, turned_to
from ..stock import way_out
from ..visible import unknowns, unseen_stock

# New cards must cut the chance by this much to be marked as bad luck.
_UNLUCKY = 0.2


def choice_points(history: History) -> list[int]:
    """The deal, each place where a choice was made, and the cursor.

    A card is chosen before the turns that lead to it, unless they show new cards.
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
    """From one choice to the next. Turning past a card that could be played is not luck."""
    learnt = unknowns(history.position_at(end)) < unknowns(history.position_at(start))
    turns = [at for at in range(start, end) if history.move_at(at) is DRAW]
    harmless = not any([_passes_a_card(history, at) for at in turns])
    has_fallen = expected is not None and chance is not None and expected - chance >= _UNLUCKY
    return has_fallen and learnt and harmless


def _passes_a_card(history: History, at: int) -> bool:
    """Whether this first look at the stock spends a pass, or loses a card that had a move."""
    position = history.position_at(at)
    if not unseen_stock(position):
        return False
    playable = [card for card in position.waste[-1:] if way_out(position, card)]
    gone = [card for card in playable if not turned_to(history.position_at(at + 1), card)]
    return bool(position.rules.passes or gone)
