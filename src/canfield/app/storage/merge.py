"""Takes in results and games from elsewhere, without discarding play from either side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.notation import cards_up_after
from .records import versioned
from .results import final_line, goes_on_from, read_result, write_result

if TYPE_CHECKING:
    from ..stats.results import Result
    from .attempt import Attempt
    from .known_results import KnownResults
    from .open_games import OpenGames
    from .records import Record
    from .store import Store


class Merge:
    """Results come first, then games. The caller sees to the totals."""

    def __init__(self, store: Store, logged: KnownResults) -> None:
        self.added: list[Result] = []
        self.amended = 0
        self._store, self._games, self._logged = store, store.games, logged
        self._table_ended = not store.has_game

    def take_result(self, logged: object) -> None:
        record = versioned(logged)
        result = read_result(record)
        line, helped = record["moves"], result.helped
        copies = [copy for copy in self._games.copies(result.key) if copy.counts]
        carried_on = [copy for copy in copies if _carried_on(copy, line)]
        if result.cards_up < 52 and len(carried_on) < len(copies):
            # It was given up there, but is still being played here.
            for copy in copies:
                copy.reached(line)
                copy.helped = copy.helped or helped
            return
        for copy in copies:
            copy.fixed, helped = True, helped or copy.helped
        for copy in carried_on:
            self._table_ended = self._table_ended or copy is self._games.table
            self._games.drop(copy)
        self._log(record, result, helped)

    def _log(self, record: Record, result: Result, helped: bool) -> None:
        known = self._logged.find(result.key)
        if result.key in self._logged.newer or (known and not _beats(record["moves"], known)):
            return
        if (helped or (known and known.helped)) and not result.helped:
            record = dict(record, helped=True)
            result = read_result(record)
        self._logged.put(result)
        self._store.keep_result(result.key, record, amends=known is not None)
        if known:
            self.amended += 1
        else:
            self.added.append(result)

    def take_games(self, theirs: OpenGames, now: int, *, just_played: bool) -> Attempt | None:
        """Returns where the game on their table is now kept, if it is still to be played."""
        games = self._games
        for attempt in theirs.waiting:
            self._take(attempt, now, just_played=False)
        left = self._take(theirs.left, now, just_played=False) if theirs.left else None
        kept = self._take(theirs.table, now, just_played=just_played)
        if self._table_ended and kept is not games.table:
            games.drop(kept or theirs.table)
            games.seat(kept or theirs.table)
        elif kept and kept in games.waiting and not games.table.in_progress:
            games.switch_to(kept)
        if left and left is theirs.left and left in games.waiting and self._nothing_to_undo():
            games.drop(left)
            games.left = left
        self._store.keep_games()
        return None if kept is games.left else kept

    def _nothing_to_undo(self) -> bool:
        return not self._games.table.begun and not self._games.left

    def _take(self, theirs: Attempt, now: int, *, just_played: bool) -> Attempt | None:
        if not theirs.in_progress or not self._still_wanted(theirs, now, just_played=just_played):
            return None
        games = self._games
        copies = games.copies(theirs.key)
        for copy in copies:
            theirs.absorb(copy)
            copy.absorb(theirs)
        for copy in copies:
            # Along one line, only a tab that was just played in knows better where the player is.
            if theirs.leads_to(copy.line) and not (just_played and theirs.line == copy.line):
                return copy
        for copy in copies:
            if copy.leads_to(theirs.line):
                games.drop(copy)
                if copy is games.table:
                    games.seat(theirs)
        if games.table is not theirs:
            games.waiting.append(theirs)
        return theirs

    def _still_wanted(self, theirs: Attempt, now: int, *, just_played: bool) -> bool:
        """A game with a result comes back only as practice, and only if it holds something new."""
        known = self._logged.find(theirs.key)
        if not known:
            return just_played or not theirs.fixed
        line = final_line(theirs)
        further = theirs.counts and _beats(line, known)
        if further:
            record = write_result(theirs, line, now)
            self._log(record, read_result(record), theirs.helped)
        first_seen = theirs.fixed and any([result is known for result in self.added])
        theirs.fixed = True
        return just_played or further or first_seen


def _beats(line: str, result: Result) -> bool:
    return cards_up_after(line) > result.cards_up or goes_on_from(line, result)


def _carried_on(copy: Attempt, line: str) -> bool:
    """Whether a line that ended elsewhere has all that this copy of the game achieved, and more."""
    as_far = cards_up_after(line) >= cards_up_after(copy.best_line)
    return as_far and copy.leads_to(line) and copy.line != line
