"""A recent position kept in the save, so that a long game opens without being replayed.

It is only a cache. A checksum ties it to the deal and moves; where that fails, they are replayed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.position import Position, heights_of, talon_of
from .records import checksum

if TYPE_CHECKING:
    from ..core.history import History


def write_shortcut(history: History, game_text: str) -> str | None:
    at, position = history.last_mark()
    if not at:
        return None
    talon, turned = talon_of(position)
    numbers = (at, turned, position.current_pass) + heights_of(position)
    stacks = (tuple([str(number) for number in numbers]), talon, position.reserve) + position.piles
    table = "/".join([" ".join(stack) for stack in stacks])
    return f"{table}#{checksum(game_text + table)}"


def read_shortcut(shortcut: object, history: History, game_text: str) -> bool:
    """Give an unplayed history the shortcut's position, if it belongs to this game."""
    if not isinstance(shortcut, str):
        return False
    table, _, check = shortcut.partition("#")
    if check != str(checksum(game_text + table)):
        return False
    stacks = [tuple(stack.split()) for stack in table.split("/")]
    numbers = tuple([int(number) for number in stacks[0]])
    start = history.position
    position = Position(
        start.rules,
        start.base_rank,
        stacks[2],
        tuple(stacks[3:]),
        numbers[3:],
        stacks[1],
        numbers[1],
        numbers[2],
    )
    history.mark(numbers[0], position)
    return True
