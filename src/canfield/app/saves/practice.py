"""Converts the player's progress in puzzles to and from the record that is saved."""

from ...advice.practice.habits import HABITS
from ...core.links import Link
from ..games.deal import log_key
from ..practice.progress import OUTCOMES, PracticeEntry, Progress
from .records import VERSION, Record, bad_field, checksum, field, list_of, versioned


def key_of(link: Link) -> int:
    """Return the checksum that identifies a puzzle or a mistake: its deal, rules and moves.

    The moves run up to and including the tempting move. So the key is the same wherever the puzzle
    starts among the turns of the stock that lead to that move.
    """
    line = " ".join(link.moves + link.puzzle)
    return checksum(f"{log_key(' '.join(link.cards), link.rules)} {line}")


def write_progress(progress: Progress) -> Record:
    """Return the record that saves the player's progress."""
    entries, own = (
        [list(entry) for entry in progress.entries],
        [list(each) for each in progress.own],
    )
    return {"version": VERSION, "marks": entries, "own": own, "last": list(progress.last)}


def read_progress(saved: object) -> Progress:
    """Return the progress that a record saves, or raise an error if it cannot be read."""
    record = versioned(saved)
    entries, own = list_of(list, record, "marks"), list_of(list, record, "own")
    for entry in entries:
        is_whole = [type(part) for part in entry] == [int, int, str, str, int, int]
        if not (is_whole and entry[2] in HABITS + ("",) and entry[3] in OUTCOMES):
            raise bad_field("marks", entry)
    last = field(record, "last", list)
    for each in own + [last]:
        if [type(part) for part in each] != [int, str]:
            raise bad_field("own", each)
    return Progress(
        [PracticeEntry(*entry) for entry in entries],
        [(key, link) for key, link in own],
        (last[0], last[1]),
    )
