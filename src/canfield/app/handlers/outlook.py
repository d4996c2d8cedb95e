"""How a game stands near its end: Finish game, and the dead end."""

from ...core.move import Move
from ...core.notation import read_moves
from ...core.rules import is_casino
from ...engine.verdicts import UNWINNABLE
from ...text.message import message
from ..bankroll import cards_paid_for, deals_again, payout
from ..coach.playback import Finishing
from ..coach.questions import together
from ..coach.thinking import Prospect
from ..coach.topics import FINISH, OUTLOOK
from ..controller import Controller
from ..games.attempt import Attempt
from ..games.deal import Deal
from ..intents import intent, play_intent
from ..protocol import (
    Outlook,
    Reply,
    WayOut,
)
from .dealing import ask_ahead, ask_grade
from .stepping import advance


@intent
def outlook(controller: Controller) -> Reply:
    """Whether to offer Finish game, or to tell of a dead end."""
    if controller.playback or controller.table.game.won:
        return {}
    table = controller.table
    return controller.questions.ask(
        OUTLOOK, table.game, lambda found: _take_outlook(controller, found), _was_offered(table)
    )


def _was_offered(table: Attempt) -> bool:
    return table.line.offer.began_by(table.history.cursor)


def _take_outlook(controller: Controller, given: Prospect) -> Reply:
    table = controller.table
    before = table.line.can_finish, table.line.offer.win
    table.offered(given["win"])
    table.learnt(Deal(most_up=given["most_up"]))
    if (table.line.can_finish, table.line.offer.win) != before:
        controller.store.keep_table()
    reply: Reply = {"outlook": _outlook_of(controller, given), "chore": True}
    return together(reply, ask_grade(controller), ask_ahead(controller))


def _dead_end(controller: Controller, most_up: int | None) -> Outlook:
    """In the casino, that is how nearly every game ends."""
    table = controller.table
    reached = (
        cards_paid_for(controller.games) if is_casino(table.game.rules) else table.game.cards_up
    )
    kind = "reached" if reached == most_up else "proved"
    most = [message("most-up", kind=kind, count=most_up)] if most_up else []
    if is_casino(table.game.rules):
        text = payout(controller.store) + most
        ways_out: list[WayOut] = ["undo", "review", "again" if deals_again(table) else "new"]
    else:
        text, ways_out = [message("dead-end")] + most, ["undo", "restart", "review", "new"]
    return {"can_finish": False, "text": text, "ways_out": ways_out}


def _outlook_of(controller: Controller, given: Prospect) -> Outlook:
    table = controller.table
    if given["dead_end"]:
        return _dead_end(controller, given["most_up"])
    if given["withdrawn"]:
        is_lost = given["withdrawn"] == UNWINNABLE
        text = [message("finish-lost") if is_lost else message("finish-undecided")]
        return {"can_finish": False, "text": text, "ways_out": ["undo", "review"]}
    return {"can_finish": table.line.can_finish, "text": [], "ways_out": []}


@play_intent
def finish(controller: Controller) -> Reply:
    def heard(given: Prospect) -> Reply:
        if given["win"]:
            controller.table.offered(given["win"])
            return _play_out(controller, read_moves(given["win"]))
        return _take_outlook(controller, given)

    table = controller.table
    return controller.questions.ask(FINISH, table.game, heard, _was_offered(table))


@play_intent
def play_out(controller: Controller) -> Reply:
    """Play out a hint's plan that is a win."""
    guide = controller.guide
    if not (guide and "play_out" in guide.actions):
        return {}
    return _play_out(controller, guide.rest(controller.table.history))


def _play_out(controller: Controller, win: list[Move]) -> Reply:
    table, start = controller.table, controller.table.history.cursor
    table.finish(win)
    controller.guide = None
    reply, speed = controller.moved(), controller.store.settings["speed"]
    if speed == "off":
        return reply
    controller.playback = Finishing(table, start, speed)
    return advance(controller, controller.playback) | {"say": [message("say-finishing")]}
