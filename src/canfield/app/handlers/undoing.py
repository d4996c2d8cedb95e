"""Undo, Redo and Restart."""

from ...core.history import History
from ...text.message import Value, message
from ..controller import Controller
from ..intents import intent, play_intent
from ..leaving import go_back_to
from ..protocol import Reply
from ..table import speech


@play_intent
def undo(controller: Controller) -> Reply:
    games, table = controller.games, controller.table
    line, at = table.line, table.history.cursor
    if games.undoes_leaving:
        return go_back_to(controller, games.just_left()[-1])
    if not line.can_undo:
        return {}
    if not at:
        said = message("say-restart-undone")
    elif line.finished_from is not None:
        said = message("say-finish-undone")
    else:
        said = message("say-undone", **_last_of(table.history, at))
    table.undo()
    return controller.changed() | {"say": [said]}


@play_intent
def undo_card_move(controller: Controller) -> Reply:
    """Take back the last card move, and the turns of the stock since."""
    table = controller.table
    if not controller.games.undoes_leaving:
        table.go_back_to(table.history.after_last_card_move(1))
    return undo(controller)


@play_intent
def redo(controller: Controller) -> Reply:
    table, history = controller.table, controller.table.history
    if not table.line.can_redo:
        return {}
    start = history.cursor
    table.redo()
    if not history.cursor:
        return controller.changed() | {"say": [message("say-restarted")]}
    said = message("say-redone", **_last_of(history, history.cursor))
    return controller.moved(start) | {"say": [said]}


def _last_of(history: History, moves: int) -> dict[str, Value]:
    return speech.move_values(history.position_at(moves - 1), history.move_at(moves - 1))


@intent
def restart(controller: Controller) -> Reply:
    controller.table.restart()
    return controller.changed() | {"say": [message("say-restarted")]}
