"""Rates a puzzle by how often simulated players miss it.

Five players try it, who can see from none to four card moves ahead. One who sees as far as the end
of the answer plays it. Until then, each picks whatever catches the eye: the reserve's card most,
then a card that can go up, and a card deep in the stock least. A harmless pick changes nothing. A
pick that spoils the answer is a miss.

Suppose that the answer has two moves, and its first catches the eye half as much as the trap does.
The three players who can see two moves ahead nearly always solve it. The other two miss it two
times in three at the first move. So about 35% of all tries miss. The odds are worked out, and not
sampled.
"""

import math

from ...core.move import Move
from ...core.position import Position
from ..choices import appeal_of, choices_from, choices_in
from ..harm import harm_of
from .goals import MIDDLE, TENFOLD, Puzzle

_FORESIGHTS = (0, 1, 2, 3, 4)
# Even a player who could see the answer looks for it only this often.
_ATTENTION = 0.8


def rating_of(position: Position, puzzle: Puzzle) -> int:
    """Return the puzzle's rating, to the nearest ten points."""
    missed = min(max(miss_rate(position, puzzle), 0.05), 0.95)
    return 10 * round((MIDDLE + TENFOLD * math.log(missed / (1 - missed)) / math.log(10)) / 10)


def miss_rate(position: Position, puzzle: Puzzle) -> float:
    """Return the share of the simulated players' tries that miss the puzzle."""
    steps, rest, by_eye = choices_in(position, puzzle.line), puzzle.line, []
    for there, choice in steps:
        by_eye.append(_right_by_eye(there, choice, rest, puzzle.tempting))
        rest = rest[len(choice) :]
    solved = 0.0
    for foresight in _FORESIGHTS:
        share = 1.0
        for at in range(len(steps) - 1, -1, -1):
            sees = _ATTENTION if len(steps) - at <= foresight else 0
            share = sees + (1 - sees) * by_eye[at] * share
        solved += share / len(_FORESIGHTS)
    return 1 - solved


def _right_by_eye(
    position: Position, right: list[Move], line: list[Move], tempting: list[Move]
) -> float:
    """Return how often a player who picks by eye makes the right choice before a harmful one."""
    others = [moves for moves, _ in choices_from(position) if moves[-1].card != right[-1].card]
    harmful = [moves for moves in others if moves == tempting or harm_of(position, moves, line)]
    appeal = appeal_of(position, right)
    return appeal / (appeal + sum([appeal_of(position, moves) for moves in harmful]))
