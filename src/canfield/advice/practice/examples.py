"""Tells which habit a better line is an example of, and so which one a mistake broke."""

from ...core.move import Move
from ...core.places import FOUNDATION
from ...core.position import Position, after_line, talon_of, turned_to
from ...core.visible import unseen_stock
from ..choices import card_moves, first_choice
from ..dependence import plays_of
from ..harm import PUT_OUT_OF_REACH, SHIFTED_STOCK, harm_of
from ..short_ways import HORIZON
from ..stock import way_out
from .habits import AIM, HOLD, LAST, LOOK, REACH, SPACE, habits_in


def habit_shown(position: Position, made: list[Move], better: list[Move]) -> str | None:
    """Return the habit that the better line is an example of, and that the moves `made` broke.

    The result is None if there is none that applies under these rules. With no moves made, the
    better line was overlooked.
    """
    frees = [play.frees_reserve for play in plays_of(position, better)][:HORIZON]
    is_card_move = made and made[-1].card
    habit = _broken(position, made, better) if is_card_move else AIM if any(frees) else None
    return habit if habit in habits_in(position.rules) else None


def _broken(position: Position, made: list[Move], better: list[Move]) -> str | None:
    """Return the first habit that fits the mistake, under any rules, or else None."""
    move, talon = made[-1], talon_of(position)[0]
    if unseen_stock(position) and not card_moves(better):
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
    if position.rules.draw > 1 and len(made) == 1 < len(first_choice(position, better)):
        return LOOK
    return AIM if any([play.frees_reserve for play in plays]) else None


def _has_space(position: Position, line: list[Move]) -> bool:
    """Return whether a pile is empty after any of the line's first `HORIZON` card moves."""
    ends = [at + 1 for at, move in enumerate(line) if move.card][:HORIZON]
    return any([() in after_line(position, line[:end]).piles for end in ends])
