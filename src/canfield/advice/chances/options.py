"""The chance that following the hints wins, on what the player has seen."""

from typing import NamedTuple, Protocol

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.places import FOUNDATION
from ...core.position import Position, after, after_line, can_turn, is_mid_pile
from ...engine.kernel import LOST, WON, Kernel
from ..choices import choices_from, first_choice
from ..proofs import outcome_in_view
from ..visible import disguised, unknowns, unseen_stock

# About twice the noise in the difference between two chances.
CLEARLY = 0.08


class Coach(Protocol):
    """Whose hints are followed."""

    kernel: Kernel

    def plan(self, history: History) -> list[Move]: ...
    def estimate(self, seen: Position, end: Position) -> float: ...


class Option(NamedTuple):
    moves: list[Move]
    chance: float
    is_hinted: bool


def chance_at(coach: Coach, history: History) -> float:
    """The hints are followed until a card comes to light, and the rest is estimated."""
    position = history.position
    if not unknowns(position):
        return {WON: 1.0, LOST: 0.0}.get(outcome_in_view(coach.kernel, position)[0], 0.001)
    plan = coach.plan(history)
    return chance_after(coach, history, plan) if plan else 0.0


def chance_after(coach: Coach, history: History, moves: list[Move]) -> float:
    """Only the last move may bring a card to light. If none does, it is the chance there."""
    seen = disguised(history.position)
    end = after_line(seen, moves)
    if unknowns(end) < unknowns(seen):
        return coach.estimate(seen, end)
    return chance_at(coach, history.forked(history.cursor, moves))


def options_at(coach: Coach, history: History) -> list[Option]:
    lines, hinted = sensible_moves(coach, history)
    return ranked([Option(it, chance_after(coach, history, it), it == hinted) for it in lines])


def sensible_moves(coach: Coach, history: History) -> tuple[list[list[Move]], list[Move]]:
    """The choices worth weighing, and which of them is the hint's."""
    seen = disguised(history.position)
    hinted, blind = first_choice(seen, coach.plan(history)), unseen_stock(seen) > 0
    lines = [
        moves
        for moves, _ in choices_from(seen, turning=not blind)
        if not _only_rearranges(seen, moves[-1])
    ]
    lines += [[DRAW]] if blind and can_turn(seen) else []
    return lines + ([hinted] if hinted and hinted not in lines else []), hinted


def ranked(options: list[Option]) -> list[Option]:
    """Best first. The hint's comes before its equals."""
    ranks = [(-it.chance, not it.is_hinted, len(it.moves), at) for at, it in enumerate(options)]
    return [options[rank[-1]] for rank in sorted(ranks)]


def _only_rearranges(position: Position, move: Move) -> bool:
    """A run's hop to its host's twin changes nothing that a hop back cannot undo."""
    if move.to is FOUNDATION or not is_mid_pile(position, move.card):
        return False
    return after(position, move).piles.count(()) == position.piles.count(())
