"""Making moves, and taking them back."""

from ...core.cards import Cards
from ...core.history import History
from ...core.move import DRAW, Move
from ...core.notation import read_move, write_move
from ...core.places import FOUNDATION, PILES
from ...core.position import Position, can_turn, moves_from
from ...text.message import Value, message
from ..controller import Controller
from ..leaving import go_back_to
from ..protocol import Activate, MakeMove, Misdrop, Plain, Reply, Tap
from ..table import refusals, speech
from ..table.places import pile_named, stacks_by_place, suit_named
from .hinting import ask_hint


def move(controller: Controller, intent: MakeMove) -> Reply:
    return _make(controller, read_move(intent["move"]))


def draw(controller: Controller, intent: Plain) -> Reply:
    position = controller.table.game.position
    if can_turn(position):
        return _make(controller, DRAW)
    return {"aside": refusals.why_no_turn(position)}


def tap(controller: Controller, intent: Tap) -> Reply:
    history, card = controller.table.history, intent["card"]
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


def misdrop(controller: Controller, intent: Misdrop) -> Reply:
    """A card was dropped on a pile or foundation that does not take it."""
    position, card = controller.table.game.position, intent["card"]
    pile = pile_named(intent["place"])
    if pile:
        return {"aside": refusals.why_not_on(position, card, pile)}
    return {"aside": refusals.why_not_up(position, card)}


def activate(controller: Controller, intent: Activate) -> Reply:
    """A place was chosen by keyboard or screen reader: make its move, or list them."""
    position, place = controller.table.game.position, intent["place"]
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


def foundations(controller: Controller, intent: Plain) -> Reply:
    return {"notice": speech.foundations_text(controller.table.game.position)}


def undo(controller: Controller, intent: Plain) -> Reply:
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


def undo_card_move(controller: Controller, intent: Plain) -> Reply:
    """Take back the last card move, and the turns of the stock since."""
    table = controller.table
    if not controller.games.undoes_leaving:
        table.go_back_to(table.history.after_last_card_move(1))
    return undo(controller, intent)


def redo(controller: Controller, intent: Plain) -> Reply:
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


def restart(controller: Controller, intent: Plain) -> Reply:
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
