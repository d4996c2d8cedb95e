"""The mode at the bottom of the stack: the game on the table, being played."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from ...advice.going_up import safely_up
from ...advice.review.wording import steps_of
from ...core.move import DRAW, Move
from ...core.position import after_line
from ...text.message import message
from ..deals.leaving import go_back_to
from ..deals.names import deal_heading
from ..hints.guide import ADVICE, Guide, only_words
from ..hints.hint import HINT_TOPIC, give_hint, saved_guide
from ..page.controller import Mode, Page
from ..page.effects import SAY, Effect, Effects, Text
from ..review.second_try import keep_winning
from . import speech
from .view import TableView, Viewer

# The player has just won, so the page celebrates and then shows the result.
JUST_WON: Effect[bool] = Effect("just_won")
# The game's name in the heading, when nothing else has changed.
TITLE: Effect[Text] = Effect("title")

# A button that leads on from a game that has ended or cannot be won. "back" leaves the lesson.
WayOut: TypeAlias = Literal["undo", "restart", "review", "share", "new", "again", "daily", "back"]


class GameMode(Mode):
    """The game on the table. Its moves are saved, timed and counted."""

    stays_under_others = True

    def __init__(self, page: Page) -> None:
        super().__init__(page, page.table.history)
        self.table = page.table
        # While Chances is open: what starts its work for the position on show, and its rows' moves.
        self.show_chances: Callable[[], Effects] | None = None
        self.options: list[list[Move]] = []
        self._viewer = Viewer(self.table, self.history)
        self._was_won = self.table.game.won

    @property
    def takes_moves(self) -> bool:
        """Always true. Whether a move is legal is for the rules to say."""
        return True

    def view(self) -> TableView:
        """Return the table as it stands. Undo and Redo may lead to another game too."""
        view, games = self._viewer.view(self.history.cursor, self.page.today), self.page.games
        view["can_undo"] |= games.can_go_back
        view["can_redo"] |= games.redo_goes_back
        view["depth"] = int(self.show_chances is not None and not self.table.game.won)
        return view

    def beside_the_table(self) -> Effects:
        """Return any advice that is up, Chances if it is open, and `JUST_WON` after a win."""
        self.guide = self.guide or saved_guide(self.table)
        is_new_win, self._was_won = self.table.game.won and not self._was_won, self.table.game.won
        effects = ADVICE(self.guide.advice(self.history)) if self.guide else []
        if self.table.game.won:
            self.show_chances = None
        effects += self.show_chances() if self.show_chances else []
        effects += self.jobs.run(keep_winning(self)) if self.table.retry else []
        return effects + (JUST_WON(True) if is_new_win else [])

    def show_title(self) -> Effects:
        """Return the effect that puts the game's name in the heading."""
        return TITLE(deal_heading(self.table, self.page.today))

    def move(self, moves: list[Move], *, with_last: bool = False) -> Effects:
        """Make the player's moves, and any that follow by themselves, as one step for Undo."""
        start, made = self.history.cursor, moves + self._following(moves)
        (self.table.make_with_last if with_last else self.table.make)(made)
        said = speech.told(self.history, start, made)
        self.note_move()
        effects = self.page.show_change() + SAY(said)
        # A turn nearer to its card, a hint that is up may have more or less to say.
        return effects + (self.find_hint() if self.guide and self.guide.is_hint else [])

    def _following(self, moves: list[Move]) -> list[Move]:
        """Return the moves that send safe cards up after these, if that setting is on.

        None may lead off a line that is being taught. Nor may they follow a mere turn of the stock
        in a new game, which would then take the place of the one that Undo brings back.
        """
        page = self.page
        only_turns = moves[-1] is DRAW and not self.table.line.longest and page.games.can_go_back
        if not page.store.settings["auto_up"] or only_turns or saved_guide(self.table):
            return []
        return safely_up(after_line(self.position, moves))

    def note_move(self) -> None:
        """Record that the player has just gone forward: when, with what help, and any win."""
        page = self.page
        self.table.moved(page.now)
        if page.store.settings["stock_strip"]:
            page.note_help(self.table.key)
        if self.table.game.won:
            page.store.log_table(page.now)

    def undo(self, *, held: bool = False) -> Effects:
        """Take back a step. At the start of the game, bring back the one that was left.

        A key that is held down stops short of that.
        """
        games, line, at = self.page.games, self.table.line, self.history.cursor
        if games.left and games.undo_goes_back:
            return [] if held else go_back_to(self.page, games.left, by_undo=True)
        if not line.can_undo:
            return []
        is_finish = line.finished_from is not None
        self.table.undo()
        if not at:
            said = message("say-restart-undone")
        elif is_finish:
            said = message("say-finish-undone")
        else:
            said = speech.step_told("undone", self.history, self.history.cursor, at)
        return self.page.show_change() + SAY([said])

    def redo(self) -> Effects:
        """Make an undone step again, or return to the game that one Undo too many has left."""
        games, history = self.page.games, self.history
        if games.left and games.redo_goes_back:
            return go_back_to(self.page, games.left)
        if not self.table.line.can_redo:
            return []
        start = history.cursor
        self.table.redo()
        said = message("say-restarted")
        if history.cursor:
            said = speech.step_told("redone", history, start, history.cursor)
            self.note_move()
        return self.page.show_change() + SAY([said])

    def find_hint(self) -> Effects:
        """Ask a worker for a hint, unless one has been asked for already.

        Try again gives its own next move instead, as soon as that is known.
        """
        if self.guide and self.guide.replaces_hint:
            self.guide.armed_at = self.page.now
            return ADVICE(self.guide.advice(self.history))
        return [] if self.jobs.awaits(HINT_TOPIC) else self.jobs.run(give_hint(self))

    def dismiss(self) -> Effects:
        """Put back the card that is picked up, or else put away whatever advice is up."""
        self.jobs.cancel("thinking")
        if self.picked:
            return self.pick(None)
        if self.show_chances and not (self.guide and self.guide.is_hint):
            return self.close()
        if self.guide and self.guide.is_saved and self.table.retry:
            self.table.advised(None)
            self.page.store.keep_table()
        self.guide = saved_guide(self.table)
        return self.show() if self.guide else ADVICE(only_words([]))

    def close(self) -> Effects:
        """Close Chances, if it is open. The game itself never closes."""
        if not self.show_chances:
            return []
        self.jobs.cancel("chances")
        self.show_chances = None
        return self.show()

    def choose(self, row: int) -> Effects:
        """Point out on the table one of the moves that Chances lists."""
        for moves in self.options[row:][:1]:
            self.guide = Guide(self.history, moves, steps_of(self.position, moves), self.page.now)
            return ADVICE(self.guide.advice(self.history))
        return []

    def spend(self, milliseconds: int) -> None:
        """Add to the game's time, if its clock is running."""
        self.table.spent(milliseconds)

    def cover(self) -> None:
        """Cancel the game's jobs, since their answers would be shown over the wrong table."""
        self.jobs.cancel()
        self.is_turning = False

    def forget_position(self) -> None:
        """Drop the jobs and the list of Chances, and any line that the player has left."""
        super().forget_position()
        self.options = []
        if self.guide and not self.guide.still_applies(self.history):
            self.guide = None
