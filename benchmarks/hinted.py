"""Games played by the hint, for the benchmarks that measure it."""

from collections.abc import Iterator

from canfield import Game, Hint
from canfield.advice.hints import Coach
from canfield.api.hints import hint_from
from canfield.api.wasm import kernel
from canfield.core.game import history_of
from canfield.core.move import Move
from canfield.core.notation import write_moves


def plans(game: Game) -> Iterator[list[Move]]:
    """Plays the game out as `autoplay` does, and stops before each plan."""
    coach = Coach(kernel())
    while not game.won and (plan := coach.plan(history_of(game))):
        yield plan
        game.play(write_moves(plan))


def hints(game: Game) -> Iterator[Hint]:
    """The same, stopping before each move."""
    coach = Coach(kernel())
    while (hint := hint_from(coach, game)).move:
        yield hint
        game.play(hint.move)
