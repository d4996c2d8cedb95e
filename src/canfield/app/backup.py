"""Everything in one file, and merging such a file in. Nothing changes until all of it is read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.cards import counted
from ..core.errors import CanfieldError
from .records import VERSION, DamagedError, field, versioned
from .results import read_result
from .settings import merged, read_settings
from .sitting import load

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from .controller import Controller
    from .records import Json
    from .recount import Recount
    from .sitting import Sitting

    Loaded = TypeVar("Loaded")

_FORMAT = "canfield"


def export_head(controller: Controller) -> Json:
    """The file without its log, which the page adds straight from storage."""
    return {
        "format": _FORMAT,
        "version": VERSION,
        "settings": controller.shelf.settings,
        "game": controller.sitting.save(),
    }


class Import:
    def __init__(self, head: object, recount: Recount) -> None:
        if not isinstance(head, dict) or head.get("format") != _FORMAT:
            raise DamagedError("it is not a Canfield export")
        field(versioned(head), "log", list)
        self._settings = _part("its settings", read_settings, head.get("settings"))
        self._sitting = _part("its game in progress", load, head.get("game"))
        self._recount = recount
        self._read = self._added = 0

    def merge(self, records: list[object]) -> list[str | None]:
        """For each result in a batch, the key to store it under; None if the log has it."""
        keys = []
        for record in records:
            self._read += 1
            result = _part(f"game {self._read} of its log", read_result, record)
            new = self._recount.merge(result)
            self._added += int(new)
            keys.append(result.key if new else None)
        return keys

    def finish(self, controller: Controller) -> None:
        shelf, ours, theirs = controller.shelf, controller.sitting, self._sitting
        shelf.keep_settings(merged(shelf.settings, self._settings))
        controller.reply["settings"] = shelf.settings
        for sitting in (ours, theirs):
            sitting.fixed = sitting.fixed or self._recount.find(sitting.key) is not None

        news = f"Imported {counted(self._added, 'new game')}."
        if _takes_over(theirs, ours):
            news += " The file's game in progress is on the table."
            ours = theirs
        elif theirs.counts and theirs.key != ours.key:
            news += " Your game here stays on the table; import again after it to get the file's."
        controller.seat(ours)
        controller.reply["imported"] = news


def _takes_over(theirs: Sitting, ours: Sitting) -> bool:
    if theirs.key == ours.key:
        return theirs.in_progress and (theirs.elapsed > ours.elapsed or not ours.begun)
    return theirs.in_progress and not ours.in_progress


def _part(name: str, read: Callable[[object], Loaded], record: object) -> Loaded:
    try:
        return read(record)
    except CanfieldError as error:
        raise DamagedError(f"{name}: {error}") from None
