"""Everything in one file, and merging such a file in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.cards import counted
from ..core.errors import CanfieldError
from .merge import Merge
from .records import VERSION, DamagedError, NewerError, field, versioned, write_rules
from .settings import CHOICES, merged
from .shelf import Shelf

if TYPE_CHECKING:
    from .records import Json
    from .recount import Recount
    from .sitting import Sitting

_FORMAT = "canfield"
_PARTS = (("settings", "settings"), ("game", "game in progress"), ("waiting", "unfinished games"))


def export(shelf: Shelf, logged: int | None, today: str) -> Json:
    """The file's name and all of it but the log, which the page adds straight from storage."""
    games, name = shelf.games, f"canfield-{today}.json"
    unlogged = {sitting.key for sitting in games.all() if sitting.counts}
    news = f"Exported {counted((logged or 0) + len(unlogged), 'game')} and your settings to {name}."
    if logged is None:
        news = f"Exported this visit’s games to {name}. Storage would not give any earlier ones."
    head = {
        "format": _FORMAT,
        "version": VERSION,
        "settings": shelf.settings,
        "game": games.save_table(),
        "waiting": games.save_waiting(),
    }
    return {"head": head, "name": name, "news": news}


class Import:
    def __init__(self, head: object, shelf: Shelf, logged: Recount) -> None:
        if not isinstance(head, dict) or head.get("format") != _FORMAT:
            raise DamagedError("it is not a Canfield export")
        field(versioned(head), "log", list)
        # Every format has these two, so a file without them is damaged.
        self._theirs = Shelf(dict(head, game=head.get("game"), settings=head.get("settings")))
        if self._theirs.newer:
            raise NewerError("it comes from a newer version of Canfield")
        for name, part in _PARTS:
            if name in self._theirs.damaged:
                raise DamagedError(f"its {part}: {self._theirs.damaged[name]}")
        self._shelf, self._merge = shelf, Merge(shelf, logged)
        self._read = 0

    def take_results(self, records: list[Json]) -> None:
        for record in records:
            self._read += 1
            try:
                self._merge.take_result(record)
            except CanfieldError as error:
                raise DamagedError(f"game {self._read} of its log: {error}") from None

    def finish(self, now: int) -> Json:
        """Take in the rest, and tell what the import did."""
        shelf, merge, games = self._shelf, self._merge, self._shelf.games
        before, table, waiting = shelf.settings, games.table, list(games.waiting)
        shelf.keep_settings(merged(before, self._theirs.settings))
        left, theirs = games.left, self._theirs.games.table
        kept = merge.take_games(self._theirs.games, now, just_played=False)
        added = merge.added
        count = len(added) + int(games.left is not left and games.left is not None)

        news = [f"Imported {counted(count, 'new game')}."]
        if merge.amended:
            news.append(f"The file got further in {counted(merge.amended, 'game')} logged here.")
        if games.table is not table:
            news.append("The file’s game is on the table.")
        elif kept is table:
            news.append("The game on the table already has every move of the file’s.")
        elif theirs.in_progress and not kept:
            news.append("The file’s game in progress has already ended here.")
        arrived: list[Sitting] = [sitting for sitting in games.waiting if sitting not in waiting]
        if arrived:
            news.append(f"Added {counted(len(arrived), 'game')} in progress to Unfinished games.")
        taken = [label for name, _, label in CHOICES if shelf.settings[name] != before[name]]
        news.append(
            f"Settings taken from the file: {', '.join(taken)}." if taken else "No setting changed."
        )
        rules = write_rules(max(added).rules) if added else None
        return {"news": " ".join(news), "choose": kept in games.waiting, "rules": rules}
