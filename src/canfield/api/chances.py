"""The chance of winning, as the library offers it."""

from dataclasses import dataclass

from ..advice.chances import chance_at, options_at
from ..advice.hints import Coach
from ..core.game import Game
from ..core.notation import write_moves
from ..core.position import Position
from .arguments import history_in
from .wasm import kernel


@dataclass(frozen=True)
class Option:
    """`moves` is any turns of the stock and then one card move, or else `draw` alone."""

    moves: tuple[str, ...]
    chance: float


@dataclass(frozen=True)
class Chances:
    """A chance is how often following the hints then wins. `options` has the best first."""

    chance: float
    options: tuple[Option, ...]


def chances(game: Game | Position) -> Chances:
    """Estimate the chance of winning, using only the cards that the player has seen."""
    history, coach = history_in(game), Coach(kernel())
    options = [Option(tuple(write_moves(it.moves)), it.chance) for it in options_at(coach, history)]
    return Chances(chance_at(coach, history), tuple(options))
