"""How moves are compared: by their chance or, where a win is unlikely, by their cards up."""

from typing import NamedTuple

from ...core.move import Move
from ...text.message import Message, message

# About twice the noise in the difference between two chances.
CLEARLY = 0.08
# Under this chance, moves are compared by the cards up to be expected.
UNLIKELY = 0.1


class Outcome(NamedTuple):
    """What following the hints comes to. A figure is None where the search for it ran out."""

    chance: float | None
    cards_up: float | None


class Option(NamedTuple):
    moves: list[Move]
    chance: float | None
    cards_up: float | None
    is_hinted: bool


def is_unlikely(chance: float | None) -> bool:
    """Whether a win is known to be so unlikely that the cards up are what matters."""
    return chance is not None and chance < UNLIKELY


def ranked(options: list[Option], chance: float | None) -> list[Option]:
    """Sort the options of a position that has this chance, best first.

    The hint's comes before its equals. One whose figure is unknown comes after those with a figure
    above zero, and before any that is proved to lose.
    """
    ranks = []
    for at, option in enumerate(options):
        figure = option.cards_up if is_unlikely(chance) else option.chance
        ranks.append(
            (-(figure or 0), figure is not None, not option.is_hinted, len(option.moves), at)
        )
    return [options[rank[-1]] for rank in sorted(ranks)]


def in_cards(cards_up: float, chance: float | None) -> Message:
    """With no chance left nothing more is to be guessed, and the count is exact."""
    whole, tenth = divmod(round(10 * cards_up), 10)
    kind = "exactly" if chance == 0 and not tenth else "about"
    return message("cards-expected", kind=kind, count=whole, whole=whole, tenth=tenth)
