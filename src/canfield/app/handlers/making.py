"""The player's own moves, in the game or in a puzzle."""

from ...core.move import Move
from ..controller import Controller
from ..protocol import Reply
from .hinting import ask_hint
from .solving import try_moves


def make(controller: Controller, moves: list[Move], *, with_last: bool = False) -> Reply:
    if controller.exercise:
        return try_moves(controller, controller.exercise, moves)
    reply = controller.play(moves, with_last=with_last)
    # A turn nearer to its card, a hint that is up may have more or less to say.
    return reply | ask_hint(controller) if controller.guide and controller.guide.is_hint else reply
