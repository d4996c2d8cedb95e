"""What a try at a puzzle comes to, so far."""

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

# A line that leaves this much less to win than the answer does is not as good.
_AS_GOOD = 0.15


class Verdict(NamedTuple):
    kind: str
    text: list[Message]
    # How many of the moves are sound, and how to go on from them, if a short way is left.
    sound: int
    line: list[Move]
    # For a wrong try, how many moves it takes to do the harm.
    harm: int


def judged(kernel: Kernel, position: Position, puzzle: Puzzle, moves: list[Move]) -> Verdict:
    start = disguised(position)
    best = winnable(kernel, start, after_line(start, answer_to(start, puzzle)), GUESSES)[0]

    def left_after(count: int) -> float:
        return winnable(kernel, start, after_line(start, moves[:count]), GUESSES)[1]

    # A run of turns is judged as one move.
    places = [at for at in range(1, len(moves)) if not moves[at - 1] is moves[at] is DRAW]
    sound = harm = len(moves)
    for earlier in reversed([0] + places):
        if left_after(sound) > best - _AS_GOOD:
            break
        sound, harm = earlier, sound
    if sound == len(moves) and ends_a_try(puzzle.goal, start, moves):
        return Verdict(RIGHT, [], sound, [], harm)
    there = after_line(start, moves[:sound])
    line = way_from(kernel, there)
    if sound == len(moves):
        is_astray = not line and card_moves(moves)
        aside = [message("puzzle-long-way")] if is_astray else []
        return Verdict(ON_THE_WAY, aside, sound, line, harm)
    is_proved = not unknowns(start) or (puzzle.goal == KEEP and moves[sound] is not DRAW)
    is_lost = is_proved and not left_after(harm)
    text = _cost(there, moves[sound:harm], line)
    text.append(message("puzzle-lost") if is_lost else message("puzzle-worse"))
    return Verdict(WRONG, text, sound, line, harm)


def _cost(position: Position, made: list[Move], line: list[Move]) -> list[Message]:
    """Return a sentence on what a wrong try did to the right line, or none if that is not plain."""
    harm = harm_of(position, made, line)
    if not harm:
        return []
    if made[0] is not DRAW:
        return plain_cost(position, made, harm) or cost_in_plan(position, made, line)
    passed = message("puzzle-turned-past", other=harm.stuck.play.move.card)
    return [passed] if harm.kind == PUT_OUT_OF_REACH else []
