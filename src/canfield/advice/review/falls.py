"""Where a game's chance of winning clearly fell, and whether a move or new cards made it fall."""

from typing import NamedTuple, TypeAlias

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.position import turned_to
from ...core.visible import last_reveal, unknowns, unseen_stock
from ..mistakes.blame import LUCK, MISTAKE, is_mistake
from ..stock import way_out
from .stops import choices_made

# For each position where a choice was made, as the number of moves that lead to it: the chance
# there, and after the choice but before any card that it turned up. None if the search ran out.
Curve: TypeAlias = dict[int, tuple[float | None, float | None]]

# New cards must cut the chance by this much to be bad luck.
_UNLUCKY = 0.2


class Fall(NamedTuple):
    """A clear fall in the chance of winning. `kind` is MISTAKE or LUCK."""

    kind: str
    # The moves that caused it or turned up its cards, and how many came before them.
    at: int
    made: list[Move]
    before: float
    after: float


def falls_in(history: History, curve: Curve, lost_from: int | None) -> list[Fall]:
    """Return the game's mistakes and strokes of bad luck, in order.

    `lost_from` is the first position that is proved lost. New cards after that are not bad luck,
    since they only show what had already happened.
    """
    falls, choices = [], choices_made(history)
    for (at, made), (end, _) in zip(choices, choices[1:]):
        (before, expected), chance = curve[at], curve[end][0]
        if is_mistake(before, expected):
            falls.append(Fall(MISTAKE, at, made, before or 0, expected or 0))
        is_open = lost_from is None or end < lost_from
        if is_open and _is_bad_luck(history, at, expected, end, chance):
            shown = last_reveal(history.forked(end, [])) - 1
            falls.append(Fall(LUCK, shown, [history.move_at(shown)], expected or 0, chance or 0))
    return falls


def _is_bad_luck(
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
