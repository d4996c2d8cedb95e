"""The page's hint, chances and review, as the library offers them."""

import threading
from dataclasses import dataclass
from typing import Literal, cast

from ..advice.chances.options import estimate_at, options_at
from ..advice.hints.coach import Coach
from ..advice.review.analysis import Analysis
from ..core.game import Game, game_after, history_of
from ..core.notation import write_move, write_moves
from ..core.position import Position
from ..text.catalogue import english
from .arguments import checked_game, history_in, in_full_view
from .solver import Verdict
from .wasm import kernel

Blame = Literal["mistake", "luck", "unknown"]

_per_thread = threading.local()


def _coach() -> Coach:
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
    return hint_from(_coach(), game)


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


def autoplay(game: Game) -> Game:
    """Return a copy of the game, with the hints followed to a win or until no move is of use."""
    played = game_after(checked_game(game).cards, game.rules, game.moves)
    coach = _coach()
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
    history, coach = history_in(game), _coach()
    options = tuple(
        Option(tuple(write_moves(it.moves)), it.chance, it.cards_up)
        for it in options_at(coach, history)
    )
    chance, cards_up = estimate_at(coach, history)
    return Chances(chance, options, cards_up)


@dataclass(frozen=True)
class Review:
    """Where a game was lost, why, and what would have been better.

    `dealt` is the verdict on the deal itself. `lost_at` is the number of the losing move, counting
    from 1. It is None if no move is named, and then `blame` is None and `better` is empty. `better`
    starts from the position before that move. `reason` says what the move cost, or else why none is
    named.

    For a deal that cannot be won, `best` is a whole game that gets `most_up` cards up. It keeps to
    the moves made until `behind_at`, the first after which so many could not go up. `proved` says
    that no line gets more. If it is false, `most_up` is only the most that was found.
    """

    dealt: Verdict
    lost_at: int | None
    better: tuple[str, ...]
    blame: Blame | None
    reason: str
    most_up: int | None = None
    behind_at: int | None = None
    best: tuple[str, ...] = ()
    proved: bool | None = None


def review(game: Game) -> Review:
    """Find the move that lost the game, seeing every card, and judge it on those that were seen."""
    history = history_of(checked_game(game))
    in_full_view(history.position)
    report = Analysis(kernel(), history).report(_coach())
    dealt, at, reason = cast("Verdict", report["dealt"]), report["at"], report["reason"]
    if short := report["shortfall"]:
        told = english(*reason, short["allows"], *short["cost"], *short["way"])
        best = game.moves[: short["at"]] + short["line"] if short["line"] else game.moves
        behind_at = short["at"] + 1 if short["cost"] else None
        most_up, proved = short["most_up"], short["proved"]
        return Review(dealt, None, (), None, told, most_up, behind_at, tuple(best), proved)
    next_move = [told for told, _ in report["ways"]] if at == history.cursor else []
    return Review(
        dealt,
        at + 1 if report["has_losing_move"] else None,
        tuple(report["win"][: report["better"]]),
        cast("Blame | None", report["blame"]),
        english(*reason, *next_move),
    )
