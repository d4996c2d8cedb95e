"""How often following the hints wins, and how many cards go up, on what the player has seen."""

from typing import Protocol

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.places import FOUNDATION
from ...core.position import Position, after, after_line, can_turn, is_mid_pile
from ...engine.search import Best
from ...engine.verdicts import UNKNOWN, WINNABLE
from ..choices import choices_from, first_choice
from ..proofs import Searches
from ..visible import disguised, unknowns, unseen_stock
from .calibration import Estimate
from .ranking import Option, Outcome, ranked


class Coach(Protocol):
    """Whose hints are followed."""

    searches: Searches

    def plan(self, history: History) -> list[Move]: ...

    def is_undecided(self, history: History) -> bool: ...

    def estimate(self, seen: Position, end: Position) -> Estimate: ...


def estimate_at(coach: Coach, history: History) -> Outcome:
    """The hints are followed until a card comes to light, and the rest is estimated."""
    position = history.position
    if not unknowns(position):
        return _in_view(coach, history, [], coach.searches.full(disguised(position)))
    plan = coach.plan(history)
    if plan:
        return estimate_after(coach, history, plan)
    return Outcome(None, None) if coach.is_undecided(history) else Outcome(0.0, position.cards_up)


def estimate_after(coach: Coach, history: History, moves: list[Move]) -> Outcome:
    """Only the last move may bring a card to light. If none does, it is the estimate there."""
    seen = disguised(history.position)
    end = after_line(seen, moves)
    if unknowns(end) < unknowns(seen):
        return Outcome(*coach.estimate(seen, end))
    if not unknowns(seen):
        return _in_view(coach, history, moves, coach.searches.after(seen, end))
    return estimate_at(coach, history.forked(history.cursor, moves))


def _in_view(coach: Coach, history: History, moves: list[Move], found: Best) -> Outcome:
    """Return what is known after these moves, with nothing hidden. `found` is the search there."""
    if found.verdict != UNKNOWN:
        return Outcome(float(found.verdict == WINNABLE), found.cards_up if found.proved else None)
    # The hint may have a win that this search missed, found from another position.
    plan = coach.plan(history)
    wins = plan[: len(moves)] == moves and after_line(disguised(history.position), plan).won
    return Outcome(1.0, 52) if wins else Outcome(None, None)


def chance_at(coach: Coach, history: History) -> float | None:
    return estimate_at(coach, history).chance


def chance_after(coach: Coach, history: History, moves: list[Move]) -> float | None:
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
