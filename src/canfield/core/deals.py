"""Deals: by number, and read from text as people type them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import DECK, RANKS
from .errors import NotationError, quoted
from .shuffle import Shuffler

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .cards import Card, Cards

# The largest whole number that survives JSON in every language.
LAST_DEAL = (1 << 53) - 1

_DECK = set(DECK)
_RANK_STARTS = set(RANKS + "1")
_SUIT_MARKS = {"C": "C♣♧", "D": "D♦♢", "H": "H♥♡", "S": "S♠♤"}
_SEPARATORS = "\t,;|\"'[]\u00a0\u2009\u202f\u3000"
# Emoji selectors, byte-order marks and zero-width spaces come along with pasted text.
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b"


def numbered_deal(number: int) -> Cards:
    return tuple(Shuffler(checked_number(number)).shuffled(DECK))


def checked_number(number: object) -> int:
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise NotationError(
            f"a deal number is a whole number from 1 to {LAST_DEAL}, not {quoted(number)}"
        )
    return number


def read_number(text: str) -> int:
    digits = text.strip()
    plain = 0 < len(digits) <= 20 and not digits.strip("0123456789")
    return checked_number(int(digits) if plain else text)


def read_deal(text: str) -> Cards:
    """The 52 cards that the text names."""
    words = text.split()
    if len(words) == 52 and set(words) == _DECK:
        return tuple(words)
    return checked_deal(read_cards(text))


def checked_deal(cards: Sequence[Card]) -> Cards:
    present = set(cards)
    if len(cards) == 52 and present == _DECK:
        return tuple(cards)
    faults = [] if len(cards) == 52 else [f"a deal has 52 cards, not {len(cards)}"]
    counts = [(card, cards.count(card)) for card in DECK]
    repeats = [
        f"{card} appears " + ("twice" if count == 2 else f"{count} times")
        for card, count in counts
        if count > 1
    ]
    missing = [card for card in DECK if card not in present]
    if len(repeats) <= 6:
        faults += repeats
    if 0 < len(missing) <= 8:
        faults.append(", ".join(missing) + (" is" if len(missing) == 1 else " are") + " missing")
    raise NotationError("; ".join(faults) or f"{len(missing)} cards are missing; others repeat")


def read_cards(text: str) -> list[Card]:
    reader = CardReader()
    for line in text.replace("\r", "\n").split("\n"):
        reader.feed(line)
    return reader.finish()


class CardReader:
    """Reads cards in any letter case, with 10 or T, and with letters or symbols for suits."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        # A rank that awaits its suit, which a hard wrap may have put on the next line.
        self.rank = ""

    def feed(self, line: str) -> None:
        for letter in line.partition("#")[0].strip():
            rank = self.rank
            if letter in _INVISIBLE or (letter == " " and rank != "1"):
                continue
            if rank == "1" and letter == "0":
                self.rank = "T"
            elif rank not in ("", "1") and _suit(letter):
                self.cards.append(rank + _suit(letter))
                self.rank = ""
            elif not rank and letter.upper() in _RANK_STARTS:
                self.rank = letter.upper()
            elif rank or letter not in _SEPARATORS:
                raise _not_a_card(rank + letter, self.cards)

    def finish(self) -> list[Card]:
        if self.rank:
            raise _not_a_card(self.rank, self.cards)
        return self.cards


def _suit(letter: str) -> str:
    for suit, marks in _SUIT_MARKS.items():
        if letter.upper() in marks:
            return suit
    return ""


def _not_a_card(text: str, before: list[Card]) -> NotationError:
    where = f" (after {before[-1]})" if before else ""
    if text[0] == "1":
        advice = "write A for an Ace, and 10 or T for a ten"
    else:
        advice = "write a rank (A, 2 to 10, J, Q, K), then a suit (C, D, H, S)"
    return NotationError(f"{quoted(text.strip())}{where} is not a card: {advice}")
