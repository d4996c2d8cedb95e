"""The record of practice."""

from ...advice.practice.habits import HABITS
from ...core.links import Link
from ..games.deal import log_key
from ..practice.progress import OUTCOMES, PracticeEntry, Progress
from .records import VERSION, Record, bad_field, checksum, list_of, versioned


def key_of(link: Link) -> int:
    """The same for a mistake, whichever of the turns before its card it is seen from."""
    line = " ".join(link.moves + link.puzzle)
    return checksum(f"{log_key(' '.join(link.cards), link.rules)} {line}")


def write_progress(progress: Progress) -> Record:
    entries, own = (
        [list(entry) for entry in progress.entries],
        [list(each) for each in progress.own],
    )
    return {"version": VERSION, "marks": entries, "own": own}


def read_progress(saved: object) -> Progress:
    record = versioned(saved)
    entries, own = list_of(list, record, "marks"), list_of(list, record, "own")
    for entry in entries:
        is_whole = [type(part) for part in entry] == [int, int, str, str]
        if not (is_whole and entry[2] in HABITS and entry[3] in OUTCOMES):
            raise bad_field("marks", entry)
    for each in own:
        if [type(part) for part in each] != [int, str]:
            raise bad_field("own", each)
    return Progress(
        [PracticeEntry(*entry) for entry in entries], [(key, link) for key, link in own]
    )
