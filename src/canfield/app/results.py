"""The log's record of one game whose result is fixed."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from ..advice.finishing import finishing_moves
from ..core.cards import DECK
from .records import DamagedError, checksum, field, log_key, read_rules, versioned
from .sitting import cards_up_after, read_deal_number, unplayed

if TYPE_CHECKING:
    from .games import Games
    from .records import Json
    from .sitting import Sitting

# All that the statistics need of a result. It sorts by when the game ended.
Result = namedtuple(
    "Result", ("ended", "key", "rules", "cards_up", "moves", "elapsed", "helped", "line_check")
)

_DECK = set(DECK)
# The last moment for which JavaScript has a date.
_END_OF_TIME = 8_640_000_000_000_000


def write_result(sitting: Sitting, line: str, ended: int) -> Json:
    record = sitting.identity()
    record["moves"] = line
    record["cards_up"] = cards_up_after(line)
    record["ended"] = ended
    record["check"] = _check(sitting.key, record)
    return record


def final_line(sitting: Sitting) -> str:
    """The furthest that a game got. If Finish game is on offer, that is the win."""
    routine = finishing_moves(sitting.game.position)
    return " ".join(sitting.game.moves + routine) if routine else sitting.best_line


def final_result(copies: list[Sitting], ended: int) -> Json:
    """Of a game that is won or left. Its other copies, listed after it, may have got further."""
    lines = [final_line(copy) for copy in copies]
    return write_result(copies[0], max(lines, key=cards_up_after), ended)


def goes_on_from(line: str, result: Result) -> bool:
    """Whether a line has all of a result's moves, and more."""
    moves = line.split()
    start = " ".join(moves[: result.moves])
    return bool(len(moves) > result.moves and checksum(start) == result.line_check)


def left_result(games: Games) -> Json | None:
    """What the game that was just left will enter in the log, unless Undo brings it back."""
    left = games.left
    return final_result(games.with_copies(left), left.ended) if left and left.counts else None


def shown_result(games: Games, key: str, logged: object) -> object:
    """The record behind a row of Recent games."""
    return (games.left and games.left.key == key and left_result(games)) or logged


def read_result(logged: object) -> Result:
    record = versioned(logged)
    rules, moves = read_rules(record), field(record, "moves", str)
    cards, cards_up = field(record, "cards", str), field(record, "cards_up", int)
    key, ended = log_key(cards, rules), field(record, "ended", int)
    read_deal_number(record)
    field(record, "daily", str, optional=True)
    if ended > _END_OF_TIME:
        raise DamagedError("ended is not a date")
    if record.get("check") == _check(key, record) and _plausible(cards, moves, cards_up):
        count = moves.count(" ") + 1 if moves else 0
    else:
        # Replaying is slow, so it is kept for a record that is in doubt.
        sitting = replayed(record)
        key, count = sitting.key, sitting.history.cursor
    elapsed, helped = field(record, "elapsed", int), field(record, "helped", bool)
    return Result(ended, key, rules, cards_up, count, elapsed, helped, checksum(moves))


def _plausible(cards: str, moves: str, cards_up: int) -> bool:
    """A checksum shows that a record is as it was written, not that it was right."""
    whole_deck = len(cards) == 3 * 52 - 1 and set(cards.split(" ")) == _DECK
    return whole_deck and cards_up == cards_up_after(moves) <= 52


def replayed(logged: object) -> Sitting:
    """The logged game, at the furthest that it got."""
    record = versioned(logged)
    sitting = unplayed(record)
    sitting.game.play(field(record, "moves", str))
    if sitting.game.cards_up != field(record, "cards_up", int):
        raise DamagedError(f"its moves send {sitting.game.cards_up} up, not {record['cards_up']}")
    sitting.fixed = True
    return sitting


def _check(key: str, record: Json) -> int:
    return checksum(f"{key} {record['cards_up']} {record['moves']}")
