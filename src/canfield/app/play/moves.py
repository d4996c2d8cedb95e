"""Moving cards: by a drag, a tap or a key, or all that can go up at once."""

from typing import TypedDict

from ...advice import going_up
from ...core.cards import Card, Cards
from ...core.move import Move
from ...core.notation import read_move, write_move
from ...core.places import FOUNDATION
from ...core.position import Position, moves_from, spaces_in
from ...text.message import Message, message
from ..page.controller import Mode, Page
from ..page.effects import ASIDE, NOTICE, SAY, Effect, Effects
from ..page.intents import intent, play_in
from . import refusals, speech
from .game_mode import GameMode
from .places import PlaceName, pile_named, stacks_by_place, suit_named, target_of


class Choice(TypedDict):
    """One entry in a menu of moves: the move in notation, and the words for it."""

    move: str
    label: Message


# The moves from a place that has several, for the player to choose among.
CHOICES_OF_MOVE: Effect[list[Choice]] = Effect("choices")
# A card that was tapped but stays where it is.
SHAKE: Effect[Card] = Effect("shake")


@play_in(Mode)
def move(mode: Mode, move: str) -> Effects:
    """Make one move, given in notation. An illegal one is an error."""
    return mode.move([read_move(move)])


@play_in(GameMode)
def all_up(game: GameMode) -> Effects:
    """Send up every card that can go, as one step, or say that none can."""
    moves = going_up.all_up(game.position)
    return game.move(moves) if moves else ASIDE(message("refused-none-up"))


@play_in(Mode)
def tap(mode: Mode, card: Card | None = None, place: PlaceName | None = None) -> Effects:
    """Move the card that was tapped, or pick it up, or put down the one that is picked up.

    A tap on a place with no card has only `place`, and a tap on the felt has neither.
    """
    if mode.picked:
        return _put_down(mode, mode.picked, card, place)
    if not card:
        return []
    is_players_choice = not mode.taps_choose and _moves_of(mode.position, card)[1:]
    if is_players_choice or mode.page.store.settings["pick_up"]:
        return _pick_up(mode, card)
    return _send(mode, card)


def _send(mode: Mode, card: Card) -> Effects:
    """Move a tapped card: where a hint points, or else to its best place. With none, it shakes."""
    position = mode.position
    for pointed in mode.guide.rest(mode.history)[:1] if mode.guide else ():
        if pointed.card == card:
            return mode.move([pointed])
    careful = mode.page.store.settings["careful_taps"] and mode.taps_choose
    chosen, needing = mode.taps.move_for(position, card, careful)
    if needing:
        effects = mode.move([chosen]) if chosen else SHAKE(card)
        return effects + ASIDE(message("kept-down", card=card, other=needing))
    return mode.move([chosen]) if chosen else _no_move(position, (card,))


def _pick_up(mode: Mode, card: Card) -> Effects:
    """Lift a card for a second tap to put down, or shake it if it has no move."""
    if not _moves_of(mode.position, card):
        return _no_move(mode.position, (card,))
    return mode.pick(card) + SAY([message("say-picked", card=card)])


def _put_down(mode: Mode, held: Card, card: Card | None, place: PlaceName | None) -> Effects:
    """Move the card that is held to the place that was tapped, or else put it back.

    Any foundation will do for the right one. A tap on another card that can move picks that up.
    """
    position = mode.position
    for way in _moves_of(position, held):
        if place and (target_of(way) == place or (way.to is FOUNDATION and suit_named(place))):
            return mode.move([way])
    if card and card != held and _moves_of(position, card):
        return _pick_up(mode, card)
    is_home = not place or held in stacks_by_place(position)[place]
    if place and not is_home and (pile_named(place) or suit_named(place)):
        return mode.pick(None) + misdrop(mode, held, place)
    return mode.pick(None)


def _moves_of(position: Position, card: Card) -> list[Move]:
    """Return the legal moves of one card."""
    return [move for move in moves_from(position) if move.card == card]


@play_in(Mode)
def misdrop(mode: Mode, card: Card, place: PlaceName) -> Effects:
    """Say why a card was not taken where it was dropped, or why it stays on its foundation."""
    if any([card in foundation for foundation in mode.position.foundations]):
        return ASIDE(message("refused-back-down"))
    pile = pile_named(place)
    if pile:
        return ASIDE(refusals.why_not_on(mode.position, card, pile))
    return ASIDE(refusals.why_not_up(mode.position, card))


@play_in(Mode)
def activate(mode: Mode, place: PlaceName) -> Effects:
    """Play from a place that was chosen by keyboard or screen reader, or list its several moves.

    A foundation tells what the foundations need instead.
    """
    position = mode.position
    if suit_named(place):
        return NOTICE(speech.foundations_text(position))
    stack = stacks_by_place(position).get(place, ())
    # One space is as good as another.
    spaces = spaces_in(position)
    moves = [m for m in moves_from(position) if m.card in stack and m.to not in spaces[1:]]
    if len(moves) == 1:
        return mode.move(moves)
    if not stack:
        return SAY([message("say-empty-place")])
    if not moves:
        return _no_move(position, stack if pile_named(place) else stack[-1:])
    ranks = sorted([(m.to is not FOUNDATION, m.to in spaces, at) for at, m in enumerate(moves)])
    return CHOICES_OF_MOVE(
        [
            {"move": write_move(m), "label": message("move", **speech.move_values(position, m))}
            for m in [moves[at] for _, _, at in ranks]
        ]
    )


@intent
def foundations(page: Page) -> Effects:
    """Show a notice with the base rank, and the card that each foundation needs."""
    return NOTICE(speech.foundations_text(page.mode.position))


def _no_move(position: Position, cards: Cards) -> Effects:
    """Shake the last of these cards, and give the reason if a rule option is what stops one."""
    for card in cards:
        reason = refusals.why_no_move(position, card)
        if reason:
            return SHAKE(cards[-1]) + ASIDE(reason)
    return SHAKE(cards[-1]) + SAY([message("say-no-move", card=cards[-1])])
