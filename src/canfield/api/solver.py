"""The library's `solve`: whether a game can be won, and how."""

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
from ..engine.steps import expanded
from ..engine.verdicts import WINNABLE
from .arguments import history_in, in_full_view
from .wasm import kernel

MEGABYTES = 64

Verdict = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Solution:
    """The solver's verdict on a position, the line that it found, and the effort that it took.

    `moves` wins from the position that was solved. If no win was found it is empty, or with `best`
    gets the most cards up found. `cards_up` are up after those moves, and `proved` says that no
    line gets more. `nodes` counts the steps that the search tried.
    """

    verdict: Verdict
    moves: tuple[str, ...]
    nodes: int
    seconds: float
    cards_up: int
    proved: bool


def solve(
    game: Game | Position,
    *,
    nodes: int = NODES,
    seconds: float | None = None,
    megabytes: int = MEGABYTES,
    short: bool = False,
    best: bool = False,
) -> Solution:
    """Return a Solution that says whether the game can still be won, seeing every card.

    The verdict is "unknown" if the search reaches a limit first. The same `nodes` and `megabytes`
    give the same answer everywhere; `seconds` is a cap on top. With `best`, a game that cannot be
    won is searched again for the most cards up. With `short`, the line is traded for the shortest
    that a further, bounded search finds.

    Raises CanfieldError if a limit makes no sense, or if any card of the deal is `??`.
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
    if best:
        verdict, steps, _, proved = search.best(position)
        moves, end = expanded(position, steps)
        cards_up = end.cards_up
    else:
        verdict, moves = search.decide(position)
        proved = verdict == WINNABLE
        cards_up = 52 if proved else position.cards_up
    if short and moves:
        moves = shortened(loaded, position, moves)
    return Solution(
        cast("Verdict", verdict),
        tuple(write_moves(moves)),
        search.nodes,
        time.perf_counter() - began,
        cards_up,
        proved,
    )


def check_limits(nodes: int, seconds: float | None, megabytes: int = MEGABYTES) -> None:
    """Raise CanfieldError if a limit for the solver is of the wrong type or out of range."""
    if not isinstance(nodes, Integral) or nodes < 1:
        raise CanfieldError(f"nodes must be a whole number from 1, not {nodes!r}")
    if seconds is not None and not (isinstance(seconds, Real) and seconds > 0):
        raise CanfieldError(f"seconds must be more than 0, not {seconds!r}")
    if not isinstance(megabytes, Integral) or not 9 <= megabytes <= 4000:
        raise CanfieldError(f"megabytes must be a whole number from 9 to 4000, not {megabytes!r}")
