"""The library's `read_history`: the results in an export from the page, as flat rows."""

import json
import os
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ..app.saves.backup import read_export
from ..app.saves.log import read_result
from ..app.saves.records import Record, versioned
from ..app.saves.upgrade import upgraded_result
from ..core.errors import NotationError
from ..core.position import score_for
from .reading.lines import as_text, blaming, whole_document

_START_OF_TIME = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class PastGame:
    """One game that was won or left.

    `date` is when it ended, in UTC, and `time` is the seconds of play. `rules` names the rule set,
    whose five options follow it. `grade` and `number` are None if they are not known, and `daily`
    is the date of a daily deal. `cards` and `moves` replay the game.
    """

    date: datetime
    rules: str
    variant: str
    draw: int
    passes: int | None
    whole_piles: bool
    build_on_base: bool
    grade: str | None
    won: bool
    score: int
    cards_up: int
    time: float
    help: bool
    undo: bool
    number: int | None
    daily: str | None
    cards: str
    moves: str


def read_history(path: str | os.PathLike[str]) -> list[PastGame]:
    """Return the results in an export from any release, oldest first. Games in progress have none.

    Raises CanfieldError if the file is not an export, or if a result in it is damaged.
    """
    with Path(path).open("rb") as stream, blaming(str(path)):
        try:
            export = json.loads(whole_document(1, "", as_text(stream)).lstrip("\ufeff"))
        except json.JSONDecodeError:
            raise NotationError("it is not JSON, or is cut short") from None
        more = read_export(export, now=0)[1]
        rows = []
        for number, logged in enumerate(export["log"] + more, 1):
            with blaming(f"game {number} of its log"):
                rows.append(_row(versioned(upgraded_result(logged))))
    return sorted(rows, key=lambda row: row.date)


def _row(record: Record) -> PastGame:
    """Check a record of the log, and return its row."""
    result = read_result(record)
    if result.ended > (datetime.max.replace(tzinfo=UTC) - _START_OF_TIME) // timedelta(
        milliseconds=1
    ):
        raise NotationError("it ended after the year 9999")
    return PastGame(
        _START_OF_TIME + timedelta(milliseconds=result.ended),
        str(result.rules),
        **vars(result.rules),
        grade=result.grade or None,
        won=result.cards_up == 52,
        score=score_for(result.cards_up),
        cards_up=result.cards_up,
        time=record["elapsed"] / 1000,
        help=record["helped"],
        undo=record["undone"],
        number=record.get("number"),
        daily=record["daily"] or None,
        cards=record["cards"],
        moves=record["moves"],
    )
