"""Finds good moves that were on offer for a pass of the stock or more, and were never made.

No single move gives such a chance away, so it never shows as a fall in the chance of winning. There
are two places to look. A move on the table that frees the reserve's card may lie there while the
player does other things. Or the player may turn through the whole stock and move nothing, although
the hint has a move.
"""

from typing import NamedTuple

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.position import Position, after, landing, moves_from, talon_of
from ...core.visible import unseen_stock
from ..dependence import Play, line_for, plays_of
from ..hints.coach import Coach
from ..mistakes.blame import good_line
from ..stock import in_turns


class Overlooked(NamedTuple):
    """A good line whose first move was on offer from `at` moves into the game until `until`."""

    at: int
    until: int
    line: list[Move]


def overlooked_in(coach: Coach, history: History) -> list[Overlooked]:
    """Return the good moves that the game passed by, in order, with no two on offer at once."""
    made = plays_of(history.position_at(0), history.moves_between(0, history.cursor))
    made_ever = [(play.move.card, play.onto) for play in made]
    found: list[Overlooked] = []
    for at, first in _places_to_look(history):
        if found and at <= found[-1].until:
            continue
        line = good_line(coach, history.forked(at, []), first)
        for play in list(plays_of(history.position_at(at), line))[:1]:
            until = _on_offer_until(history, at, play)
            if _spans_a_pass(history, at, until) and (play.move.card, play.onto) not in made_ever:
                found.append(Overlooked(at, until, line))
    return found


def _places_to_look(history: History) -> list[tuple[int, list[Move]]]:
    """Return where a move may have been overlooked, in order, each with that move if it is known.

    Looking through the stock before playing is a good habit, so the first pass is left out.
    """
    places: list[tuple[int, list[Move]]] = []
    offered: list[tuple[str, str | None]] = []
    idle_from = None
    for at in range(history.cursor):
        position, is_turn = history.position_at(at), history.move_at(at) is DRAW
        if unseen_stock(position) and not position.rules.passes:
            continue
        plays = [Play(move, landing(position, move), True) for move in _freeing(position)]
        for play in [it for it in plays if (it.move.card, it.onto) not in offered]:
            if _spans_a_pass(history, at, _on_offer_until(history, at, play)):
                places.append((at, [play.move]))
        offered = [(play.move.card, play.onto) for play in plays]
        idle_from = (at if idle_from is None else idle_from) if is_turn else None
        if idle_from is not None and at + 1 - idle_from == _turns_in_a_pass(position):
            places.append((idle_from, []))
    return [places[index] for _, index in sorted([(it[0], at) for at, it in enumerate(places)])]


def _freeing(position: Position) -> list[Move]:
    """Return the legal moves that take a card off the reserve."""
    tops = position.reserve[-1:] + tuple([pile[0] for pile in position.piles if pile])
    moves = [move for move in moves_from(position) if move.card in tops]
    return [move for move in moves if after(position, move).reserve != position.reserve]


def _on_offer_until(history: History, at: int, play: Play) -> int:
    """Return the last position, from `at` on without a break, in which this play can be made."""
    while at < history.cursor and line_for(history.position_at(at + 1), [play]):
        at += 1
    return at


def _spans_a_pass(history: History, start: int, end: int) -> bool:
    """Return whether the stock was turned all the way round between two positions."""
    turns = history.moves_between(start, end).count(DRAW)
    return turns >= _turns_in_a_pass(history.position_at(start))


def _turns_in_a_pass(position: Position) -> int:
    """Return how many turns go once through the stock, with the one that puts the waste back."""
    return len(in_turns(talon_of(position)[0], position.rules.draw)) + 1
