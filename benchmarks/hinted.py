"""Games played by the hint, for the benchmarks that measure it."""

import random
from collections.abc import Iterator
from itertools import islice

from canfield import Game, Hint
from canfield.advice.hints.coach import Coach
from canfield.api.coaching import hint_from
from canfield.api.wasm import kernel
from canfield.core.game import history_of
from canfield.core.move import Move
from canfield.core.notation import write_moves
from tests.claims.table import Table
from tests.support import wander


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


def stray(game: Game, chooser: random.Random) -> None:
    """Makes up to 60 careless moves. In half the games, some of the hint's plans come first."""
    if chooser.random() < 0.5:
        next(islice(plans(game), chooser.randrange(22), None), None)
    list(wander(game, chooser.random(), chooser.randint(1, 60)))


def has_purpose(table: Table, hint: Hint) -> bool:
    """Whether a hint's card move frees the reserve, goes up, makes a space or enables another."""
    after = table.play(str(hint.move))
    frees = after.reserve != table.reserve or after.piles.count(()) > table.piles.count(())
    return frees or after.up != table.up or hint.enables is not None
