"""How a game stands near its end: Finish game, and the dead end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.message import message
from ...core.notation import read_move
from ..playback.playback import Finishing
from .grades import ask_ahead, ask_grade
from .playback import advance

if TYPE_CHECKING:
    from ...core.move import Move
    from ..controller import Controller
    from ..games.attempt import Attempt
    from ..protocol import Answer, Outlook, Plain, Reply, WayOut


def outlook(controller: Controller, intent: Plain) -> Reply:
    """Whether to offer Finish game, or to tell of a dead end."""
    if controller.playback or controller.table.game.won:
        return {}
    question = controller.advice.ask_about(
        "outlook", controller.table.game, lambda given: _take_outlook(controller, given)
    )
    question["offered"] = _was_offered(controller.table)
    return {"questions": [question]}


def _was_offered(table: Attempt) -> bool:
    return table.line.offer.began_by(table.history.cursor)


def _take_outlook(controller: Controller, given: Answer) -> Reply:
    table = controller.table
    before = table.line.can_finish, table.line.offer.finish
    table.offered(given["moves"])
    if (table.line.can_finish, table.line.offer.finish) != before:
        controller.store.keep_table()
    return {
        "outlook": _outlook_of(table, given),
        "chore": True,
        "questions": ask_grade(controller) + ask_ahead(controller),
    }


def _outlook_of(table: Attempt, given: Answer) -> Outlook:
    if given.get("dead_end"):
        back: list[WayOut] = ["undo", "restart"] if table.history.cursor else []
        ways_out: list[WayOut] = back + ["review", "new"]
        return {"can_finish": False, "text": [message("dead-end")], "ways_out": ways_out}
    if given.get("lost"):
        return {
            "can_finish": False,
            "text": [message("finish-lost")],
            "ways_out": ["undo", "review"],
        }
    return {"can_finish": table.line.can_finish, "text": [], "ways_out": []}


def finish(controller: Controller, intent: Plain) -> Reply:
    def heard(given: Answer) -> Reply:
        if given["moves"]:
            controller.table.offered(given["moves"])
            return _play_out(controller, [read_move(text) for text in given["moves"]])
        return _take_outlook(controller, given)

    question = controller.advice.ask_about("finish", controller.table.game, heard)
    question["offered"] = _was_offered(controller.table)
    return {"questions": [question]}


def play_out(controller: Controller, intent: Plain) -> Reply:
    """A hint's plan that is a win."""
    guide = controller.guide
    if not (guide and "play_out" in guide.actions):
        return {}
    return _play_out(controller, guide.rest(controller.table.history))


def _play_out(controller: Controller, win: list[Move]) -> Reply:
    table, start = controller.table, controller.table.history.cursor
    table.finish(win)
    controller.guide = None
    controller.moved()
    controller.playback = Finishing(table, start)
    return advance(controller, controller.playback) | {"say": [message("say-finishing")]}
