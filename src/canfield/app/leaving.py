"""Putting another game on the table, and what that does to the one that is there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.message import message
from ..core.notation import cards_up_after
from . import speech
from .names import title_of
from .storage.results import final_line

if TYPE_CHECKING:
    from ..core.message import Message
    from .controller import Controller
    from .protocol import Reply, Text
    from .storage.attempt import Attempt
    from .storage.open_games import OpenGames


def offer(
    controller: Controller, attempt: Attempt, what: Message, confirmed: bool, at: int = 0
) -> Reply:
    """Put a game on the table after `at` moves, but ask first if that puts away one in progress."""
    games = controller.games
    leaves = attempt is not games.table
    if leaves and games.table.in_progress and not confirmed and not _waiting(games, attempt):
        return {"offer": [what]}
    attempt.history.seek(at)
    attempt.finished_from = None
    return leave_for(controller, attempt) if leaves else controller.changed()


def leave_for(controller: Controller, attempt: Attempt) -> Reply:
    games = controller.games
    if games.left and games.left.key == attempt.key and cards_up_after(attempt.line) == 52:
        # Going over a win that Finish game was left to make is practice, so the win stands.
        controller.store.fix_left()
    left, waiting = games.left, _waiting(games, attempt)
    for copy in games.copies(attempt.key):
        copy.name_as(attempt)
    if left and left.key == attempt.key and left.in_progress:
        if attempt.begun:
            left.history.seek(0)
            left.branch(attempt.history.written, attempt.history.cursor)
        return take_back(controller)
    if waiting:
        return switch_to(controller, waiting)
    games.leave_for(attempt, controller.now)
    say = [message("say-dealt", title=title_of(attempt))]
    return controller.seated() | {
        "dealt": True,
        "say": say + speech.foundations_text(attempt.game.position),
    }


def take_back(controller: Controller) -> Reply:
    controller.games.take_back()
    return controller.seated() | {"say": [message("say-back", title=title_of(controller.table))]}


def switch_to(controller: Controller, waiting: Attempt) -> Reply:
    controller.games.switch_to(waiting)
    controller.store.keep_games()
    return controller.seated() | {"say": [message("say-back", title=title_of(waiting))]}


def cost_of_leaving(games: OpenGames) -> Text:
    if not games.table.counts:
        return [message("leaving-put-away")]
    copies = games.with_copies(games.table)
    won = any([cards_up_after(final_line(copy)) == 52 for copy in copies])
    cost = [message("leaving-won") if won else message("leaving-lost")]
    if copies[1:]:
        cost.append(message("leaving-copy"))
    return cost + [message("leaving-undo")]


def _waiting(games: OpenGames, attempt: Attempt) -> Attempt | None:
    """The unfinished game that asking for this deal goes back to."""
    copies = [copy for copy in games.waiting if copy.key == attempt.key]
    return copies[0] if copies and not attempt.begun else None
