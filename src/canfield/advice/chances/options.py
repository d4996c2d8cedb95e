"""The figures for Chances: how often following the hints wins, now and after each possible move.

They rest only on what the player has seen. With cards hidden they are estimates, and with none
hidden they come from an exact search.
"""

from typing import Protocol

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.places import FOUNDATION
from ...core.position import Position, after, after_line, can_turn, is_mid_pile
from ...core.visible import disguised, unknowns, unseen_stock
from ...engine.search import Best
from ...engine.verdicts import UNKNOWN, WINNABLE
from ..choices import choices_from, first_choice
from ..proofs import Searches
from .calibration import Estimate
from .ranking import Option, Outcome, ranked


class HintGiver(Protocol):
    """What this module needs from the giver of hints, which is `hints.coach.Coach`."""

    searches: Searches

    def plan(self, history: History) -> list[Move]:
        """Return the moves that the hint would suggest now, or an empty list if it has none."""

    def is_undecided(self, history: History) -> bool:
        """Return whether the search for the current hint ran out."""

    def estimate(self, seen: Position, end: Position) -> Estimate:
        """Return the chance and the cards up to expect at `end`, guessing what `seen` hides."""


def estimate_at(coach: HintGiver, history: History) -> Outcome:
    """Return the chance of winning and the cards up to expect, by following the hints from here.

    The hint's plan is followed until a card comes to light, and the rest is estimated. A figure is
    None if the search for it ran out.
    """
    position = history.position
    if not unknowns(position):
        return _outcome_in_full_view(coach, history, [], coach.searches.full(disguised(position)))
    plan = coach.plan(history)
    if plan:
        return estimate_after(coach, history, plan)
    return Outcome(None, None) if coach.is_undecided(history) else Outcome(0.0, position.cards_up)


def estimate_after(coach: HintGiver, history: History, moves: list[Move]) -> Outcome:
    """Return the chance of winning and the cards up to expect, by these moves and then hints.

    Only the last of the moves may bring a card to light. A figure is None if the search for it ran
    out.
    """
    seen = disguised(history.position)
    end = after_line(seen, moves)
    if unknowns(end) < unknowns(seen):
        return Outcome(*coach.estimate(seen, end))
    if not unknowns(seen):
        return _outcome_in_full_view(coach, history, moves, coach.searches.after(seen, end))
    return estimate_at(coach, history.forked(history.cursor, moves))


def _outcome_in_full_view(
    coach: HintGiver, history: History, moves: list[Move], found: Best
) -> Outcome:
    """Return the Outcome after these moves when no card is hidden, given the search `found` there.

    The chance is 1 or 0, or None if neither that search nor the hint's plan settles it.
    """
    if found.verdict != UNKNOWN:
        return Outcome(float(found.verdict == WINNABLE), found.cards_up if found.proved else None)
    # The hint may have a win that this search missed, found from another position.
    plan = coach.plan(history)
    wins = plan[: len(moves)] == moves and after_line(disguised(history.position), plan).won
    return Outcome(1.0, 52) if wins else Outcome(None, None)


def chance_at(coach: HintGiver, history: History) -> float | None:
    """Return the chance, from 0 to 1, of winning from here by the hints, or None if unknown."""
    return estimate_at(coach, history).chance


def chance_after(coach: HintGiver, history: History, moves: list[Move]) -> float | None:
    """Return the chance, from 0 to 1, of winning by these moves and then the hints, or None.

    None means that the search ran out.
    """
    return estimate_after(coach, history, moves).chance


def options_at(coach: HintGiver, history: History) -> list[Option]:
    """Return an Option for each sensible move, with its chance and cards up, sorted best first."""
    lines, hinted = sensible_moves(coach, history)
    found = [(moves, estimate_after(coach, history, moves)) for moves in lines]
    options = [Option(moves, it.chance, it.cards_up, moves == hinted) for moves, it in found]
    return ranked(options, chance_at(coach, history))


def sensible_moves(coach: HintGiver, history: History) -> tuple[list[list[Move]], list[Move]]:
    """Return the choices worth comparing, each as a list of moves, and the hint's own choice.

    A run's hop between two piles is left out unless it is the hint's. While some of the stock is
    unseen, a single turn stands for all the moves that need turning. The hint's choice is empty if
    there is no hint.
    """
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
    """Return whether the move only shifts part of a pile onto another, and so can be undone."""
    if move.to is FOUNDATION or not is_mid_pile(position, move.card):
        return False
    return after(position, move).piles.count(()) == position.piles.count(())
