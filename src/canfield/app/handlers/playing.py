"""Moving cards: by a drag, a tap or a key, or all that can go up at once."""

from ...advice import going_up
from ...core.cards import Card, Cards
from ...core.move import Move
from ...core.notation import read_move, write_move
from ...core.places import FOUNDATION
from ...core.position import Position, moves_from, spaces_in
from ...text.message import message
from ..controller import Controller
from ..intents import card_intent, intent, play_intent
from ..protocol import Place, Reply
from ..table import refusals, speech
from ..table.place_names import pile_named, stacks_by_place, suit_named, target_of
from .making import make


@card_intent
def move(controller: Controller, move: str) -> Reply:
    return make(controller, [read_move(move)])


@play_intent
def all_up(controller: Controller) -> Reply:
    moves = going_up.all_up(controller.position)
    return controller.play(moves) if moves else {"aside": message("refused-none-up")}


@card_intent
def tap(controller: Controller, card: Card | None = None, place: Place | None = None) -> Reply:
    """On a card, on a place with none, or on the felt."""
    if controller.picked:
        return _put_down(controller, controller.picked, card, place)
    if not card:
        return {}
    # In a puzzle, which way a card goes is the player's to choose.
    is_open = controller.exercise and _moves_of(controller.position, card)[1:]
    picks_up = is_open or controller.store.settings["pick_up"]
    return (_pick_up if picks_up else _send)(controller, card)


def _send(controller: Controller, card: Card) -> Reply:
    position, guide = controller.position, controller.guide
    for pointed in guide.rest(controller.table.history)[:1] if guide else ():
        if pointed.card == card:
            return make(controller, [pointed])
    careful = controller.store.settings["careful_taps"] and not controller.exercise
    chosen, rider = controller.taps.move_for(position, card, careful)
    reply = make(controller, [chosen]) if chosen else _stuck(position, (card,))
    if rider:
        kept = message("kept-down", card=card, other=rider)
        return reply | {"aside": kept} if chosen else {"shake": card, "aside": kept}
    return reply


def _pick_up(controller: Controller, card: Card) -> Reply:
    position = controller.position
    if not _moves_of(position, card):
        return _stuck(position, (card,))
    return controller.pick(card) | {"say": [message("say-picked", card=card)]}


def _put_down(controller: Controller, held: Card, card: Card | None, place: Place | None) -> Reply:
    """Any foundation will do for the right one. Elsewhere, a card that can move takes its turn."""
    position = controller.position
    for way in _moves_of(position, held):
        if place and (target_of(way) == place or (way.to is FOUNDATION and suit_named(place))):
            return make(controller, [way])
    if card and card != held and _moves_of(position, card):
        return _pick_up(controller, card)
    is_home = not place or held in stacks_by_place(position)[place]
    if place and not is_home and (pile_named(place) or suit_named(place)):
        return controller.pick(None) | misdrop(controller, held, place)
    return controller.pick(None)


def _moves_of(position: Position, card: Card) -> list[Move]:
    return [move for move in moves_from(position) if move.card == card]


@card_intent
def misdrop(controller: Controller, card: Card, place: Place) -> Reply:
    """A card was dropped on a pile or foundation that does not take it."""
    position, pile = controller.position, pile_named(place)
    if pile:
        return {"aside": refusals.why_not_on(position, card, pile)}
    return {"aside": refusals.why_not_up(position, card)}


@card_intent
def activate(controller: Controller, place: Place) -> Reply:
    """A place was chosen by keyboard or screen reader: make its move, or list them."""
    position = controller.position
    if suit_named(place):
        return {"notice": speech.foundations_text(position)}
    stack = stacks_by_place(position).get(place, ())
    # One space is as good as another.
    spaces = spaces_in(position)
    moves = [m for m in moves_from(position) if m.card in stack and m.to not in spaces[1:]]
    if len(moves) == 1:
        return make(controller, [moves[0]])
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
    return {"notice": speech.foundations_text(controller.position)}


def _stuck(position: Position, cards: Cards) -> Reply:
    """A shake is enough, unless a rule option is what stands in the way."""
    for card in cards:
        reason = refusals.why_no_move(position, card)
        if reason:
            return {"shake": cards[-1], "aside": reason}
    return {"shake": cards[-1], "say": [message("say-no-move", card=cards[-1])]}
