"""How moves are compared: by their chance or, where a win is unlikely, by their cards up."""

from typing import NamedTuple

from ...core.move import Move
from ...text.message import Message, message

# About twice the noise in the difference between two chances.
CLEARLY = 0.08
# Under this chance, moves are compared by the cards up to be expected.
UNLIKELY = 0.1


class Option(NamedTuple):
    moves: list[Move]
    chance: float
    cards_up: float
    is_hinted: bool


def ranked(options: list[Option], chance: float) -> list[Option]:
    """Best first, in a position that has this chance. The hint's comes before its equals."""
    ranks = [
        (-(it.cards_up if chance < UNLIKELY else it.chance), not it.is_hinted, len(it.moves), at)
        for at, it in enumerate(options)
    ]
    return [options[rank[-1]] for rank in sorted(ranks)]


def in_cards(cards_up: float, chance: float) -> Message:
    """With no chance left nothing more is to be guessed, and the count is exact."""
    whole, tenth = divmod(round(10 * cards_up), 10)
    kind = "about" if chance or tenth else "exactly"
    return message("cards-expected", kind=kind, count=whole, whole=whole, tenth=tenth)
