"""The page's hint and chances, as the library offers them."""

import threading
from copy import copy
from dataclasses import dataclass
from typing import cast

from ..advice.chances.options import estimate_at, options_at
from ..advice.hints.coach import Coach
from ..core.game import Game, history_of
from ..core.notation import write_move, write_moves
from ..core.position import Position
from ..text.catalogue import english
from .arguments import checked_game, history_in, in_full_view
from .positions import PartPlayed
from .wasm import kernel

_per_thread = threading.local()


def fresh_coach() -> Coach:
    """Return a coach for one call, which shares the plans that this thread has worked out before.

    A hint after each move then does not work the same plan out again.
    """
    if not hasattr(_per_thread, "coach"):
        _per_thread.coach = Coach(kernel())
    return cast("Coach", _per_thread.coach).fresh()


@dataclass(frozen=True)
class Hint:
    """A suggested move, with the reason for it in English.

    `move` is the very next move, or None if no move is of any use. `plan` starts with that move.
    `enables` is the later move of the plan that the reason speaks of, if any. `undecided` says that
    the search ran out, so that there may be a better move.
    """

    move: str | None
    reason: str
    plan: tuple[str, ...]
    enables: str | None
    undecided: bool = False


def hint(game: Game | Position) -> Hint:
    """Suggest a move, using only the cards that the player has seen."""
    return hint_from(fresh_coach(), game)


def hint_from(coach: Coach, game: Game | Position) -> Hint:
    """Return this coach's hint for the game, with moves in notation and the reason in English."""
    plan, reason, enables, undecided = coach.hint(history_in(game))
    return Hint(
        write_move(plan[0]) if plan else None,
        english(*reason),
        tuple(write_moves(plan)),
        write_move(enables) if enables else None,
        undecided,
    )


def autoplay(game: Game | Position) -> Game:
    """Return a copy of the game, with the hints followed to a win or until no move is of use."""
    played = PartPlayed(game) if isinstance(game, Position) else copy(checked_game(game))
    if isinstance(played, PartPlayed):
        in_full_view(played.position)
    coach = fresh_coach()
    while not played.won and (plan := coach.plan(history_of(played))):
        played.play(write_moves(plan))
    return played


@dataclass(frozen=True)
class Option:
    """One move that could be made, with the chance of winning and the cards up to expect after it.

    `moves` is any turns of the stock and then one card move, or else `draw` alone.
    """

    moves: tuple[str, ...]
    chance: float | None
    mean_cards_up: float | None


@dataclass(frozen=True)
class Chances:
    """How often following the hints wins, and how many cards are up at the end on average.

    `options` has the best first: by chance or, where that is under a tenth, by cards.
    A figure is None, here or in an option, if the search for it ran out.
    """

    chance: float | None
    options: tuple[Option, ...]
    mean_cards_up: float | None


def chances(game: Game | Position) -> Chances:
    """Estimate the chance of winning, using only the cards that the player has seen."""
    history, coach = history_in(game), fresh_coach()
    options = tuple(
        Option(tuple(write_moves(it.moves)), it.chance, it.cards_up)
        for it in options_at(coach, history)
    )
    chance, cards_up = estimate_at(coach, history)
    return Chances(chance, options, cards_up)
