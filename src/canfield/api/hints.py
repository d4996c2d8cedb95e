"""The page's hint, as the library offers it."""

from dataclasses import dataclass, field

from ..advice.hints import Coach
from ..core.game import Game, history_of
from ..core.notation import write_move, write_moves
from ..core.position import Position
from ..text.catalogue import english
from .arguments import checked_game, history_in
from .wasm import kernel


@dataclass(frozen=True)
class Hint:
    """`move` is the very next one, or None if no move is of any use.

    `plan` starts with it. `enables` is the later move of the plan that the reason speaks of.
    """

    move: str | None
    reason: str
    # Left out of comparisons, so that `Hint(move, reason)` equals the hint that it names.
    plan: tuple[str, ...] = field(default=(), compare=False)
    enables: str | None = field(default=None, compare=False)


def hint(game: Game | Position) -> Hint:
    """Suggest a move, using only the cards that the player has seen."""
    return hint_from(Coach(kernel()), game)


def hint_from(coach: Coach, game: Game | Position) -> Hint:
    plan, reason, enables = coach.hint(history_in(game))
    return Hint(
        write_move(plan[0]) if plan else None,
        english(*reason),
        tuple(write_moves(plan)),
        write_move(enables) if enables else None,
    )


def autoplay(game: Game) -> Game:
    """A copy of the game, with the hints followed to a win or until no move is of any use."""
    played = Game(checked_game(game).cards, game.rules)
    played.play(game.moves)
    coach = Coach(kernel())
    while not played.won and (plan := coach.plan(history_of(played))):
        played.play(write_moves(plan))
    return played
