"""The records of the games that can still come to the table. Each game has a record of its own."""

from ..games.attempt import Attempt
from ..games.open_games import OpenGames
from .attempts import read_attempt, write_attempt
from .records import VERSION, Record, Records, field, list_of, versioned

# A waiting game's record is named by this and a number.
WAITING = "waiting-"


def write_table(games: OpenGames) -> Record:
    """Return the record of the game on the table, with how many moves it came with in a link."""
    return write_attempt(games.table) | {"floor": games.floor}


def read_table(saved: object) -> tuple[Attempt, int]:
    """Return the game on the table, and how many moves it came with."""
    return read_attempt(saved), field(versioned(saved), "floor", int)


def write_games(games: OpenGames) -> Records:
    """Return the records of all the games, and of the deals that had help, by their names."""
    records: Records = {
        "game": write_table(games),
        "helped": {"version": VERSION, "deals": games.helped},
    }
    if games.left:
        records["left"] = write_attempt(games.left)
    for number, attempt in enumerate(games.waiting):
        records[f"{WAITING}{number}"] = write_attempt(attempt)
    return records


def read_helped(saved: object) -> list[int]:
    """Return the checksums of the deals that had help, from their record."""
    return list_of(int, versioned(saved), "deals")


def waiting_in(records: Records) -> list[str]:
    """Return the names of the waiting games' records, in order."""
    names = [name for name in records if name.startswith(WAITING)]
    return sorted(names, key=lambda name: (len(name), name))
