"""The record of practice."""

from ...advice.practice.habits import HABITS
from ...core.links import Link
from ..games.keys import log_key
from ..stats.practice import OUTCOMES, Mark, Progress
from .records import VERSION, Record, bad_field, checksum, list_of, versioned


def key_of(link: Link) -> int:
    """The same for a mistake, whichever of the turns before its card it is seen from."""
    line = " ".join(link.moves + link.puzzle)
    return checksum(f"{log_key(' '.join(link.cards), link.rules)} {line}")


def write_progress(progress: Progress) -> Record:
    marks, own = [list(mark) for mark in progress.marks], [list(each) for each in progress.own]
    return {"version": VERSION, "marks": marks, "own": own}


def read_progress(saved: object) -> Progress:
    record = versioned(saved)
    marks, own = list_of(list, record, "marks"), list_of(list, record, "own")
    for mark in marks:
        is_whole = [type(part) for part in mark] == [int, int, str, str]
        if not (is_whole and mark[2] in HABITS and mark[3] in OUTCOMES):
            raise bad_field("marks", mark)
    for each in own:
        if [type(part) for part in each] != [int, str]:
            raise bad_field("own", each)
    return Progress([Mark(*mark) for mark in marks], [(key, link) for key, link in own])
