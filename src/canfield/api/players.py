"""The players that a survey can have play a deal: the built-in ones, and any function."""

import traceback
from binascii import crc32
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from ..core.deals import numbered_deal
from ..core.errors import CanfieldError, quoted
from ..core.game import deal
from ..core.notation import in_short, read_move, read_moves, write_moves
from ..core.position import after, can_turn, moves_from, opening, talon_of
from ..core.rules import Rules
from ..core.view import View
from ..engine.kernel import CASUAL, STEADY
from .coaching import autoplay
from .solver import solve
from .survey_results import DealPlayed, Survey
from .wasm import kernel

Named = Literal["solver", "hint", "casual", "steady"]
# A function is given what has been seen, and returns a move, or None to give up.
Player: TypeAlias = Named | Callable[[View], str | None]

# A player may well come back to a table, as it does after a look through the stock. As in chess, a
# game ends when the same table comes round for the third time.
_MOST_VISITS = 3


class PlayerError(CanfieldError):
    """A player of one's own made an illegal move, or raised an exception.

    `number` is the deal, and `moves` are those made until then. `survey` has the results so far.
    """

    number: int
    moves: tuple[str, ...]
    survey: Survey


class Match(NamedTuple):
    """Who plays under which rules, and the solver's limits."""

    rules: Rules
    player: Player
    best: bool
    nodes: int
    seconds: float | None


def play_batch(match: Match, numbers: list[int]) -> tuple[list[DealPlayed], PlayerError | None]:
    """Play these deals, and return their outcomes. If the player fails, return that error too."""
    played: list[DealPlayed] = []
    try:
        for number in numbers:
            played.append(_play(match, number))
    except PlayerError as error:
        return played, error
    return played, None


def _play(match: Match, number: int) -> DealPlayed:
    """Play one deal."""
    rules, player, best, nodes, seconds = match
    if player == "solver":
        found = solve(deal(number, rules), nodes=nodes, seconds=seconds, best=best)
        won = {"winnable": True, "unwinnable": False}.get(found.verdict)
        return DealPlayed(
            number, won, found.cards_up if best or won else None, best and not found.proved
        )
    if player == "hint":
        cards_up = autoplay(deal(number, rules)).cards_up
    elif isinstance(player, str):
        # The seed comes from the deal, so that the player's random choices differ between deals.
        cards, simulated = numbered_deal(number), CASUAL if player == "casual" else STEADY
        seed = crc32("".join(cards).encode())
        cards_up = kernel().games(opening(cards, rules), simulated, 1, seed)[0]
    else:
        cards_up = _cards_up_by(player, number, rules)
    return DealPlayed(number, cards_up == 52, cards_up, False)


def _cards_up_by(player: Callable[[View], str | None], number: int, rules: Rules) -> int:
    """Have a function play a deal until it wins, gives up or goes round. Return the cards up."""
    position = opening(numbered_deal(number), rules)
    moves: list[str] = []
    visits: dict[object, int] = {}
    while not position.won:
        talon, turned = talon_of(position)
        # No card ever returns to the reserve or the talon, or comes down again.
        table = (
            position.piles,
            len(position.reserve),
            len(talon),
            turned,
            rules.passes and position.current_pass,
        )
        visits[table] = visits.get(table, 0) + 1
        if visits[table] == _MOST_VISITS or not (can_turn(position) or moves_from(position)):
            break
        try:
            move = player(View(position))
        except Exception as fault:
            error = _failure(number, moves, f"raised {type(fault).__name__}: {fault}")
            error.add_note("".join(traceback.format_exception(fault)).rstrip())
            raise error from None
        if move is None:
            break
        try:
            position = after(position, read_move(move))
        except CanfieldError as fault:
            raise _failure(number, moves, f"returned {quoted(move)}: {fault}") from None
        moves.append(move)
    return position.cards_up


def _failure(number: int, moves: list[str], cause: str) -> PlayerError:
    """Return the error for a player that failed after these moves."""
    made = write_moves(read_moves(moves))
    when = f'after "{" ".join(in_short(made))}"' if made else "before any move"
    error = PlayerError(f"on deal {number}, {when}, the player {cause}")
    error.number, error.moves = number, tuple(made)
    return error
