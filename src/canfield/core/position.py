"""The table at one moment, and the rules that lead from it to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import DECK, RANKS, SUITS, carried_by, rank_name
from .errors import IllegalMoveError
from .moves import DRAW, PILES, UP, read_move

if TYPE_CHECKING:
    from .cards import Card, Cards
    from .moves import Move
    from .rules import Rules

DECK_PRICE = 52
CARD_PRIZE = 5

# Where a playable card lies, beside piles 0 to 3.
RESERVE = 4
WASTE = 5


def score_for(cards_up: int) -> int:
    return CARD_PRIZE * cards_up - DECK_PRICE


class Position:
    """Where every card lies. It never changes: `play` returns the next one.

    Every stack lists its cards from bottom to top. `Game.position` is the way to get one.
    """

    __slots__ = (
        "_heights",
        "_talon",
        "_turned",
        "base_rank",
        "current_pass",
        "piles",
        "reserve",
        "rules",
    )

    def __init__(
        self,
        rules: Rules,
        base_rank: str,
        reserve: Cards,
        piles: tuple[Cards, ...],
        heights: tuple[int, ...],
        talon: Cards,
        turned: int = 0,
        current_pass: int = 1,
    ) -> None:
        self.rules = rules
        self.base_rank = base_rank
        self.reserve = reserve
        self.piles = piles
        self.current_pass = current_pass
        self._heights = heights
        # Waste and stock as one row in turning order, so that a turn only moves a cursor.
        self._talon = talon
        self._turned = turned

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
    def legal_moves(self) -> list[Move]:
        """The reserve's moves, the waste's, each pile's from its first card, then `draw`."""
        takers: dict[Card, list[int]] = {}
        for index, pile in enumerate(self.piles):
            for card in self._taken_by(pile):
                takers[card] = takers.get(card, []) + [index]
        spaces = [index for index, pile in enumerate(self.piles) if not pile]

        moves = []
        stacks = (self.reserve[-1:], self.waste[-1:]) + self.piles
        for index, stack in enumerate(stacks):
            for card in stack:
                if card == stack[-1] and self._goes_up(card):
                    moves.append(card + ":" + UP)
                if (spaces or card in takers) and (card == stack[0] or not self.rules.whole_piles):
                    for target in sorted(takers.get(card, []) + spaces):
                        if target != index - 2:
                            moves.append(card + ":" + PILES[target])
        if can_turn(self):
            moves.append(DRAW)
        return moves

    def play(self, move: Move) -> Position:
        """The position after the move, with any refill from the reserve."""
        if move == DRAW:
            return self._turn_stock()
        card, target = move[:2], move[3:]
        source = locate(self, card)
        if source is None or move[2:3] != ":" or (target != UP and target not in PILES):
            plain = read_move(move)
            if plain != move:
                return self.play(plain)
            raise IllegalMoveError(f"{card} is not in a pile, or on top of the reserve or waste")

        reserve, piles, heights = self.reserve, list(self.piles), self._heights
        talon, turned = self._talon, self._turned
        run: Cards = (card,)
        if source == RESERVE:
            reserve = reserve[:-1]
        elif source == WASTE:
            talon, turned = talon[: turned - 1] + talon[turned:], turned - 1
        else:
            cut = piles[source].index(card)
            piles[source], run = piles[source][:cut], piles[source][cut:]

        if target == UP:
            self._check_up(run)
            suit = SUITS.index(card[1])
            heights = heights[:suit] + (heights[suit] + 1,) + heights[suit + 1 :]
        else:
            index = PILES.index(target)
            self._check_build(card, source, index)
            piles[index] += run

        if reserve and source < RESERVE and not piles[source]:
            piles[source], reserve = reserve[-1:], reserve[:-1]
        return Position(
            self.rules,
            self.base_rank,
            reserve,
            tuple(piles),
            heights,
            talon,
            turned,
            self.current_pass,
        )

    def _goes_up(self, card: Card) -> bool:
        height = self._heights[SUITS.index(card[1])]
        return card[0] == RANKS[(RANKS.index(self.base_rank) + height) % 13]

    def _taken_by(self, pile: Cards) -> Cards:
        if not pile or (pile[-1][0] == self.base_rank and not self.rules.build_on_base):
            return ()
        return carried_by(pile[-1])

    def _check_up(self, run: Cards) -> None:
        card = run[0]
        if len(run) > 1:
            raise IllegalMoveError(f"{card} is covered by {run[1]}")
        if not self._goes_up(card):
            wanted = rank_name(str(wanted_by(self, card[1]))[0])
            raise IllegalMoveError(f"{card} cannot go up: its foundation needs the {wanted}")

    def _check_build(self, card: Card, source: int, target: int) -> None:
        if source == target:
            raise IllegalMoveError(f"{card} is in pile {target + 1} already")
        if self.rules.whole_piles and source < RESERVE and self.piles[source][0] != card:
            raise IllegalMoveError(f"only whole piles move, and {card} does not start one")
        pile = self.piles[target]
        if pile and card not in self._taken_by(pile):
            barred = card in carried_by(pile[-1])
            why = ": nothing is built on a base card" if barred else ""
            raise IllegalMoveError(f"{card} does not go on {pile[-1]}{why}")

    def _turn_stock(self) -> Position:
        size, turned, current_pass = len(self._talon), self._turned, self.current_pass
        if turned < size:
            turned = min(size, turned + self.rules.draw)
        elif can_turn(self):
            turned, current_pass = 0, current_pass + 1
        else:
            raise IllegalMoveError("no passes are left" if size else "stock and waste are empty")
        return Position(
            self.rules,
            self.base_rank,
            self.reserve,
            self.piles,
            self._heights,
            self._talon,
            turned,
            current_pass,
        )

    def _values(self) -> tuple[object, ...]:
        return (
            self._turned,
            self.current_pass,
            self.piles,
            self._heights,
            self.reserve,
            self._talon,
            self.base_rank,
            self.rules,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __str__(self) -> str:
        from .diagram import diagram  # The page never needs it, and starts faster without.

        return diagram(self)


def opening(cards: Cards, rules: Rules) -> Position:
    """The table as dealt."""
    base_rank, base_suit = cards[13][0], cards[13][1]
    heights = tuple([int(suit == base_suit) for suit in SUITS])
    piles = tuple([(card,) for card in cards[14:18]])
    return Position(rules, base_rank, cards[:13], piles, heights, cards[18:])


def locate(position: Position, card: Card) -> int | None:
    """Where a playable card lies: a pile's index, RESERVE or WASTE."""
    if position._turned and position._talon[position._turned - 1] == card:
        return WASTE
    if position.reserve and position.reserve[-1] == card:
        return RESERVE
    for index, pile in enumerate(position.piles):
        if card in pile:
            return index
    return None


def wanted_by(position: Position, suit: str) -> Card | None:
    """The card that a foundation needs next; None once it is complete."""
    height = position._heights[SUITS.index(suit)]
    return RANKS[(RANKS.index(position.base_rank) + height) % 13] + suit if height < 13 else None


def piles_taking(position: Position, card: Card) -> list[int]:
    """The filled piles whose last card the card fits on."""
    return [index for index, pile in enumerate(position.piles) if card in position._taken_by(pile)]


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


def passes_left(position: Position) -> int | None:
    """How often the waste may still be put back; None where there is no limit."""
    passes = position.rules.passes
    return None if passes is None else passes - position.current_pass
