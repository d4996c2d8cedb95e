"""The intents that need thought. Each becomes a question, which a worker answers later."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.message import message
from ...core.move import DRAW
from ...core.notation import read_move
from ..places import mark_for
from ..playback import Finishing, Review
from ..storage.results import replayed, shown_result
from .playback import advance

if TYPE_CHECKING:
    from .. import protocol
    from ..controller import Controller
    from ..protocol import Answer, Answered, NeverMind, Plain, Reply, WayOut
    from ..storage.attempt import Attempt


def answer(controller: Controller, intent: Answered) -> Reply:
    hear, given = (
        controller.advice.listener_for(intent["topic"], intent["id"]),
        intent.get("answer"),
    )
    if not hear:
        return {}
    if given:
        return hear(given)
    # Nobody asked for the outlook, so nobody is told that it failed.
    return {} if intent["topic"] == "outlook" else {"error": [message("solver-failed")]}


def never_mind(controller: Controller, intent: NeverMind) -> Reply:
    controller.advice.forget(intent["topic"])
    return {}


def outlook(controller: Controller, intent: Plain) -> Reply:
    """Whether to offer Finish game, or to tell of a dead end."""
    table = controller.table

    def heard(given: Answer) -> Reply:
        back: list[WayOut] = ["undo", "restart"] if table.history.cursor else []
        ways_out: list[WayOut] = back + ["review", "new"] if given["dead_end"] else []
        return {"outlook": {"can_finish": given["can_finish"], "ways_out": ways_out}}

    if controller.playback or table.game.won:
        return {}
    if _rest_of_finish(table):
        return heard({"can_finish": True, "dead_end": False})
    return controller.advice.ask_about("outlook", table.game, heard)


def hint(controller: Controller, intent: Plain) -> Reply:
    def heard(given: Answer) -> Reply:
        _note_help(controller, controller.table.key)
        plan = [read_move(text) for text in given["moves"]]
        marks = [mark_for(move, "hint") for move in plan[:1]]
        leads_on = len(plan) > 1 and plan[0] is DRAW
        return {"advice": {"text": given["reason"], "marks": marks, "leads_on": leads_on}}

    return controller.advice.ask_about("hint", controller.table.game, heard)


def verdict(controller: Controller, intent: Plain) -> Reply:
    def heard(given: Answer) -> Reply:
        _note_help(controller, controller.table.key)
        spoilt = given["verdict"] == "unwinnable" and controller.table.history.cursor
        text = [message("verdict", verdict=given["verdict"])]
        return {"verdict": {"text": text, "ways_out": ["undo", "review"] if spoilt else []}}

    return controller.advice.ask_about("verdict", controller.table.game, heard)


def finish(controller: Controller, intent: Plain) -> Reply:
    table = controller.table

    def heard(given: Answer) -> Reply:
        if not given["moves"]:
            return {}
        start = table.history.cursor
        table.branch(given["moves"], start + len(given["moves"]))
        table.finished_from = start
        controller.moved()
        controller.playback = Finishing(table, start)
        return advance(controller, controller.playback) | {"say": [message("say-finishing")]}

    rest = _rest_of_finish(table)
    return (
        heard({"moves": rest}) if rest else controller.advice.ask_about("finish", table.game, heard)
    )


def _rest_of_finish(table: Attempt) -> list[str]:
    """A finish that was stopped can go on, though its short way has left the routine behind."""
    return [] if table.finished_from is None else table.history.written[table.history.cursor :]


def review(controller: Controller, intent: protocol.Review) -> Reply:

    entry = intent.get("entry")
    attempt = replayed(shown_result(controller.games, entry)) if entry else controller.table

    def heard(given: Answer) -> Reply:
        _note_help(controller, attempt.key)
        controller.advice.forget()
        controller.playback = Review(attempt, given["start"], given["moves"])
        return controller.shown() | {"advice": given["advice"]}

    if attempt.game.won:
        return {"error": [message("review-of-a-win")]}
    return controller.advice.ask_about("review", attempt.game, heard)


def _note_help(controller: Controller, key: str) -> None:
    for attempt in controller.games.copies(key):
        if not attempt.helped and not attempt.fixed:
            attempt.helped = True
            controller.store.keep_games()
