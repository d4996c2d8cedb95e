"""The records of the games that can still come to the table."""

from ..games.attempt import Attempt
from ..games.open_games import Left, OpenGames
from .attempts import read_attempt, write_attempt
from .records import VERSION, Record, field, list_of, versioned


def write_table(games: OpenGames) -> Record:
    left = [dict(write_attempt(attempt), ended=ended) for attempt, ended in games.left]
    record = write_attempt(games.table)
    record["left"], record["left_since"] = left[0] if left else None, left[1:]
    record["floor"] = games.floor if left else 0
    return record


def read_table(saved: object) -> OpenGames:
    record = versioned(saved)
    table, first = read_attempt(record), field(record, "left", dict, optional=True)
    records = ([] if first is None else [first]) + list_of(dict, record, "left_since")
    left = [Left(read_attempt(each), field(each, "ended", int)) for each in records]
    floor = field(record, "floor", int, optional=True)
    return OpenGames(table, left, table.history.cursor if floor is None else floor)


def write_waiting(games: OpenGames) -> Record:
    waiting = [write_attempt(attempt) for attempt in games.waiting]
    return {"version": VERSION, "games": waiting, "helped": games.helped}


def read_waiting(saved: object) -> tuple[list[Attempt], list[int]]:
    """The games, and the deals that had help."""
    record = versioned(saved)
    games = [read_attempt(each) for each in field(record, "games", list)]
    return games, list_of(int, record, "helped")
