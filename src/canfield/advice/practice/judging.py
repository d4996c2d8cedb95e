"""Judges the moves that a player has tried at a puzzle: right, wrong, or on the way.

The moves need not match the puzzle's answer. The hidden cards are guessed many times over, and the
solver counts the share of guesses on which a position can be won. Moves are sound if they leave a
share within 15 points of the answer's. Sound moves that do what the puzzle asks are right.

Suppose that the answer wins on 80% of the guesses, and the player's three moves leave 75%, 30% and
30%. Working back from the end, the last sound position is the one after the first move. So the try
is wrong, `sound` is 1, and `harm` is 2.
"""

from typing import NamedTuple

from ...core.move import DRAW, Move
from ...core.position import Position, after_line
from ...engine.kernel import Kernel
from ...text.message import Message, message
from ..harm import PUT_OUT_OF_REACH, harm_of
from ..review.losing_move import cost_in_plan, plain_cost
from ..visible import disguised, unknowns
from .goals import KEEP, ON_THE_WAY, RIGHT, WRONG, Puzzle, answer_to, card_moves, ends_a_try
from .ways import GUESSES, way_from, winnable

# A try is wrong if its share of winnable guesses is this far below the answer's, or further.
_AS_GOOD = 0.15


class Judgement(NamedTuple):
    """The judgement of a try: RIGHT, WRONG or ON_THE_WAY, and what to tell the player."""

    kind: str
    text: list[Message]
    # How many of the moves are sound, and how to go on from them, if a short way is left.
    sound: int
    line: list[Move]
    # For a wrong try, how many moves it takes to do the harm.
    harm: int


def judged(kernel: Kernel, position: Position, puzzle: Puzzle, moves: list[Move]) -> Judgement:
    """Return the judgement of these moves, made from the puzzle's starting position."""
    start = disguised(position)
    best = winnable(kernel, start, after_line(start, answer_to(start, puzzle)), GUESSES)[0]

    def left_after(count: int) -> float:
        """Return the share of guesses that may still be won after the first `count` moves."""
        return winnable(kernel, start, after_line(start, moves[:count]), GUESSES)[1]

    # A run of turns is judged as one move.
    places = [at for at in range(1, len(moves)) if not moves[at - 1] is moves[at] is DRAW]
    sound = harm = len(moves)
    for earlier in reversed([0] + places):
        if left_after(sound) > best - _AS_GOOD:
            break
        sound, harm = earlier, sound
    if sound == len(moves) and ends_a_try(puzzle.goal, start, moves):
        return Judgement(RIGHT, [], sound, [], harm)
    there = after_line(start, moves[:sound])
    line = way_from(kernel, there)
    if sound == len(moves):
        is_astray = not line and card_moves(moves)
        aside = [message("puzzle-long-way")] if is_astray else []
        return Judgement(ON_THE_WAY, aside, sound, line, harm)
    is_proved = not unknowns(start) or (puzzle.goal == KEEP and moves[sound] is not DRAW)
    is_lost = is_proved and not left_after(harm)
    text = _cost(there, moves[sound:harm], line)
    text.append(message("puzzle-lost") if is_lost else message("puzzle-worse"))
    return Judgement(WRONG, text, sound, line, harm)


def _cost(position: Position, made: list[Move], line: list[Move]) -> list[Message]:
    """Return a sentence on what a wrong try did to the right line, or none if that is not plain."""
    harm = harm_of(position, made, line)
    if not harm:
        return []
    if made[0] is not DRAW:
        return plain_cost(position, made, harm) or cost_in_plan(position, made, line)
    passed = message("puzzle-turned-past", other=harm.stuck.play.move.card)
    return [passed] if harm.kind == PUT_OUT_OF_REACH else []
