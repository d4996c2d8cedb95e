"""Judges the moves that a player has tried at a puzzle: right, wrong, or on the way.

The moves need not match the puzzle's answer. The hidden cards are guessed many times over, and the
solver counts the share of guesses on which a position can be won. Moves are sound if they leave a
share within 15 points of the answer's. Sound moves that do what the puzzle asks are right. A puzzle
that asks for a better move goes by the figures of Chances instead, as the review that set it did.

Suppose that the answer wins on 80% of the guesses, and the player's three moves leave 75%, 30% and
30%. Working back from the end, the last sound position is the one after the first move. So the try
is wrong, `sound` is 1, and `harm` is 2.
"""

from typing import NamedTuple

from ...core.history import History
from ...core.move import DRAW, Move
from ...core.position import Position, after_line, turned_to
from ...core.visible import as_far_as_seen, disguised, unknowns, unseen_stock
from ...text.message import Message, message
from ..actions import opening_action
from ..chances.options import chance_after, chance_at
from ..choices import card_moves
from ..cost import cost_of
from ..dependence import line_for, plays_of
from ..hints.coach import Coach
from ..short_ways import way_from
from .goals import (
    BETTER,
    KEEP,
    ON_THE_WAY,
    RIGHT,
    TURNED_PAST,
    WRONG,
    Puzzle,
    answer_to,
    ends_a_try,
)
from .winnable import GUESSES, winnable

# A try is wrong if its share of winnable guesses is this far below the answer's, or further.
_AS_GOOD = 0.15


class Judgement(NamedTuple):
    """The judgement of a try: its kind, from goals.py, and what to tell the player."""

    kind: str
    text: list[Message]
    # How many of the moves are sound, and how to go on from them, if a short way is left.
    sound: int
    line: list[Move]
    # For a wrong try, how many moves it takes to do the harm.
    harm: int


def judged(coach: Coach, history: History, puzzle: Puzzle, tried: list[Move]) -> Judgement:
    """Return the judgement of the moves tried from the history's present position."""
    start = disguised(history.position)
    moves = as_far_as_seen(start, tried)
    looks = unseen_stock(after_line(start, moves)) < unseen_stock(start)
    if looks and card_moves(answer_to(start, puzzle)):
        sound = max([0] + [at + 1 for at, move in enumerate(moves) if move.card])
        line = _way_on(coach, start, puzzle, moves[:sound])
        return Judgement(TURNED_PAST, [message("puzzle-on-show")], sound, line, len(moves))
    sound, harm, left = _last_sound(coach, history, puzzle, moves)
    if sound == len(moves) and ends_a_try(puzzle, start, moves):
        return Judgement(RIGHT, _about_the_trap(start, puzzle), sound, [], harm)
    there, line = after_line(start, moves[:sound]), _way_on(coach, start, puzzle, moves[:sound])
    if sound == len(moves):
        is_astray = not line and card_moves(moves)
        aside = [message("puzzle-long-way")] if is_astray else []
        return Judgement(ON_THE_WAY, aside, sound, line, harm)
    made = _harmful_choice(there, moves[sound:], harm - sound)
    harm = sound + len(made)
    text = cost_of(there, made, line or coach.plan_at(there).moves)
    if not card_moves(made):
        text = [message("puzzle-turn-hurts"), message("puzzle-turn-back")]
        return Judgement(TURNED_PAST, text, sound, line, harm)
    if not text and line:
        text = (
            [message("puzzle-way-gone")]
            if not way_from(coach.kernel, after_line(there, made))
            else []
        )
    is_lost = not left and (not unknowns(start) or puzzle.goal == KEEP)
    text.append(message("puzzle-lost") if is_lost else message("puzzle-worse"))
    return Judgement(WRONG, text, sound, line, harm)


def _harmful_choice(position: Position, moves: list[Move], count: int) -> list[Move]:
    """Return the first `count` moves, which did harm, and any card move that they turned to.

    Turns that led to no card, or that went further round than it needed, were only a look.
    """
    turned = turned_to(position, moves[count].card) if moves[count:] else None
    is_direct = turned is not None and [DRAW] * turned[0] == moves[:count]
    return moves[: count + is_direct]


def _about_the_trap(start: Position, puzzle: Puzzle) -> list[Message]:
    """Return the sentences that name the tempting move and say why it fails, if it is a trap."""
    if puzzle.tempting == [DRAW] and puzzle.goal != BETTER:
        return []
    trap = message("puzzle-trap", **opening_action(start, puzzle.tempting))
    return [trap] + cost_of(start, puzzle.tempting, puzzle.line)


def _last_sound(
    coach: Coach, history: History, puzzle: Puzzle, moves: list[Move]
) -> tuple[int, int, float]:
    """Return how many of the moves are sound, how many do the harm, and the share left by those."""
    kernel, start = coach.kernel, disguised(history.position)

    def shares_after(line: list[Move]) -> tuple[float, float]:
        """Return the share of wins that a line is proved to leave, and the share that it may."""
        if puzzle.goal != BETTER:
            return winnable(kernel, start, after_line(start, line), GUESSES)
        chance = chance_after(coach, history, line) if line else chance_at(coach, history)
        return (0, 1) if chance is None else (chance, chance)

    best = shares_after(puzzle.line if puzzle.goal == BETTER else answer_to(start, puzzle))[0]
    # A run of turns is judged as one move.
    places = [at for at in range(1, len(moves)) if not moves[at - 1] is moves[at] is DRAW]
    sound, harm, left = len(moves), len(moves), 1.0
    for earlier in reversed([0] + places):
        share = shares_after(moves[:sound])[1]
        if round(best - share, 3) < _AS_GOOD or moves[:sound] == puzzle.line[:sound]:
            break
        sound, harm, left = earlier, sound, share
    return sound, harm, left


def _way_on(coach: Coach, start: Position, puzzle: Puzzle, moves: list[Move]) -> list[Move]:
    """Return how to solve the puzzle after these moves, or [] if no short way is left."""
    there = after_line(start, moves)
    if moves == puzzle.line[: len(moves)]:
        return puzzle.line[len(moves) :]
    if puzzle.goal != BETTER:
        return way_from(coach.kernel, there)
    return line_for(there, list(plays_of(start, puzzle.line))) or puzzle.line[-1:] * (
        not card_moves(puzzle.line)
    )
