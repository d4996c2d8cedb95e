"""Checks a table that is given stack by stack, and names the cause if no game could reach it."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import TypeAlias

from .building import carried_by
from .cards import DECK, RANKS, SUITS, UNSEEN, Card, Cards
from .deals import read_cards
from .english import counted, rank_name
from .errors import NotationError, prefixed, quoted
from .rules import Rules, checked_rules, variant_of

# Cards, one by one or as text.
GivenCards: TypeAlias = str | Iterable[str]
# The rules, base rank, reserve, piles, foundations' heights, talon, cards turned, and pass.
PositionFields: TypeAlias = tuple[
    Rules, str, Cards, tuple[Cards, ...], tuple[int, ...], Cards, int, int
]


def checked_table(
    rules: Rules,
    base_rank: object,
    foundations: object,
    reserve: object,
    piles: object,
    waste: object,
    stock: object,
    current_pass: object,
) -> PositionFields:
    """Return a position's fields for these stacks, each from bottom to top, or raise an error."""
    base = _base_rank(checked_rules(rules), base_rank)
    up = _foundations(rules, base, foundations)
    laid = [read_stack(f"pile {at}", it) for at, it in enumerate(_listed("piles", piles), 1)]
    held, turned, rest = [
        read_stack(f"the {name}", stack)
        for name, stack in (("reserve", reserve), ("waste", waste), ("stock", stock))
    ]
    _check_face_up(rules, held, laid, turned)
    stacks = {"the foundations": sum(up, ()), "the reserve": held, "the waste": turned}
    stacks |= {"the stock": rest} | {f"pile {at}": pile for at, pile in enumerate(laid, 1)}
    unnamed = _unnamed(stacks)
    _check_sizes(rules, held, laid, turned + rest)
    _check_piles(rules, base, held, laid)
    number = _pass(rules, current_pass, UNSEEN in rest)
    if len(unnamed) == 1:
        # A single `??` is known by elimination.
        held, rest = [tuple(unnamed[0] if it == UNSEEN else it for it in s) for s in (held, rest)]
    heights = tuple(map(len, up))
    return rules, base, held, tuple(laid), heights, turned + rest[::-1], len(turned), number


def read_stack(name: str, stack: object) -> Cards:
    """Return the cards of a stack, which may be typed in any way that a deal's may."""
    parts = [stack] if isinstance(stack, str) else _listed(name, stack)
    if not all(isinstance(part, str) for part in parts):
        raise NotationError(f"{name} must be a list of cards, not {quoted(stack)}")
    try:
        return tuple(read_cards(" ".join(map(str, parts))))
    except NotationError as error:
        raise prefixed(f"{name}:", error) from None


def _listed(name: str, given: object) -> list[object]:
    """Return the items of a sequence, or raise an error for anything else."""
    if not isinstance(given, Iterable) or isinstance(given, str | dict):
        raise NotationError(f"{name} must be a list, not {quoted(given)}")
    return list(given)


def _base_rank(rules: Rules, given: object) -> str:
    """Return the base rank in notation. It may be typed as 10, or by its name."""
    names = {spelt.upper(): rank for rank in RANKS for spelt in (rank, rank_name(rank))}
    fixed = variant_of(rules).base_rank
    rank = fixed if given is None else names.get(str(given).strip().upper())
    if not rank:
        instead = "" if given is None else f", not {quoted(given)}"
        raise NotationError(f"the base must be the rank that foundations start from{instead}")
    if fixed and rank != fixed:
        raise NotationError(f"the base is always the {rank_name(fixed)} in {rules}")
    return rank


def _foundations(rules: Rules, base: str, given: object) -> list[Cards]:
    """Return the cards of each suit's foundation, given its top card or all of its cards."""
    stacks = [given] if isinstance(given, str) else _listed("the foundations", given)
    cards = [card for stack in stacks for card in read_stack("the foundations", stack)]
    if UNSEEN in cards:
        raise NotationError(f"the foundations lie face up, so they cannot have a {UNSEEN}")
    found = []
    for suit in SUITS:
        climb = [rank + suit for rank in (RANKS * 2)[RANKS.index(base) :][:13]]
        named = [card for card in cards if card[1] == suit]
        whole = climb[: 1 + max(map(climb.index, named), default=-1)]
        if named not in (whole, whole[-1:]):
            advice = "give just its top card, or all of its cards in order from the base"
            raise NotationError(f"one foundation is given as {' '.join(named)}: {advice}")
        found.append(tuple(whole))
    started, least = len([it for it in found if it]), variant_of(rules).up_at_start
    if started < least:
        cause = f"the deal starts {counted(least, 'foundation')}, and the table has {started}"
        raise NotationError(cause)
    return found


