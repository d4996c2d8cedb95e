"""Gives hints: the next moves of a plan, with a reason. They rest only on what the player has seen.

A plan usually has several moves. While the player follows it, each hint goes on with the same plan.
Planning afresh after every move could change its mind each time, and go round in circles.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.places import FOUNDATION, Pile
from ...core.position import Position, after_line, locate, talon_of, turned_to
from ...core.visible import disguised, last_reveal, unknowns
from ...engine.kernel import Kernel
from ...text.message import Message, message
from ..chances.calibration import Estimate, estimate, is_hopeful
from ..chances.options import estimate_after
from ..chances.ranking import in_cards, is_unlikely
from ..proofs import Searches
from ..recent import Recent
from .planner import Plan, plan_from
from .reasons import reason_for

_REARRANGEMENTS = 4


class ReasonedPlan(NamedTuple):
    """A hint: the moves to make, and one or two sentences that explain the first card move.

    `plan` is empty if there is no move to suggest. `undecided` says that the search ran out, so
    there may be a better move.
    """

    plan: list[Move]
    reason: list[Message]
    # The later move of the plan that the reason speaks of.
    enables: Move | None
    undecided: bool


class Coach:
    """Gives the hints for one game, and keeps the plans and estimates that it has worked out."""

    def __init__(self, kernel: Kernel) -> None:
        """Start with nothing worked out, and with no plan under way."""
        self.kernel, self.searches = kernel, Searches(kernel)
        self._by_unknowns: dict[int, Recent] = {}
        # Where the plan of the last hint began.
        self._began = 0

    def fresh(self) -> "Coach":
        """Return a coach that has given no hint yet, and shares what this one has worked out."""
        coach = Coach(self.kernel)
        coach.searches, coach._by_unknowns = self.searches, self._by_unknowns
        return coach

    def hint(self, history: History) -> ReasonedPlan:
        """Return the hint for the game's current position: the rest of the plan, and its reason.

        If the game is won or no useful move is found, the plan is empty and the reason says so. The
        coach remembers where this plan began, so that the next hint goes on with it.
        """
        if history.position.won:
            return ReasonedPlan([], [message("hint-won")], None, False)
        self._began, (moves, undecided) = self._plan_in_hand(history)
        if not moves:
            none = message("hint-none-found") if undecided else message("hint-none")
            return ReasonedPlan([], [none], None, undecided)
        reason, enables = reason_for(disguised(history.position), moves, self.estimate)
        if undecided:
            reason = [reason[0], message("hint-undecided")]
        elif not reason[1:]:
            reason += self._cards_to_expect(history, moves)
        return ReasonedPlan(moves, reason, enables, undecided)

    def plan(self, history: History) -> list[Move]:
        """Return the moves that `hint` would give now, without affecting later hints."""
        return self._plan_in_hand(history)[1].moves

    def is_undecided(self, history: History) -> bool:
        """Return whether the search for the current hint ran out before it was decided."""
        return self._plan_in_hand(history)[1].undecided

    def plan_at(self, position: Position) -> Plan:
        """Return the Plan that starts at this position, whatever the player was following."""
        return self._cache_for(position).answer(plan_from, self.searches, position)

    def is_quick_at(self, position: Position) -> bool:
        """Return whether planning needs no long search: cards are hidden, or a short one will do.

        With cards hidden the plan comes from trials. With none hidden, this runs the short search.
        """
        return bool(unknowns(position)) or self.searches.short(disguised(position)).proved

    def estimate(self, seen: Position, end: Position) -> Estimate:
        """Return the chance of winning and the cards up to expect at `end`, by following the hints.

        `end` is where a line from `seen` leads, and the cards that are hidden in `seen` are
        guessed. The answer is cached.
        """
        return self._cache_for(seen).answer(estimate, self.kernel, seen, end)

    def _cache_for(self, position: Position) -> Recent:
        """Return the cache for positions with as many hidden cards as this one.

        A review goes through a whole game and then back to its key moments. With a single cache,
        the late positions would have pushed those out.
        """
        return self._by_unknowns.setdefault(unknowns(position), Recent())

    def _cards_to_expect(self, history: History, plan: list[Move]) -> list[Message]:
        """Return a list with one sentence on how many cards will go up, if a win is unlikely.

        The list is empty if a win is not known to be unlikely, or if the number of cards is
        unknown.
        """
        seen = disguised(history.position)
        end = after_line(seen, plan)
        cache = self._cache_for(seen)
        if end.won or (unknowns(seen) and cache.answer(is_hopeful, self.kernel, seen, end)):
            return []
        chance, cards_up = estimate_after(self, history, plan)
        if cards_up is None or not is_unlikely(chance):
            return []
        return [message("hint-expect", cards=in_cards(cards_up, chance))]

    def _plan_in_hand(self, history: History) -> tuple[int, Plan]:
        """Return (the move number at which the player's plan began, what is left of that plan).

        If the player is following no plan, that is 0 and a new plan.

        A plan that the player has kept to stands, so that one hint leads on to the next. There are
        two exceptions. An earlier position is not worth a long search if this one needs none. And a
        plan from a search that ran out gives way as soon as a search here knows better.
        """
        position = history.position
        for at in _starting_points(history, self._began):
            start = history.position_at(at)
            if self.is_quick_at(start) or not self.is_quick_at(position):
                moves, undecided = self.plan_at(start)
                rest = _rest_of(moves, history, at)
                if rest and (not undecided or self.plan_at(position).undecided):
                    return at, Plan(rest, undecided)
        return 0, self.plan_at(position)


def _starting_points(history: History, last_used: int) -> Iterator[int]:
    """Yield the move numbers at which a plan that the player is still following may have begun.

    They are `last_used`, where the last hint's plan began; where a card last came to light; before
    the latest moves between piles; after the last card move; the start of this pass; and now. All
    but the first depend on the moves alone, so hints are steady even after a reload. Planning
    afresh after each turn of the stock could chase card after card round it for ever.
    """
    reveal = last_reveal(history)
    if reveal < last_used <= history.cursor:
        yield last_used
    yield reveal
    last_play = history.after_last_card_move(reveal)
    yield from _before_rearranging(history, reveal, last_play)
    yield last_play
    pass_began = history.cursor
    while pass_began > last_play and history.position_at(pass_began).waste:
        pass_began -= 1
    yield pass_began
    yield history.cursor


def _before_rearranging(history: History, earliest: int, at: int) -> list[int]:
    """Return the move number before each of the moves between piles that lead straight up to `at`.

    There are at most four, in rising order, and none is before `earliest`. Those moves can be
    undone, so a fresh plan after each could send a run back and forth for ever.
    """
    places: list[int] = []
    while at > earliest and len(places) < _REARRANGEMENTS:
        at -= 1
        move = history.move_at(at)
        if move.to is FOUNDATION or not isinstance(
            locate(history.position_at(at), move.card), Pile
        ):
            break
        places.insert(0, at)
    return places


def _rest_of(plan: list[Move], history: History, start: int) -> list[Move]:
    """Return the moves still to be made of a plan that began at move number `start`.

    The list is empty if the player has finished the plan or strayed from it. With no limit on
    passes, extra turns of the stock are not straying, as long as the plan's next card can still be
    reached.
    """
    position, made = history.position, history.moves_between(start, history.cursor)
    if plan[: len(made)] == made:
        return plan[len(made) :]
    if position.rules.passes:
        return []
    # With no limit on passes, other turns of the stock do no harm while the card can be reached.
    made = [move for move in made if move is not DRAW]
    plays = [at for at, move in enumerate(plan) if move is not DRAW]
    if made != [plan[at] for at in plays[: len(made)]]:
        return []
    rest: list[Move] = []
    for at in plays[len(made) :]:
        if plan[at].card in talon_of(position)[0]:
            turned = turned_to(position, plan[at].card)
            return rest + [DRAW] * turned[0] + plan[at:] if turned else []
        rest.append(plan[at])
    return rest
