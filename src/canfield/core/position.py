"""The table at one moment, and the rules that lead from it to the next."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..text.message import message
from .building import carried_by, carriers_of
from .cards import DECK, RANKS, SUITS, UNSEEN, Card, Cards
from .english import counted, rank_name
from .errors import CanfieldError, IllegalMoveError, NotationError, UncoveredError
from .library_only import library_only
from .move import DRAW, Move
from .notation import read_move, write_moves
from .picture import picture_of
from .places import FOUNDATION, PILES, RESERVE, WASTE, Pile, Place
from .rules import STANDARD, Rules, variant_of
from .tables import GivenCards, checked_table

DECK_PRICE = 52
CARD_PRIZE = 5


def score_for(cards_up: int) -> int:
    return CARD_PRIZE * cards_up - DECK_PRICE


@dataclass(frozen=True, eq=True, repr=False)
class _Stacks:
    """A position's fields, in the form that makes a move quick."""

    rules: Rules
    base_rank: str
    reserve: Cards
    piles: tuple[Cards, ...]
    _heights: tuple[int, ...]
    # Waste and stock as one row in turning order, so that a turn only moves a cursor.
    _talon: Cards
    _turned: int = 0
    current_pass: int = 1


class Position(_Stacks):
    """Where every card lies. It never changes: `play` returns the next one.

    Every stack lists its cards from bottom to top, so the stock's next card comes last.
    """

    @library_only
    def __init__(
        self,
        *,
        base_rank: str,
        foundations: Iterable[GivenCards],
        reserve: GivenCards,
        piles: Iterable[GivenCards],
        waste: GivenCards,
        stock: GivenCards,
        rules: Rules = STANDARD,
        current_pass: int | None = None,
    ) -> None:
        """Set up a table from its stacks, or raise NotationError if no game could reach it.

        A stack is a sequence of cards, or text. A foundation may be given as just its top card. The
        reserve's face-down cards and any of the stock may be `??`. With no limit on passes,
        `current_pass` may be left out: it is then the first only if the stock has a `??`.
        """
        table = checked_table(
            rules, base_rank, foundations, reserve, piles, waste, stock, current_pass
        )
        super().__init__(*table)

    @property
    def waste(self) -> Cards:
        return self._talon[: self._turned]

    @property
    def stock(self) -> Cards:
        return tuple(reversed(self._talon[self._turned :]))

    @property
    def foundations(self) -> tuple[Cards, ...]:
        """Clubs, diamonds, hearts, spades."""
        base = RANKS.index(self.base_rank)
        suits = [DECK[13 * suit : 13 * suit + 13] * 2 for suit in range(4)]
        return tuple([suits[suit][base : base + self._heights[suit]] for suit in range(4)])

    @property
    def cards_up(self) -> int:
        return sum(self._heights)

    @property
    def score(self) -> int:
        return score_for(self.cards_up)

    @property
    def won(self) -> bool:
        return self.cards_up == 52

    @property
    def legal_moves(self) -> list[str]:
        """The reserve's moves, the waste's, each pile's from its first card, then `draw`."""
        return write_moves(moves_from(self))

    def play(self, move: str) -> "Position":
        """The position after the move, with any refill from the reserve."""
        return after(self, read_move(move))

    @library_only
    def __repr__(self) -> str:
        return f"<Position: {self.cards_up} up, {len(self.reserve)} in the reserve>"

    @library_only
    def _repr_svg_(self) -> str:
        """The table as a player would see it, for a notebook."""
        return picture_of(self, face_down_in(self))

    @library_only
    def __str__(self) -> str:
        """The table as a player would see it."""
        tops = [foundation[-1] if foundation else "--" for foundation in self.foundations]
        limit = self.rules.passes
        passes = f", {counted(limit - self.current_pass, 'more pass', 'es')}" if limit else ""
        result = "won" if self.won else f"{counted(self.cards_up, 'card')} up"
        in_view = len(self.reserve) - face_down_in(self)
        rows = [
            ("Foundations", f"{' '.join(tops)}  (base {rank_name(self.base_rank)})"),
            ("Reserve", _top(self.reserve, in_view)),
            ("Waste", _top(self.waste, self.rules.draw)),
            ("Stock", counted(len(self.stock), "card") + passes),
        ]
        rows += [(f"Pile {at + 1}", " ".join(pile) or "--") for at, pile in enumerate(self.piles)]
        rows.append(("Score", f"{self.score}  ({result})"))
        return "\n".join([f"{name:<12} {text}" for name, text in rows])


def position_with(*fields: Any) -> Position:
    """The position with these fields of `_Stacks`, which are taken on trust."""
    position = object.__new__(Position)
    _Stacks.__init__(position, *fields)
    return position


