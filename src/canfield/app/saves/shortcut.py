"""A recent position kept in the save, so that a long game opens without being replayed.

It is only a cache. A checksum ties it to the deal and moves; where that fails, they are replayed.
"""

from ...core.cards import is_deck
from ...core.history import CHECKPOINT_EVERY, History
from ...core.position import Position, heights_of, position_with, talon_of
from .records import checksum


def write_shortcut(history: History, game_text: str) -> str | None:
    """Return the history's last checkpoint as text, or None if it has none after the deal.

    `game_text` stands for the deal and its moves, and goes into the checksum.
    """
    at, position = history.last_checkpoint()
    if not at:
        return None
    talon, turned = talon_of(position)
    numbers = (at, turned, position.current_pass) + heights_of(position)
    stacks = (tuple([str(number) for number in numbers]), talon, position.reserve) + position.piles
    table = "/".join([" ".join(stack) for stack in stacks])
    return f"{table}#{checksum(game_text + table)}"


def read_shortcut(shortcut: object, history: History, game_text: str) -> bool:
    """Give an unplayed history the shortcut's position as a checkpoint. Return whether that worked.

    Nothing changes if the shortcut is missing, is damaged, or belongs to another `game_text`.
    """
    if not isinstance(shortcut, str):
        return False
    table, _, check = shortcut.partition("#")
    if check != str(checksum(game_text + table)):
        return False
    stacks = [tuple(stack.split()) for stack in table.split("/")]
    size = 3 + len(history.position.piles)
    if len(stacks) != size or len(stacks[0]) != 7 or "".join(stacks[0]).strip("0123456789"):
        return False
    numbers = tuple([int(number) for number in stacks[0]])
    at, turned, current_pass, heights = numbers[0], numbers[1], numbers[2], numbers[3:]
    rules, base_rank = history.position.rules, history.position.base_rank
    position = position_with(
        rules, base_rank, stacks[2], tuple(stacks[3:]), heights, stacks[1], turned, current_pass
    )
    if not at or at % CHECKPOINT_EVERY or not _possible(position):
        return False
    history.take_checkpoint(at, position)
    return True


def _possible(position: Position) -> bool:
    """Return whether the position has each card once, and counts that are within their limits.

    A checksum shows only that the text is as it was written, and not that it was right.
    """
    talon, turned = talon_of(position)
    cards = list(talon + position.reserve)
    for stack in position.piles + position.foundations:
        cards += stack
    passes = position.rules.passes or position.current_pass
    return (
        is_deck(cards)
        and max(heights_of(position)) <= 13
        and turned <= len(talon)
        and 1 <= position.current_pass <= passes
    )
