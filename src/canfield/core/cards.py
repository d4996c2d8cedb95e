"""A card is its name: a rank, then a suit, as in `TH`."""

from collections.abc import Sequence
from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[str, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = tuple([rank + suit for suit in SUITS for rank in RANKS])
# In a deal, a card that has not been seen yet.
UNSEEN = "??"

_DECK = set(DECK)
_OTHER_COLOUR = {"C": "DH", "D": "CS", "H": "CS", "S": "DH"}
_RANK_BELOW = {rank: RANKS[index - 1] for index, rank in enumerate(RANKS)}
_CARRIED = {
    card: tuple([_RANK_BELOW[card[0]] + suit for suit in _OTHER_COLOUR[card[1]]]) for card in DECK
}
_CARRIERS = {card: tuple([host for host in DECK if card in _CARRIED[host]]) for card in DECK}


def carriers_of(card: Card) -> Cards:
    """The two cards that this one can be built on."""
    return _CARRIERS[card]


def carried_by(card: Card) -> Cards:
    """The two cards that can be built on this one: a rank lower, in the other colour."""
    return _CARRIED[card]


def is_card(text: str) -> bool:
    return text in _DECK


def is_deck(cards: Sequence[str]) -> bool:
    """Whether these are the 52 cards, each once."""
    return len(cards) == 52 and set(cards) == _DECK
