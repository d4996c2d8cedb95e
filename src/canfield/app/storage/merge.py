"""Takes in results and games from elsewhere, without discarding play from either side."""

from ...core.notation import cards_up_after
from ..games.attempt import Attempt
from ..games.line import leads_to
from ..games.open_games import Left, OpenGames
from ..stats.results import Result
from .known_results import KnownResults
from .log import goes_on_from, joined, read_result, write_result
from .records import Record, list_of, versioned
from .store import Store


class Merge:
    """Results come first, with their rivals settled, and then games. The caller sees to totals."""

    def __init__(self, store: Store, logged: KnownResults) -> None:
        self.added: list[Result] = []
        self.amended = 0
        # Results that differ from the log's, with as many cards up, until they are settled.
        self.rivals: list[tuple[str, Record]] = []
        self._store, self._games, self._logged = store, store.games, logged
        self._table_ended = not store.has_game

    def take_result(self, logged: object) -> None:
        record = versioned(logged)
        result = read_result(record)
        copies = [copy for copy in self._games.of_deal(result.key) if copy.counts]
        carried_on = [copy for copy in copies if _carried_on(copy, record)]
        if result.cards_up < 52 and len(carried_on) < len(copies):
            # It was given up there, but has been played on here.
            for copy in copies:
                copy.reached(record["moves"])
            if result.helped:
                self._games.help_with(result.key)
            return
        for copy in copies:
            copy.played_before()
        for copy in carried_on:
            self._table_ended = self._table_ended or copy is self._games.table
            self._games.drop(copy)
        self._games.forget_help(result.key)
        known = self._logged.find(result.key)
        if known and known.cards_up == result.cards_up and known != result:
            self.rivals.append((result.key, record))
        elif not known or known.cards_up < result.cards_up:
            self._log(record, result)

    def settle(self, stored: list[object]) -> None:
        """Given the log's record for each rival."""
        for (key, rival), logged in zip(self.rivals, stored):
            mine = self._store.unwritten_result(key) or versioned(logged)
            if mine["cards_up"] == rival["cards_up"]:
                record = joined(mine, rival)
                result = read_result(record)
                if result != self._logged.find(key):
                    self._log(record, result)
        self.rivals = []

    def _log(self, record: Record, result: Result) -> None:
        if result.key in self._logged.newer:
            return
        amends = self._logged.find(result.key) is not None
        self._logged.put(result)
        self._store.keep_result(result.key, record, amends=amends)
        if amends:
            self.amended += 1
        else:
            self.added.append(result)

    def take_games(self, theirs: OpenGames, *, just_played: bool) -> Attempt | None:
        """Returns where the game on their table is now kept, if it is still to be played."""
        games = self._games
        for attempt in theirs.waiting:
            self._take(attempt, just_played=False)
        left = [
            Left(kept, ended)
            for attempt, ended in theirs.left
            for kept in [self._take(attempt, just_played=False) if attempt.counts else None]
            if kept and kept.counts and kept.line.moves == attempt.line.moves
        ]
        kept = self._take(theirs.table, just_played=just_played)
        was_left_there = any([each.attempt is games.table for each in left])
        if self._table_ended and kept is not games.table:
            games.seat(kept or theirs.table)
        elif kept and kept in games.waiting and (was_left_there or not games.table.in_progress):
            games.switch_to(kept)
        left = [each for each in left if each.attempt in games.waiting]
        is_as_there = games.table.line.moves in ("", theirs.table.line.moves)
        if left and is_as_there and not games.table.line.has_card_move:
            games.leave_as_there(left)
        games.remember_help(theirs.helped)
        self._store.keep_games()
        return None if kept in games.just_left() else kept

    def _take(self, theirs: Attempt, *, just_played: bool) -> Attempt | None:
        if not theirs.in_progress or not self._still_wanted(theirs, just_played=just_played):
            return None
        games, moves = self._games, theirs.line.moves
        copies = [copy for copy in games.all() if copy.is_copy_of(theirs)]
        for copy in copies:
            theirs.absorb(copy)
            copy.absorb(theirs)
        for copy in copies:
            # Along one line, only a tab that was just played in knows better where the player is.
            if leads_to(moves, copy.line.moves) and not (just_played and moves == copy.line.moves):
                return copy
            if not just_played and any([leads_to(moves, it.moves) for it in copy.line.earlier]):
                return copy
        games.wait(theirs)
        for copy in copies:
            if leads_to(copy.line.moves, moves) or copy.line_check in theirs.exported:
                games.drop(copy)
                if copy is games.table:
                    games.seat(theirs)
        return theirs

    def _still_wanted(self, theirs: Attempt, *, just_played: bool) -> bool:
        """A game that has ended here comes back as practice, and only if it holds something new."""
        known = self._logged.find(theirs.key)
        if not (known and theirs.is_open):
            return True
        line = theirs.final_line
        further = cards_up_after(line, known.rules) > known.cards_up or goes_on_from(line, known)
        if further:
            record = write_result(theirs, line, known.ended)
            self._log(record, read_result(record))
        theirs.played_before()
        return just_played or further


def _carried_on(copy: Attempt, result: Record) -> bool:
    """Whether a game that ended elsewhere had all the play that this copy of it has."""
    as_far = result["cards_up"] >= cards_up_after(copy.final_line, copy.game.rules)
    was_sent = copy.line_check in list_of(int, result, "exported")
    return as_far and (was_sent or leads_to(copy.line.moves, result["moves"]))
