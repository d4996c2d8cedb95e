"""A card is its name: a rank, then a suit, as in `TH`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Card = str
    Cards = tuple[str, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = tuple([rank + suit for suit in SUITS for rank in RANKS])
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_OTHER_COLOUR = {"C": "DH", "D": "CS", "H": "CS", "S": "DH"}
_RANK_BELOW = {rank: RANKS[index - 1] for index, rank in enumerate(RANKS)}


def carried_by(card: Card) -> tuple[Card, Card]:
    """The two cards that can be built on this one: a rank lower, in the other colour."""
    rank, suits = _RANK_BELOW[card[0]], _OTHER_COLOUR[card[1]]
    return rank + suits[0], rank + suits[1]


def rank_name(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def shown(card: Card) -> str:
    """The card as people write it: 10♥."""
    return ("10" if card[0] == "T" else card[0]) + SUIT_SYMBOLS[card[1]]


def spoken(card: Card) -> str:
    """The card as people say it: Queen of hearts."""
    return f"{rank_name(card[0])} of {SUIT_NAMES[card[1]]}"


def counted(count: int, noun: str, plural: str = "s") -> str:
    return f"{count:,} {noun}{'' if count == 1 else plural}"
