"""Separates what the player has seen from what is hidden, so that advice never peeks."""

from .cards import DECK, UNSEEN, Card
from .history import History
from .move import Move
from .position import Position, after, face_down_in, heights_of, position_with, talon_of


def unseen_stock(position: Position) -> int:
    """Return how many cards of the stock the player has not seen yet.

    The player sees every card that is turned, so this is 0 after the first pass.
    """
    talon, turned = talon_of(position)
    return len(talon) - turned if position.current_pass == 1 else 0


def hidden_in(position: Position) -> tuple[int, int]:
    """Return how many cards are unseen, as (number in the reserve, number in the stock)."""
    return face_down_in(position), unseen_stock(position)


def unknowns(position: Position) -> int:
    """Return how many cards the player cannot place, in the reserve and the stock together.

    A single unseen card is known by elimination, so the count is then 0.
    """
    unseen = face_down_in(position) + unseen_stock(position)
    return unseen if unseen > 1 else 0


def unseen_cards(position: Position) -> list[Card]:
    """Return the cards that the player has not seen, sorted by name to hide where they lie.

    Where the deal has `??` for some cards, those are worked out as the cards that appear nowhere
    else.
    """
    talon = talon_of(position)[0]
    hidden = (
        position.reserve[: face_down_in(position)] + talon[len(talon) - unseen_stock(position) :]
    )
    if UNSEEN not in hidden:
        return sorted(hidden)
    stacks = (position.reserve, talon) + position.piles + position.foundations
    named = {card for stack in stacks for card in stack}
    return sorted([card for card in DECK if card in hidden or card not in named])


def disguised(position: Position) -> Position:
    """Return a copy of the position in which the unseen cards are laid out in order of name.

    All positions that look the same to the player give the same copy, so advice that is worked out
    from it cannot peek.
    """
    cards, in_reserve = tuple(unseen_cards(position)), face_down_in(position)
    talon, turned = talon_of(position)
    return position_with(
        position.rules,
        position.base_rank,
        cards[:in_reserve] + position.reserve[in_reserve:],
        position.piles,
        heights_of(position),
        talon[: len(talon) - unseen_stock(position)] + cards[in_reserve:],
        turned,
        position.current_pass,
    )


def as_far_as_seen(position: Position, line: list[Move]) -> list[Move]:
    """Return the line cut off after the first move that brings a card to light, if any does."""
    hidden = unknowns(position)
    for at, move in enumerate(line if hidden else []):
        position = after(position, move)
        if unknowns(position) != hidden:
            return line[: at + 1]
    return line


def last_reveal(history: History) -> int:
    """Return how many moves had been made when a card last came to light, or 0 if none has."""
    now = unknowns(history.position)
    low, high = 0, history.cursor
    while low < high:
        middle = (low + high) // 2
        if unknowns(history.position_at(middle)) == now:
            high = middle
        else:
            low = middle + 1
    return low
