"""Undo, Redo and Restart."""

from ...advice.choices import first_choice
from ...core.history import History
from ...text.message import Message, message
from ..controller import Controller
from ..intents import intent, play_intent
from ..leaving import go_back_to, restarted
from ..protocol import Reply
from ..table import speech


@play_intent
def undo(controller: Controller, held: bool = False) -> Reply:
    """A key that is `held` down stops at the start of the game."""
    games, table = controller.games, controller.table
    line, at = table.line, table.history.cursor
    if games.left and games.undo_goes_back:
        return {} if held else go_back_to(controller, games.left, by_undo=True)
    if not line.can_undo:
        return {}
    is_finish = line.finished_from is not None
    table.undo()
    if not at:
        said = message("say-restart-undone")
    elif is_finish:
        said = message("say-finish-undone")
    else:
        said = _step("undone", table.history, table.history.cursor, at)
    return controller.changed() | {"say": [said]}


@play_intent
def undo_card_move(controller: Controller) -> Reply:
    """Take back the last card move, and the turns of the stock since."""
    table = controller.table
    if not controller.games.undo_goes_back:
        table.go_back_to(table.history.after_last_card_move(1))
    return undo(controller)


@play_intent
def redo(controller: Controller) -> Reply:
    games, table, history = controller.games, controller.table, controller.table.history
    if games.left and games.redo_goes_back:
        return go_back_to(controller, games.left)
    if not table.line.can_redo:
        return {}
    start = history.cursor
    table.redo()
    if not history.cursor:
        return controller.changed() | {"say": [message("say-restarted")]}
    return controller.moved() | {"say": [_step("redone", history, start, history.cursor)]}


def _step(way: str, history: History, start: int, end: int) -> Message:
    """One choice is named, with or without its turns of the stock. More are counted."""
    moves = history.moves_between(start, end)
    if first_choice(history.position_at(start), moves) != moves:
        return message("say-several", way=way, count=len(moves))
    values = speech.move_values(history.position_at(end - 1), moves[-1])
    return message("say-undone", **values) if way == "undone" else message("say-redone", **values)


@intent
def restart(controller: Controller) -> Reply:
    controller.table.restart()
    return controller.changed() | restarted(controller.table)
