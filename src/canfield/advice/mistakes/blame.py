"""Judges a move on the cards that the player had seen: was it a mistake, and what was better?"""

from typing import NamedTuple

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.visible import as_far_as_seen, disguised, unknowns, unseen_stock
from ...engine.verdicts import UNKNOWN
from ..chances.options import chance_after, chance_at, options_at
from ..chances.ranking import CLEARLY
from ..hints.coach import Coach
from ..short_ways import short_ways
from .point import to_its_point

MISTAKE, LUCK = "mistake", "luck"

# A game has dozens of estimates, so a fall must stand well clear of their noise to be a mistake.
_COSTLY = 0.15


class BlamedMove(NamedTuple):
    """Whether a losing move was the player's fault and, if so, what they should have played."""

    # MISTAKE, LUCK, or UNKNOWN if a search ran out and no better move was found.
    kind: str
    # For a mistake, a line whose chance was that much better.
    better: list[Move]


def is_mistake(chance: float | None, after_move: float | None) -> bool:
    """Return whether a move is a mistake: it left at least 15 points less than this chance.

    Both are judged on the cards that the player had seen. If either is unknown, it is no mistake.
    """
    return (
        chance is not None and after_move is not None and round(chance - after_move, 3) >= _COSTLY
    )


def blame_for(coach: Coach, history: History, made: list[Move]) -> BlamedMove:
    """Return whether making these moves now would be a mistake, bad luck at worst, or unknown.

    It is a mistake if the hint or another move has a clearly better chance, by the figures that
    Chances gives. Those use only the cards that the player has seen.
    """
    left = chance_after(coach, history, made)
    if is_mistake(chance_at(coach, history), left):
        return BlamedMove(MISTAKE, coach.plan(history))
    options = options_at(coach, history)
    better = [it for it in options if is_mistake(it.chance, left)]
    if better:
        moves = max(better, key=lambda it: it.chance or 0).moves
        rest = coach.plan(history.forked(history.cursor, moves))
        return BlamedMove(MISTAKE, as_far_as_seen(history.position, moves + rest))
    return BlamedMove(UNKNOWN if None in [left] + [it.chance for it in options] else LUCK, [])


def chances_around(
    coach: Coach, history: History, choice: list[Move]
) -> tuple[float | None, float | None]:
    """Return the chance of winning before a choice, and after it but before any card it reveals.

    Either is None if its search ran out. The first is given twice if the choice follows the hint or
    looks at new cards of the stock, or if no card is hidden.
    """
    position, chance = history.position, chance_at(coach, history)
    looks = choice[:1] == [DRAW] and unseen_stock(position)
    if looks or not unknowns(position) or choice == coach.plan(history)[: len(choice)]:
        return chance, chance
    return chance, chance_after(coach, history, choice)


def is_about_best(coach: Coach, history: History, line: list[Move]) -> bool:
    """Return whether a line needs no hidden card, and looks as good as the hint's."""
    if as_far_as_seen(history.position, line) != line:
        return False
    best, chance = chance_at(coach, history), chance_after(coach, history, line)
    return best is not None and chance is not None and chance > best - CLEARLY


def good_line(coach: Coach, history: History, first: list[Move]) -> list[Move]:
    """Return a short, good line that frees the reserve's card or makes a space.

    It is empty if there is none. If `first` has moves, only those are considered.
    """
    seen = disguised(history.position)
    lines = [first] if first else [coach.plan(history)] + short_ways(coach.kernel, seen)
    return to_its_point(seen, [], lines, lambda line: is_about_best(coach, history, line))


def line_instead(coach: Coach, history: History, made: list[Move], plan: list[Move]) -> list[Move]:
    """Return the clearest line to play in place of a mistake, using only the cards seen.

    `plan` is a line that is known to be better. The result is about as good, and often shorter.
    """
    seen = disguised(history.position)
    best, left = chance_after(coach, history, plan), chance_after(coach, history, made)

    def is_good(line: list[Move]) -> bool:
        """Return whether the line is clearly better than the move, and close to the plan."""
        chance = chance_after(coach, history, line) if as_far_as_seen(seen, line) == line else None
        return is_mistake(chance, left) and (chance or 0) > (best or 0) - CLEARLY

    return to_its_point(seen, made, [plan] + short_ways(coach.kernel, seen), is_good) or plan
