"""Whether a losing move was a mistake, or bad luck that nothing in view could have avoided."""

from typing import NamedTuple

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.position import Position
from ...engine.verdicts import UNKNOWN
from ...text.message import Message, message
from ..actions import opening_action
from ..chances.options import chance_after, chance_at, options_at
from ..choices import first_choice
from ..hints.coach import Coach
from ..visible import unknowns, unseen_stock

MISTAKE, LUCK = "mistake", "luck"


# A game has dozens of estimates, so a fall must stand well clear of their noise to be a mistake.
_COSTLY = 0.15


class BlamedMove(NamedTuple):
    """Whether a losing move was the player's fault and, if so, what they should have played."""

    # MISTAKE, LUCK, or UNKNOWN if a search ran out and no better move was found.
    kind: str
    # For a mistake, the choice whose chance was that much better.
    better: list[Move]


def is_mistake(chance: float | None, after_move: float | None) -> bool:
    """Return whether a move is a mistake: it left at least 15 points less than this chance.

    Both are judged on the cards that the player had seen. If either is unknown, it is no mistake.
    """
    return (
        chance is not None and after_move is not None and round(chance - after_move, 3) >= _COSTLY
    )


def blame_for(coach: Coach, history: History, at: int) -> BlamedMove:
    """Return whether the losing move made after `at` moves was a mistake, bad luck, or unknown.

    It was a mistake if the hint or another move had a clearly better chance, by the figures that
    Chances gives. Those use only the cards that the player had seen.
    """
    before = history.forked(at, [])
    left = chance_after(coach, before, [history.move_at(at)])
    if is_mistake(chance_at(coach, before), left):
        return BlamedMove(MISTAKE, first_choice(before.position, coach.plan(before)))
    options = options_at(coach, before)
    better = [it for it in options if is_mistake(it.chance, left)]
    if better:
        return BlamedMove(MISTAKE, max(better, key=lambda it: it.chance or 0).moves)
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


def better_ways(
    blame: BlamedMove, position: Position, win: list[Move]
) -> list[tuple[Message, list[Move]]]:
    """Return what to play in place of a losing move, each way as a sentence and its line.

    The win is always given. If cards were hidden and those in view pointed to a different move,
    that move comes first.
    """
    if blame.better == first_choice(position, win):
        return [(message("moment-to-win", **opening_action(position, win)), win)]
    ways = [(way_to_win(position, win), win)]
    if blame.better and unknowns(position):
        seen = message("review-blame-seen", **opening_action(position, blame.better))
        ways.insert(0, (seen, blame.better))
    return ways


def way_to_win(position: Position, win: list[Move]) -> Message:
    """Return a sentence that names a win's first move, and says if that uses hidden cards."""
    action = opening_action(position, win)
    if unknowns(position):
        return message("moment-to-win-unseen", **action)
    return message("moment-to-win", **action)
