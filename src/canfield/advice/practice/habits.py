"""The habits that win games, and which of them a move broke. benchmarks/ladder.py measures them."""

from ...core.move import Move
from ...core.places import FOUNDATION
from ...core.position import Position, after_line, talon_of, turned_to
from ...core.rules import Rules
from ..choices import first_choice
from ..dependence import plays_of
from ..harm import PUT_OUT_OF_REACH, SHIFTED_STOCK, harm_of
from ..stock import way_out
from ..visible import unseen_stock

# The habits, with the one that gains most wins first. AIM: play toward the reserve's card. REACH:
# see how a move shifts the stock. LOOK: look through the stock first. SPACE: keep a space. HOLD:
# hold a card back as a landing place. LAST: take the last useful card of the stock first.
AIM, REACH, LOOK, SPACE, HOLD, LAST = HABITS = ("aim", "reach", "look", "space", "hold", "last")
# How many card moves ahead a habit looks. Harm that lies further off is not blamed on a habit.
HORIZON = 4


def habits_in(rules: Rules) -> tuple[str, ...]:
    """Return the habits that apply under these rules, or an empty tuple if none is known to.

    They were measured in Canfield, with no option changed but the draw. Only two apply in Draw 1,
    where taking a card from the stock does not change which others can be reached.
    """
    if rules != Rules(draw=rules.draw):
        return ()
    return HABITS if rules.draw > 1 else (AIM, HOLD)


def habit_broken(position: Position, made: list[Move], better: list[Move]) -> str | None:
    """Return the habit that the moves `made` broke, judged by the start of the better line.

    The result is None if they broke none that applies under these rules, or only turned the stock.
    """
    habit = _broken(position, made, better) if made[-1].card else None
    return habit if habit in habits_in(position.rules) else None


def _broken(position: Position, made: list[Move], better: list[Move]) -> str | None:
    """Return the first habit that fits the mistake, under any rules, or else None."""
    move, talon = made[-1], talon_of(position)[0]
    if move.card in talon and unseen_stock(position):
        return LOOK
    ends = [at + 1 for at, each in enumerate(better) if each.card][:HORIZON]
    soon = better[: max(ends + [0])]
    plays, harm = list(plays_of(position, soon)), harm_of(position, made, soon)
    if not harm:
        return None
    other = harm.stuck.play.move.card
    if move.to is FOUNDATION and move.card in [play.onto for play in plays]:
        return HOLD
    if not position.reserve and _has_space(position, better) and not _has_space(position, made):
        return SPACE
    if move.card in talon and harm.kind in (PUT_OUT_OF_REACH, SHIFTED_STOCK):
        is_useful = turned_to(position, other) and way_out(position, other)
        return LAST if is_useful and other in talon[talon.index(move.card) :] else REACH
    if position.rules.draw > 1 and len(made) < len(first_choice(position, better)):
        return LOOK
    return AIM if any([play.frees_reserve for play in plays]) else None


def _has_space(position: Position, line: list[Move]) -> bool:
    """Return whether a pile is empty after any of the line's first `HORIZON` card moves."""
    ends = [at + 1 for at, move in enumerate(line) if move.card][:HORIZON]
    return any([() in after_line(position, line[:end]).piles for end in ends])
