"""What the page's Python holds between intents, and the steps that end most of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .advice_client import AdviceClient
from .dealer import Dealer
from .lesson import Lesson
from .second_try import SecondTry
from .strip import strip_of
from .taps import Taps
from .view import Viewer

if TYPE_CHECKING:
    from ..advice.chances import Option
    from .guide import Guide
    from .playback.playback import Playback
    from .protocol import Reply
    from .storage.attempt import Attempt
    from .storage.open_games import OpenGames
    from .storage.store import Store


class Controller:
    def __init__(self) -> None:
        self.is_open = False
        self.now = self.seed = 0
        self.playback: Playback | None = None
        self.guide: Guide | None = None
        # The moves that Chances last listed.
        self.options: list[Option] = []
        self.advice = AdviceClient()
        self.taps = Taps()
        self.dealer = Dealer()

    def open(self, store: Store) -> Reply:
        self.is_open, self.store, self.playback = True, store, None
        self.advice.forget()
        return self._take_up() | self.shown()

    @property
    def games(self) -> OpenGames:
        return self.store.games

    @property
    def table(self) -> Attempt:
        """The game on the table."""
        return self.store.games.table

    def tick(self, now: int, seed: int, spent: int) -> None:
        self.now, self.seed = now, seed
        if self.is_open and self.table.timed and not self.playback:
            self.table.elapsed += spent

    def seated(self) -> Reply:
        """Another game has come to the table."""
        return self._take_up() | self.changed()

    def _take_up(self) -> Reply:
        self._viewer, self.guide, self.options = Viewer(self.table), None, []
        # Only the page can tell whether the log has a game already.
        return {"lookup": [game.key for game in self.games.all() if not game.fixed]}

    def moved(self) -> Reply:
        """The player has gone forward in the game on the table."""
        table = self.table
        self.store.fix_left()
        if self.store.settings["stock_strip"]:
            self.note_help(table.key)
        if table.game.won and table.counts:
            finished = table.finished_from
            table.won_at = table.history.cursor if finished is None else finished
            self.store.fix_result(table, self.now)
        return self.changed()

    def changed(self) -> Reply:
        """The game on the table has changed: save it and show it."""
        table = self.table
        self.advice.forget()
        self.playback, self.options, table.finish = None, [], ""
        if self.guide and not self.guide.stands(table.history):
            self.guide = None
        if table.retry and not table.retry.stands(table.history):
            table.retry = None
        if table.history.ahead and not table.fixed:
            table.undone = True
        if table.won_at is not None and table.history.cursor < table.won_at:
            table.won_at, table.badges = None, []
        self.store.keep_table()
        return self.shown()

    def note_help(self, key: str) -> None:
        for attempt in self.games.copies(key):
            if not attempt.helped and not attempt.fixed:
                attempt.helped = True
                self.store.keep_games()

    def standing_guide(self) -> Guide | None:
        """The one that is saved with the game, and is up whenever no other is."""
        table = self.table
        if table.retry:
            return SecondTry(table.history, table.retry)
        return Lesson(table.history) if table.lesson and not table.game.won else None

    def shown(self) -> Reply:
        history = self.table.history
        if self.playback:
            reply, position = self.playback.shown(), self.playback.position
        else:
            reply, position = {"view": self._viewer.view(history.cursor)}, history.position
            self.guide = self.guide or self.standing_guide()
            if self.guide:
                reply["advice"] = self.guide.advice(history)
        view = reply["view"]
        if self.store.settings["stock_strip"]:
            view["strip"] = strip_of(position)
        view["can_undo"] = view["can_undo"] or self.games.left is not None
        view["can_switch"] = bool(self.games.waiting)
        return reply