@library_only
def _top(stack: Cards, count: int) -> str:
    return f"{' '.join(stack[-count:])}  ({counted(len(stack), 'card')})" if stack else "--"


def opening(cards: Cards, rules: Rules) -> Position:
    """The table as dealt."""
    variant = variant_of(rules)
    size, rank = variant.reserve, variant.base_rank
    up = [at for at in range(52) if cards[at][0] == rank] if rank else [size]
    if len(up) < variant.up_at_start:
        raise NotationError(message("fault-bases-unseen", rank=rank))
    rest = [at for at in range(52) if at not in up]
    for at in sorted(up + rest[0 if variant.open_reserve else size - 1 : size + variant.piles]):
        if cards[at] == UNSEEN:
            raise NotationError(message("fault-face-up", number=at + 1))
    heights = tuple([[cards[at][1] for at in up].count(suit) for suit in SUITS])
    dealt = tuple([cards[at] for at in rest])
    piles = tuple([(card,) for card in dealt[size : size + variant.piles]])
    return position_with(
        rules, cards[up[0]][0], dealt[:size], piles, heights, dealt[-variant.stock :]
    )


def face_down_in(position: Position) -> int:
    """How many cards of the reserve lie face down."""
    return 0 if variant_of(position.rules).open_reserve else max(0, len(position.reserve) - 1)


def spaces_in(position: Position) -> list[Pile]:
    return [pile for pile, stack in zip(PILES, position.piles) if not stack]


def moves_from(position: Position) -> list[Move]:
    """In the order of `Position.legal_moves`."""
    piles, whole_piles = position.piles, position.rules.whole_piles
    spaces = spaces_in(position)
    takers: dict[Card, list[Pile]] = {}
    for pile, stack in zip(PILES, piles):
        for end in stack[-1:]:
            for card in carried_by(position.rules, end) if _may_carry(position, end) else ():
                takers[card] = takers.get(card, []) + [pile]

    moves = []
    for stack in (position.reserve[-1:], position.waste[-1:]) + piles:
        for card in stack:
            if card == stack[-1] and card == wanted_by(position, card[1]):
                moves.append(Move(card, FOUNDATION))
            if (spaces or card in takers) and (card == stack[0] or not whole_piles):
                for pile in PILES:
                    fits = pile in spaces or pile in takers.get(card, ())
                    if fits and piles[pile.index] is not stack:
                        moves.append(Move(card, pile))
    if can_turn(position):
        moves.append(DRAW)
    return moves


def after(position: Position, move: Move) -> Position:
    """The position after the move, with any refill from the reserve."""
    if move is DRAW:
        return _after_turn(position)
    card, target = move
    source = locate(position, card)
    reserve, piles, heights = position.reserve, list(position.piles), position._heights
    talon, turned = position._talon, position._turned
    run: Cards = (card,)
    if source is WASTE:
        talon, turned = talon[: turned - 1] + talon[turned:], turned - 1
    elif source is RESERVE:
        reserve = reserve[:-1]
    elif isinstance(source, Pile):
        stack = piles[source.index]
        cut = stack.index(card)
        piles[source.index], run = stack[:cut], stack[cut:]
        if reserve and not cut and variant_of(position.rules).refills:
            piles[source.index], reserve = reserve[-1:], reserve[:-1]
    else:
        raise IllegalMoveError(f"{card} is not in a pile, or on top of the reserve or waste")

    if isinstance(target, Pile):
        _check_build(position, card, source, target)
        piles[target.index] += run
    else:
        _check_up(position, run)
        suit = SUITS.index(card[1])
        heights = heights[:suit] + (heights[suit] + 1,) + heights[suit + 1 :]
    if reserve and reserve[-1] == UNSEEN:
        raise _uncovered(position, [len(reserve)], "the reserve")
    return position_with(
        position.rules,
        position.base_rank,
        reserve,
        tuple(piles),
        heights,
        talon,
        turned,
        position.current_pass,
    )


def after_line(position: Position, line: Iterable[Move]) -> Position:
    for move in line:
        position = after(position, move)
    return position


def _after_turn(position: Position) -> Position:
    size, turned, current_pass = len(position._talon), position._turned, position.current_pass
    if turned < size:
        turned = min(size, turned + position.rules.draw)
        if UNSEEN in position._talon[position._turned : turned]:
            # No card past the cursor has ever been taken, so it is as far from the end as ever.
            unseen = [at for at in range(turned) if position._talon[at] == UNSEEN]
            last = 48 if variant_of(position.rules).base_rank else 52
            raise _uncovered(position, [last + 1 - size + at for at in unseen], "the stock")
    elif can_turn(position):
        turned, current_pass = 0, current_pass + 1
    else:
        raise IllegalMoveError("no passes are left" if size else "stock and waste are empty")
    return _with_waste(position, turned, current_pass)


