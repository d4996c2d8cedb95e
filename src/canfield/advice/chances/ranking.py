"""Compares moves: by their chance of winning or, where a win is unlikely, by their cards up."""

from typing import NamedTuple

from ...core.move import Move
from ...text.message import Message, message

# About twice the noise in the difference between two chances.
CLEARLY = 0.08
# Under this chance, moves are compared by the cards up to be expected.
UNLIKELY = 0.1


class Outcome(NamedTuple):
    """The chance of a win by following the hints, and the cards up to expect at the end.

    A figure is None where the search for it ran out.
    """

    chance: float | None
    cards_up: float | None


class Option(NamedTuple):
    """A choice that Chances lists: its moves, the figures after them, and whether it is the hint's.

    A figure is None where the search for it ran out.
    """

    moves: list[Move]
    chance: float | None
    cards_up: float | None
    is_hinted: bool


def is_unlikely(chance: float | None) -> bool:
    """Return whether the chance is known and under 10%, so that the cards up are what matters."""
    return chance is not None and chance < UNLIKELY


def ranked(options: list[Option], chance: float | None) -> list[Option]:
    """Return the options sorted best first, by chance, or by cards up if a win is unlikely.

    `chance` is that of the position itself, and decides which. The hint's option comes before its
    equals. An option whose figure is unknown comes after those with a figure above zero, and before
    any that is proved to lose.
    """
    ranks = []
    for at, option in enumerate(options):
        figure = option.cards_up if is_unlikely(chance) else option.chance
        ranks.append(
            (-(figure or 0), figure is not None, not option.is_hinted, len(option.moves), at)
        )
    return [options[rank[-1]] for rank in sorted(ranks)]


def in_cards(cards_up: float, chance: float | None) -> Message:
    """Return the phrase for how many cards are expected to go up, to a tenth of a card.

    It says "about", unless the chance is 0 and the number is whole. Nothing is then left to guess,
    so the count is exact.
    """
    whole, tenth = divmod(round(10 * cards_up), 10)
    kind = "exactly" if chance == 0 and not tenth else "about"
    return message("cards-expected", kind=kind, count=whole, whole=whole, tenth=tenth)
