"""Checks the arguments of the library's functions, so that a mistake is named at the call."""

from ..core.cards import UNSEEN
from ..core.errors import CanfieldError
from ..core.game import Game, history_of
from ..core.history import History
from ..core.position import Position, talon_of
from ..core.view import as_first_pass


def checked_game(game: object) -> Game:
    """Return the argument unchanged if it is a Game. Otherwise raise a TypeError that says so."""
    if isinstance(game, Position):
        raise TypeError("this needs a Game, with its deal and its moves, not a Position")
    if not isinstance(game, Game):
        given = type(game).__name__
        raise TypeError(f"this needs a Game, such as canfield.deal(3) makes, not {given}")
    return game


def dealt_game(game: object) -> Game:
    """Return a Game that has its deal. One that was read as a position raises CanfieldError."""
    checked_game(game).cards  # noqa: B018
    return checked_game(game)


def history_in(game: Game | Position) -> History:
    """Return a Game's History, or for a Position a new History that starts there with no moves.

    Raises TypeError for anything else.
    """
    history = History(game) if isinstance(game, Position) else history_of(checked_game(game))
    recast = as_first_pass(history.position)
    return history if recast is history.position else History(recast)


def in_full_view(position: Position) -> Position:
    """Return the position unchanged if every card is known. Raise CanfieldError if any is `??`."""
    unseen = (position.reserve + talon_of(position)[0]).count(UNSEEN)
    if unseen:
        raise CanfieldError(
            f"this needs every card, and {unseen} are {UNSEEN}; hint and chances can do without"
        )
    return position
