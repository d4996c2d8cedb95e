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


def is_card(text: str) -> bool:
    return text in _DECK


def is_deck(cards: Sequence[str]) -> bool:
    """Whether these are the 52 cards, each once."""
    return len(cards) == 52 and set(cards) == _DECK
