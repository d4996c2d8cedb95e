"""Which cards go on which in the piles."""

from .cards import RANKS, SUITS, Card, Cards
from .rules import Rules, variant_of
from .variants import ALTERNATE, ANY_SUIT, IN_SUIT

# The suits that go on clubs, diamonds, hearts and spades, and that they go on.
_SUITS = {ALTERNATE: ("DH", "CS", "CS", "DH"), IN_SUIT: tuple(SUITS), ANY_SUIT: (SUITS,) * 4}
# By variant. They are filled as needed, since the page would otherwise download them all.
_CARRIED: dict[str, dict[Card, Cards]] = {}
_CARRIERS: dict[str, dict[Card, Cards]] = {}


def carried_by(rules: Rules, card: Card) -> Cards:
    """The cards that can be built on this one. They are a rank lower."""
    try:
        return _CARRIED[rules.variant][card]
    except KeyError:
        return _kept(_CARRIED, rules, card, -1)


def carriers_of(rules: Rules, card: Card) -> Cards:
    """The cards that this one can be built on."""
    try:
        return _CARRIERS[rules.variant][card]
    except KeyError:
        return _kept(_CARRIERS, rules, card, 1)


def _kept(known: dict[str, dict[Card, Cards]], rules: Rules, card: Card, step: int) -> Cards:
    rank = RANKS[(RANKS.index(card[0]) + step) % 13]
    cards = tuple([rank + it for it in _SUITS[variant_of(rules).building][SUITS.index(card[1])]])
    known.setdefault(rules.variant, {})[card] = cards
    return cards
