"""Making moves, and taking them back."""

from ...core.cards import Card, Cards
from ...core.history import History
from ...core.move import DRAW, Move
from ...core.notation import read_move, write_move
from ...core.places import FOUNDATION, PILES
from ...core.position import Position, can_turn, moves_from
from ...text.message import Value, message
from ..controller import Controller
from ..intents import intent, play_intent
from ..leaving import go_back_to
from ..protocol import (
    Place,
    Reply,
)
from ..table import refusals, speech
from ..table.place_names import pile_named, stacks_by_place, suit_named
from .hinting import ask_hint


@play_intent
def move(controller: Controller, move: str) -> Reply:
    return _make(controller, read_move(move))


@play_intent
def draw(controller: Controller) -> Reply:
    position = controller.table.game.position
    if can_turn(position):
        return _make(controller, DRAW)
    return {"aside": refusals.why_no_turn(position)}


@play_intent
def tap(controller: Controller, card: Card) -> Reply:
    history = controller.table.history
    position = history.position
    for pointed in controller.guide.rest(history)[:1] if controller.guide else ():
        if pointed.card == card:
            return _make(controller, pointed)
    careful = controller.store.settings["careful_taps"]
    chosen, rider = controller.taps.move_for(position, card, careful)
    reply = _make(controller, chosen) if chosen else _stuck(position, (card,))
    if rider:
        kept = message("kept-down", card=card, other=rider)
        return reply | {"aside": kept} if chosen else {"shake": card, "aside": kept}
    return reply


@play_intent
def misdrop(controller: Controller, card: Card, place: Place) -> Reply:
    """A card was dropped on a pile or foundation that does not take it."""
    position, pile = controller.table.game.position, pile_named(place)
    if pile:
        return {"aside": refusals.why_not_on(position, card, pile)}
    return {"aside": refusals.why_not_up(position, card)}


@play_intent
def activate(controller: Controller, place: Place) -> Reply:
    """A place was chosen by keyboard or screen reader: make its move, or list them."""
    position = controller.table.game.position
    if suit_named(place):
        return {"notice": speech.foundations_text(position)}
    stack = stacks_by_place(position)[place]
    # One space is as good as another.
    spaces = [pile for pile in PILES if not position.piles[pile.index]]
    moves = [m for m in moves_from(position) if m.card in stack and m.to not in spaces[1:]]
    if len(moves) == 1:
        return _make(controller, moves[0])
    if not stack:
        return {"say": [message("say-empty-place")]}
    if not moves:
        return _stuck(position, stack if pile_named(place) else stack[-1:])
    ranks = sorted([(m.to is not FOUNDATION, m.to in spaces, at) for at, m in enumerate(moves)])
    return {
        "choices": [
            {"move": write_move(m), "label": message("move", **speech.move_values(position, m))}
            for m in [moves[at] for _, _, at in ranks]
        ]
    }


@intent
def foundations(controller: Controller) -> Reply:
    return {"notice": speech.foundations_text(controller.table.game.position)}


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
    table.redo()
    if not history.cursor:
        return controller.changed() | {"say": [message("say-restarted")]}
    said = message("say-redone", **_last_of(history, history.cursor))
    return controller.moved() | {"say": [said]}


def _last_of(history: History, moves: int) -> dict[str, Value]:
    return speech.move_values(history.position_at(moves - 1), history.move_at(moves - 1))


@intent
def restart(controller: Controller) -> Reply:
    controller.table.restart()
    return controller.changed() | {"say": [message("say-restarted")]}


def _make(controller: Controller, made: Move) -> Reply:
    table = controller.table
    before = table.game.position
    table.make([made])
    reply = controller.moved() | {"say": speech.announcement(before, made, table.game.position)}
    # A turn nearer to its card, a hint may have more or less to say.
    return reply | ask_hint(controller) if controller.guide and controller.guide.is_hint else reply


def _stuck(position: Position, cards: Cards) -> Reply:
    """A shake is enough, unless a rule option is what stands in the way."""
    for card in cards:
        reason = refusals.why_no_move(position, card)
        if reason:
            return {"shake": cards[-1], "aside": reason}
    return {"shake": cards[-1], "say": [message("say-no-move", card=cards[-1])]}
