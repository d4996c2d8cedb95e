"""Review, as the library offers it."""

from dataclasses import dataclass
from typing import Literal, cast

from ..advice.blame import blame_for, way_to_win
from ..advice.hints import Coach
from ..advice.review import Findings
from ..core.game import Game, history_of
from ..core.notation import write_moves
from ..text.catalogue import english
from .arguments import checked_game, in_full_view
from .solver import Verdict
from .wasm import kernel

Blame = Literal["mistake", "luck"]


@dataclass(frozen=True)
class Review:
    """`lost_at` counts moves from 1. Where it is None, so is `blame`, and `better` is empty.

    `better` starts from the position before that move. `reason` says what the move cost, or else
    why none is named.
    """

    dealt: Verdict
    lost_at: int | None
    better: tuple[str, ...]
    blame: Blame | None
    reason: str


def review(game: Game) -> Review:
    """Find the move that lost the game, seeing every card, and judge it on those that were seen."""
    history = history_of(checked_game(game))
    in_full_view(history.position)
    found = Findings(kernel(), history)
    found.go_deeper()
    lost_at = found.lost if found.losing else None
    open_win = found.win and found.winnable == history.cursor
    next_move = [way_to_win(found.position, found.win)] if open_win else []
    blame = blame_for(Coach(kernel()), history, lost_at - 1).kind if lost_at else None
    return Review(
        cast("Verdict", found.dealt),
        lost_at,
        tuple(write_moves(found.better)),
        cast("Blame | None", blame),
        english(*found.reason(), *next_move),
    )
