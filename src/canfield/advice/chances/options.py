"""How often following the hints wins, and how many cards go up, on what the player has seen."""

from typing import Protocol

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.places import FOUNDATION
from ...core.position import Position, after, after_line, can_turn, is_mid_pile
from ...engine.kernel import Kernel
from ...engine.verdicts import UNWINNABLE, WINNABLE
from ..choices import choices_from, first_choice
from ..proofs import best_in_view
from ..visible import disguised, unknowns, unseen_stock
from .calibration import Estimate
from .ranking import Option, ranked


class Coach(Protocol):
    """Whose hints are followed."""

    kernel: Kernel

    def plan(self, history: History) -> list[Move]: ...
    def estimate(self, seen: Position, end: Position) -> Estimate: ...


def estimate_at(coach: Coach, history: History) -> Estimate:
    """The hints are followed until a card comes to light, and the rest is estimated."""
    position = history.position
    if not unknowns(position):
        best = best_in_view(coach.kernel, position)
        return Estimate({WINNABLE: 1.0, UNWINNABLE: 0.0}.get(best.verdict, 0.001), best.cards_up)
    plan = coach.plan(history)
    return estimate_after(coach, history, plan) if plan else Estimate(0.0, position.cards_up)


def estimate_after(coach: Coach, history: History, moves: list[Move]) -> Estimate:
    """Only the last move may bring a card to light. If none does, it is the estimate there."""
    seen = disguised(history.position)
    end = after_line(seen, moves)
    if unknowns(end) < unknowns(seen):
        return coach.estimate(seen, end)
    return estimate_at(coach, history.forked(history.cursor, moves))


def chance_at(coach: Coach, history: History) -> float:
    return estimate_at(coach, history).chance


def chance_after(coach: Coach, history: History, moves: list[Move]) -> float:
    return estimate_after(coach, history, moves).chance


def options_at(coach: Coach, history: History) -> list[Option]:
    lines, hinted = sensible_moves(coach, history)
    found = [(moves, estimate_after(coach, history, moves)) for moves in lines]
    options = [Option(moves, it.chance, it.cards_up, moves == hinted) for moves, it in found]
    return ranked(options, chance_at(coach, history))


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


def _only_rearranges(position: Position, move: Move) -> bool:
    """A run's hop to its host's twin changes nothing that a hop back cannot undo."""
    if move.to is FOUNDATION or not is_mid_pile(position, move.card):
        return False
    return after(position, move).piles.count(()) == position.piles.count(())