def _check_face_up(rules: Rules, reserve: Cards, piles: list[Cards], waste: Cards) -> None:
    """Raise an error if a card that the player can see, or has seen, is `??`."""
    if UNSEEN in waste:
        raise NotationError(
            f"the waste has a {UNSEEN}, and advice needs all of its cards: go through the stock"
            " once and note them"
        )
    is_open = variant_of(rules).open_reserve
    face_up = {f"pile {at}": pile for at, pile in enumerate(piles, 1)}
    face_up |= {"the reserve": reserve} if is_open else {"the reserve's top": reserve[-1:]}
    for name in (name for name, stack in face_up.items() if UNSEEN in stack):
        raise NotationError(f"{name} lies face up, so it cannot have a {UNSEEN}")


def _unnamed(stacks: dict[str, Cards]) -> list[Card]:
    """Return the cards that `??` stands for. Raise an error if any card is doubled or missing."""
    counts = Counter(card for stack in stacks.values() for card in stack)
    for card in (card for card in DECK if counts[card] > 1):
        places = " and in ".join(name for name, stack in stacks.items() if card in stack)
        raise NotationError(f"{card} appears more than once, in {places}")
    missing, unseen = [card for card in DECK if not counts[card]], counts[UNSEEN]
    if len(missing) == unseen:
        return missing
    size = f"the table has {counted(counts.total(), 'card')}, and not 52"
    if unseen:
        raise NotationError(f"{size}: it needs {len(missing)} {UNSEEN} in all, and has {unseen}")
    listed = " ".join(missing[:8]) + " ..." * bool(missing[8:])
    raise NotationError(f"{size}: {listed} {'are' if missing[1:] else 'is'} missing")


def _check_sizes(rules: Rules, reserve: Cards, piles: list[Cards], talon: Cards) -> None:
    """Raise an error for the wrong number of piles, or a stack that is larger than it is dealt."""
    variant = variant_of(rules)
    if len(piles) != variant.piles:
        raise NotationError(f"{rules} has {variant.piles} piles, not {len(piles)}; list any spaces")
    if len(reserve) > variant.reserve:
        raise NotationError(f"the reserve has {len(reserve)} cards, but is dealt {variant.reserve}")
    if len(talon) > variant.stock:
        cause = f"the stock and waste have {len(talon)} cards, but are dealt {variant.stock}"
        raise NotationError(cause)


def _check_piles(rules: Rules, base: str, reserve: Cards, piles: list[Cards]) -> None:
    """Raise an error for a pile that is out of sequence, or a space that would have been filled."""
    for number, pile in enumerate(piles, 1):
        if not pile and reserve and variant_of(rules).refills:
            raise NotationError(f"pile {number} is empty, but the reserve's top card would fill it")
        for under, card in pairwise(pile):
            if card not in carried_by(rules, under):
                cause = (
                    f"{card} does not go on {under}; list a pile from its first card to its last"
                )
                raise NotationError(f"pile {number} is out of sequence: {cause}")
            if under[0] == base and not rules.build_on_base:
                raise NotationError(f"pile {number} has {card} on a base card, in {rules}")


def _pass(rules: Rules, given: object, has_unseen_stock: bool) -> int:
    """Return which pass through the stock this is. Only a limit makes it needed."""
    if given is None and rules.passes in (None, 1):
        return 1 if has_unseen_stock or rules.passes else 2
    if given is None:
        raise NotationError(f"{rules} limits the passes, so the table must say which pass this is")
    most = rules.passes or 999_999  # Far more than any game takes.
    if type(given) is not int or not 1 <= given <= most:
        span = f"from 1 to {most:,}"
        raise NotationError(f"the pass must be a whole number {span}, not {quoted(given)}")
    return given
