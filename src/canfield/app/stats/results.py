"""All that the statistics need of a game in the log."""

from typing import NamedTuple

from ...core.rules import Rules


class Result(NamedTuple):
    """Results sort by when they ended."""

    ended: int
    key: str
    rules: Rules
    cards_up: int
    moves: int
    elapsed: int
    helped: bool
    undone: bool
    # Empty where there is none.
    grade: str
    daily: str
    caught_up: bool
    # A lost game ends only when it is left, which may be days after it was played.
    played: int
