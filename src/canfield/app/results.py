"""The log's record of one game whose result is fixed."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from .records import DamagedError, checksum, field, log_key, read_rules, versioned
from .sitting import unplayed

if TYPE_CHECKING:
    from .records import Json
    from .sitting import Sitting

# All that the statistics need of a result. It sorts by when the game ended.
Result = namedtuple("Result", ("ended", "key", "rules", "cards_up", "moves", "elapsed", "helped"))


def write_result(sitting: Sitting, ended: int) -> Json:
    record = sitting.identity()
    record["moves"] = " ".join(sitting.game.moves)
    record["cards_up"] = sitting.game.cards_up
    record["ended"] = ended
    record["check"] = _check(sitting.key, record)
    return record


def read_result(logged: object) -> Result:
    record = versioned(logged)
    rules, moves = read_rules(record), field(record, "moves", str)
    key = log_key(field(record, "cards", str), rules)
    cards_up = field(record, "cards_up", int)
    field(record, "number", int, optional=True)
    field(record, "daily", str, optional=True)
    if record.get("check") == _check(key, record):
        count = moves.count(" ") + 1 if moves else 0
    else:
        # Replaying is slow, so it is kept for a record that changed after it was written.
        sitting = replayed(record)
        key, count = sitting.key, sitting.history.cursor
    return Result(
        field(record, "ended", int),
        key,
        rules,
        cards_up,
        count,
        field(record, "elapsed", int),
        field(record, "helped", bool),
    )


def replayed(logged: object) -> Sitting:
    """The logged game, as it stood when it ended."""
    record = versioned(logged)
    sitting = unplayed(record)
    sitting.game.play(field(record, "moves", str))
    if sitting.game.cards_up != field(record, "cards_up", int):
        raise DamagedError(f"its moves send {sitting.game.cards_up} up, not {record['cards_up']}")
    sitting.fixed = True
    return sitting


def _check(key: str, record: Json) -> int:
    return checksum(f"{key} {record['cards_up']} {record['moves']}")