def _uncovered(position: Position, numbers: list[int], place: str) -> CanfieldError:
    cards = " and ".join([f"card {number}" for number in numbers]) + " of the deal"
    if variant_of(position.rules).base_rank:
        cards += f", not counting the {rank_name(position.base_rank)}s"
    error = UncoveredError(f"this uncovers a {UNSEEN} in {place}: fill in {cards}")
    error.numbers, error.place = numbers, place
    return error


def _with_waste(position: Position, turned: int, current_pass: int) -> Position:
    return position_with(
        position.rules,
        position.base_rank,
        position.reserve,
        position.piles,
        position._heights,
        position._talon,
        turned,
        current_pass,
    )


def turned_to(position: Position, card: Card) -> tuple[int, Position] | None:
    """How many turns bring a stock or waste card to the top, and the position then, if any do."""
    if card not in position._talon:
        return None
    size, wanted = len(position._talon), position._talon.index(card) + 1
    draw, ahead = position.rules.draw, wanted - position._turned
    if ahead >= 0 and (ahead % draw == 0 or wanted == size):
        return _turns_over(ahead, draw), _with_waste(position, wanted, position.current_pass)
    if position.current_pass == position.rules.passes or (wanted % draw and wanted != size):
        return None
    turns = _turns_over(size - position._turned, draw) + 1 + _turns_over(wanted, draw)
    return turns, _with_waste(position, wanted, position.current_pass + 1)


def _turns_over(cards: int, draw: int) -> int:
    return (cards + draw - 1) // draw


def _may_carry(position: Position, card: Card) -> bool:
    return position.rules.build_on_base or card[0] != position.base_rank


def _check_up(position: Position, run: Cards) -> None:
    card, wanted = run[0], wanted_by(position, run[0][1])
    if len(run) > 1:
        raise IllegalMoveError(f"{card} is covered by {run[1]}")
    if card != wanted:
        rank = rank_name(str(wanted)[0])
        raise IllegalMoveError(f"{card} cannot go up: its foundation needs the {rank}")


def _check_build(position: Position, card: Card, source: Place, target: Pile) -> None:
    if target.index >= len(position.piles):
        raise IllegalMoveError(f"this game has no pile {target.number}")
    if source is target:
        raise IllegalMoveError(f"{card} is in pile {target.number} already")
    if position.rules.whole_piles and is_mid_pile(position, card):
        raise IllegalMoveError(f"only whole piles move, and {card} does not start one")
    pile = position.piles[target.index]
    fits = pile and card in carried_by(position.rules, pile[-1])
    if pile and not (fits and _may_carry(position, pile[-1])):
        why = ": nothing is built on a base card" if fits else ""
        raise IllegalMoveError(f"{card} does not go on {pile[-1]}{why}")


def locate(position: Position, card: Card) -> Place | None:
    """Where a playable card lies: in a pile, or on top of the reserve or the waste."""
    if position._turned and position._talon[position._turned - 1] == card:
        return WASTE
    if position.reserve and position.reserve[-1] == card:
        return RESERVE
    for at, stack in enumerate(position.piles):
        if card in stack:
            return PILES[at]
    return None


def is_mid_pile(position: Position, card: Card) -> bool:
    """Whether the card is in a pile that it does not start."""
    return any([card in pile[1:] for pile in position.piles])


def riders_of(position: Position, card: Card) -> Cards:
    """The cards that lie on this one in a pile."""
    for pile in position.piles:
        if card in pile:
            return pile[pile.index(card) + 1 :]
    return ()


def landing(position: Position, move: Move) -> Card | None:
    """The card of a pile that a move lands on."""
    pile = position.piles[move.to.index] if isinstance(move.to, Pile) else ()
    return pile[-1] if pile else None


def wanted_by(position: Position, suit: str) -> Card | None:
    """The card that a foundation needs next; None once it is complete."""
    height = position._heights[SUITS.index(suit)]
    return RANKS[(RANKS.index(position.base_rank) + height) % 13] + suit if height < 13 else None


def piles_taking(position: Position, card: Card) -> list[Pile]:
    """The filled piles whose last card the card fits on."""
    hosts, takers = carriers_of(position.rules, card), []
    for at, stack in enumerate(position.piles):
        if stack and stack[-1] in hosts and _may_carry(position, stack[-1]):
            takers.append(PILES[at])
    return takers


def talon_of(position: Position) -> tuple[Cards, int]:
    """Waste and stock as one row in turning order, and how many of them are turned."""
    return position._talon, position._turned


def heights_of(position: Position) -> tuple[int, ...]:
    """How many cards each foundation holds."""
    return position._heights


def can_turn(position: Position) -> bool:
    if position._turned < len(position._talon):
        return True
    return bool(position._talon) and position.current_pass != position.rules.passes
