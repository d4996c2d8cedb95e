"""The end of a game: offering Finish game, playing it out, and telling of a dead end."""

from typing import TypedDict

from ...core.move import DRAW, Move
from ...core.notation import read_moves
from ...engine.verdicts import UNWINNABLE
from ...text.message import message
from ..deals.graded import grade_table, look_ahead
from ..games.attempt import Attempt
from ..games.deal import Deal
from ..page.controller import Page
from ..page.effects import CHORE, SAY, Effect, Effects, Text
from ..page.intents import intent_in, play_in
from ..page.jobs import Job, Topic, ask
from ..page.playback import Playback
from .ending import Ending, dead_end
from .game_mode import GameMode, WayOut
from .view import ModeName


class EndgameAnswer(TypedDict):
    """A worker's answer on whether the game can be finished, or is at a dead end."""

    # What Finish game would play, if it is on offer.
    win: list[str]
    dead_end: bool
    # At a dead end: the deal's grade, or its verdict if no win is found. If it cannot be won, the
    # most cards that it lets go up, where that is proved.
    grade: str | None
    most_up: int | None
    # If Finish game was on offer and no win is found now, the verdict: unwinnable or unknown.
    withdrawn: str | None


class Outlook(TypedDict):
    """What the page shows of a game's end: Finish game, why that has gone, or an ending."""

    can_finish: bool
    # At a dead end.
    ending: Ending | None
    # The notice and its buttons, if the game has lost Finish game.
    text: Text
    ways_out: list[WayOut]


# Each is given whether Finish game was on offer earlier in the line.
OUTLOOK_TOPIC: Topic[[bool], EndgameAnswer] = Topic("outlook", "none")
FINISH_TOPIC: Topic[[bool], EndgameAnswer] = Topic("finish", "thinking")
OUTLOOK: Effect[Outlook] = Effect("outlook")


class Finishing(Playback):
    """Shows Finish game being played out. The game is won and saved before the first card flies."""

    name: ModeName = "finishing"

    def __init__(self, page: Page, start: int) -> None:
        """Prepare to show the moves of the game on the table that come after the first `start`."""
        history = page.table.history
        end, move_at = history.length, history.move_at
        # A whole run of turns is one step.
        between = [at for at in range(start + 1, end) if not move_at(at - 1) is move_at(at) is DRAW]
        super().__init__(page, page.table, history, [start] + between + [end])
        self.tick_ms = 35 if page.store.settings["speed"] == "fast" else 75

    def advance(self) -> Effects:
        """Show the next card going up. After the last one, close and show the game as won."""
        return super().close() if self.stop + 2 >= len(self.stops) else super().advance()

    def close(self) -> Effects:
        """Stop the finish, and put the game back to the position that is on show."""
        self.page.table.go_back_to(self.at)
        return self.page.show_change() + SAY([message("say-finish-stopped")])

    def undo(self, *, held: bool = False) -> Effects:
        """Take back the whole finish."""
        return self.page.modes[0].undo()

    def redo(self) -> Effects:
        """Stop the finish, as any other play does."""
        return self.close()

    def refuse(self, kind: str) -> Effects:
        """Stop the finish, since the player has tried to play."""
        return self.close()


@intent_in(GameMode)
def outlook(game: GameMode) -> Job:
    """Offer Finish game or tell of a dead end, if either applies. A pause in play sends this."""
    if not game.table.game.won:
        found = yield from ask(OUTLOOK_TOPIC, game.table.game, _was_offered(game.table))
        yield _show_outlook(game.page, found)


@play_in(GameMode)
def finish(game: GameMode) -> Job:
    """Press Finish game: have a worker find a short win, and play it out. With none, say why."""
    found = yield from ask(FINISH_TOPIC, game.table.game, _was_offered(game.table))
    if found["win"]:
        game.table.offered(found["win"])
        yield _play_out(game, read_moves(found["win"]))
    else:
        yield _show_outlook(game.page, found)


@play_in(GameMode)
def play_out(game: GameMode) -> Effects:
    """Play out the hint's plan, if that is a win and was offered to be played out."""
    if not (game.guide and "play_out" in game.guide.actions):
        return []
    return _play_out(game, game.guide.rest(game.history))


def _was_offered(table: Attempt) -> bool:
    """Return whether Finish game has been on offer at or before this point of the game."""
    return table.line.offer.began_by(table.history.cursor)


def _play_out(game: GameMode, win: list[Move]) -> Effects:
    """Make the winning moves and log the win. Then show them one by one, unless motion is off."""
    page, start = game.page, game.history.cursor
    game.table.finish(win)
    game.guide = None
    game.note_move()
    if page.store.settings["speed"] == "off":
        return page.show_change()
    page.store.keep_table()
    finishing = Finishing(page, start)
    page.push(finishing)
    return finishing.advance() + SAY([message("say-finishing")])


def _show_outlook(page: Page, found: EndgameAnswer) -> Effects:
    """Save and show what a worker found. With the workers now free, start their background work."""
    table = page.table
    before = table.line.can_finish, table.line.offer.win
    table.offered(found["win"])
    table.learnt(Deal(most_up=found["most_up"]))
    if (table.line.can_finish, table.line.offer.win) != before:
        page.store.keep_table()
    return OUTLOOK(_outlook_of(page, found)) + CHORE(True) + grade_table(page) + look_ahead(page)


def _outlook_of(page: Page, found: EndgameAnswer) -> Outlook:
    """Return what to show for a worker's answer: Finish game, why that has gone, or an ending."""
    ending = dead_end(page, str(found["grade"]), found["most_up"]) if found["dead_end"] else None
    if found["withdrawn"] and not ending:
        is_lost = found["withdrawn"] == UNWINNABLE
        text = [message("finish-lost") if is_lost else message("finish-undecided")]
        return {"can_finish": False, "ending": None, "text": text, "ways_out": ["undo", "review"]}
    return {"can_finish": page.table.line.can_finish, "ending": ending, "text": [], "ways_out": []}
