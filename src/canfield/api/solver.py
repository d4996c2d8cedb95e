"""The solver, as the library offers it."""

import time
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Literal, cast

from ..core.errors import CanfieldError
from ..core.game import Game
from ..core.notation import write_moves
from ..core.position import Position
from ..engine.search import FIXED_BYTES, MEGABYTE, NODES, Search
from ..engine.shortening import shortened
from .arguments import history_in, in_full_view
from .wasm import kernel

MEGABYTES = 64

Verdict = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Solution:
    """`moves` wins from the position that was solved; it is empty unless that is winnable."""

    verdict: Verdict
    moves: tuple[str, ...]
    nodes: int
    seconds: float


def solve(
    game: Game | Position,
    *,
    nodes: int = NODES,
    seconds: float | None = None,
    megabytes: int = MEGABYTES,
    short: bool = False,
) -> Solution:
    """Decide whether the game can still be won, seeing every card.

    The same `nodes` and `megabytes` give the same answer everywhere; `seconds` is a cap on top.
    With `short`, a win is traded for the shortest that a further, bounded search finds.
    """
    position = in_full_view(history_in(game).position)
    check_limits(nodes, seconds, megabytes)
    loaded = kernel()
    began = time.perf_counter()
    search = Search(
        loaded,
        int(nodes),
        int(megabytes) * MEGABYTE - FIXED_BYTES,
        lambda: seconds is not None and time.perf_counter() - began > seconds,
    )
    verdict, moves = search.decide(position)
    if short and moves:
        moves = shortened(loaded, position, moves)
    return Solution(
        cast("Verdict", verdict),
        tuple(write_moves(moves)),
        search.nodes,
        time.perf_counter() - began,
    )


def check_limits(nodes: int, seconds: float | None, megabytes: int = MEGABYTES) -> None:
    if not isinstance(nodes, Integral) or nodes < 1:
        raise CanfieldError(f"nodes must be a whole number from 1, not {nodes!r}")
    if seconds is not None and not (isinstance(seconds, Real) and seconds > 0):
        raise CanfieldError(f"seconds must be more than 0, not {seconds!r}")
    if not isinstance(megabytes, Integral) or not 9 <= megabytes <= 4000:
        raise CanfieldError(f"megabytes must be a whole number from 9 to 4000, not {megabytes!r}")
