"""Deals: by number, and read from text as people type them."""

from collections.abc import Sequence

from ..text.message import message
from .cards import DECK, RANKS, UNSEEN, Card, Cards, is_card, is_deck
from .errors import NotationError, quoted
from .shuffle import Shuffler

# The largest whole number that survives JSON in every language.
LAST_DEAL = (1 << 53) - 1

_RANK_STARTS = set(RANKS + "1?")
_SUIT_MARKS = {"C": "C♣♧", "D": "D♦♢", "H": "H♥♡", "S": "S♠♤"}
_SEPARATORS = "\t,;|\"'[]\u00a0\u2009\u202f\u3000"
# Emoji selectors, byte-order marks and zero-width spaces come along with pasted text.
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b"


def numbered_deal(number: int) -> Cards:
    return tuple(Shuffler(checked_number(number)).shuffled(DECK))


def checked_number(number: object) -> int:
    if not isinstance(number, bool) and hasattr(number, "__index__"):
        number = number.__index__()  # NumPy's integers, for one.
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise NotationError(message("fault-deal-number", last=str(LAST_DEAL), text=quoted(number)))
    return number


def read_number(text: str) -> int:
    digits = text.strip()
    plain = 0 < len(digits) <= 20 and not digits.strip("0123456789")
    return checked_number(int(digits) if plain else text)


def read_deal(text: str) -> Cards:
    """The 52 cards that the text names."""
    words = text.split()
    if is_deck(words):
        return tuple(words)
    return checked_deal(read_cards(text))


def checked_deal(cards: Sequence[Card]) -> Cards:
    if is_deck(cards):
        return tuple(cards)
    if len(cards) == 52 == len(set(cards) - {UNSEEN}) + cards.count(UNSEEN):
        return _with_unseen(cards)
    faults = [message("fault-deal-size", count=len(cards))] if len(cards) != 52 else []
    counts = [(card, cards.count(card)) for card in DECK]
    repeats = [(card, count) for card, count in counts if count > 1]
    for card, count in repeats if len(repeats) <= 6 else ():
        faults.append(message("fault-card-repeats", card=card, count=count))
    missing = [] if UNSEEN in cards else [card for card, count in counts if not count]
    if 0 < len(missing) <= 8:
        faults.append(message("fault-cards-missing", cards=missing, count=len(missing)))
    raise NotationError(*(faults or [message("fault-many-missing", count=len(missing))]))


def _with_unseen(cards: Sequence[Card]) -> Cards:
    """A single one is known by elimination."""
    missing = [card for card in DECK if card not in cards]
    if len(missing) == 1:
        return tuple([missing[0] if card == UNSEEN else card for card in cards])
    return tuple(cards)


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
        words = line.split()
        if not self.rank and all(map(is_card, words)):
            self.cards += words  # Most lines are in the notation, and letter by letter is slow.
            return
        for letter in line.partition("#")[0].strip():
            rank = self.rank
            if letter in _INVISIBLE or (letter == " " and rank != "1"):
                continue
            if rank == "1" and letter == "0":
                self.rank = "T"
            elif rank not in ("", "1", "?") and _suit(letter):
                self.cards.append(rank + _suit(letter))
                self.rank = ""
            elif rank + letter == UNSEEN:
                self.cards.append(UNSEEN)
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
    after = before[-1] if before else "none"
    advice = message("fault-write-ten") if text[0] == "1" else message("fault-write-card")
    return NotationError(
        message("fault-not-a-card", text=quoted(text.strip()), after=after), advice
    )
