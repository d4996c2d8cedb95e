"""Try again: points out the review's better line, and then keeps the player on a winning line.

The line is saved with the game. Whenever the player leaves it, a worker looks for a new win from
there, seeing every card. If there is none, the caption says so until the move is taken back.
"""

from typing import TypedDict

from ...core.history import History
from ...core.notation import write_moves
from ...engine.verdicts import UNWINNABLE, WINNABLE
from ...text.message import message
from ..games.line import Retry
from ..hints.guide import ADVICE, Advice, Guide, about_next_move, only_words
from ..page.controller import Mode
from ..page.jobs import Job, Topic, ask
from ..play.places import arrow_for


class WayToWin(TypedDict):
    """A worker's verdict on a position and, if it can be won, a whole win from there."""

    verdict: str
    line: list[str]


# Given a number of the game's moves, and the moves that a win from there should begin with if it
# can.
WIN_TOPIC: Topic[[int, list[str]], WayToWin] = Topic("win", "none")


class SecondTry(Guide):
    """The guide for Try again. Past the better line, it points only when Hint is pressed."""

    is_saved = replaces_hint = True

    def __init__(self, history: History, retry: Retry) -> None:
        super().__init__(history, retry.rest(history), [], None)
        self._retry = retry
        # What the worker has found of this position, if that is worth a word.
        self.news: str | None = None

    def advice(self, history: History) -> Advice:
        """Return how the try stands, and the next move if that is to be pointed out."""
        rest, is_asked = self.rest(history), self.armed_at is not None
        rest = rest if is_asked or history.cursor < self._retry.until else []
        text = [message("retry-news", news=self.news)] if self.news else []
        text += [about_next_move(message("retry-next"), history, rest)] if rest else []
        return {
            "text": text or [message("retry-watching")],
            "arrows": [arrow_for(history.position, rest, "keeps")] if rest else [],
            "actions": ["dismiss"],
            "armed": bool(rest) and is_asked,
        }


def keep_winning(game: Mode) -> Job:
    """Find a win from the position on show, unless the player is on one, and say if there is none.

    Where the game was lost before Try again, the advice ends with the review's better line.
    """
    table, history = game.page.table, game.history
    retry, at = table.retry, history.cursor
    rest = write_moves(retry.rest(history)) if retry else []
    if not retry or (rest and retry.wins(history)):
        return
    found = yield from ask(WIN_TOPIC, table.game, at, rest)
    news = "lost" if found["verdict"] == UNWINNABLE else "unknown"
    if found["verdict"] == WINNABLE:
        is_kept = found["line"][: len(rest)] == rest
        until = at + len(rest) if is_kept else at + 1
        table.advised(Retry(table.game.moves + found["line"], until))
        news = "" if is_kept else "other-way"
    elif not retry.wins(history):
        table.advised(retry if rest else None)
        news = "was-lost" if news == "lost" else ""
    game.page.store.keep_table()
    armed_at = game.guide.armed_at if game.guide else None
    guide = game.guide = SecondTry(history, table.retry) if table.retry else None
    if guide:
        guide.armed_at, guide.news = armed_at, news
    yield ADVICE(guide.advice(history) if guide else only_words([]))
