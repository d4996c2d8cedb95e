"""The rules once more, from the manual, so that claims are tried by nothing that chose them."""

import heapq
import itertools
from dataclasses import dataclass, field, replace

RANKS = "A23456789TJQK"
ANY_SUIT = ("rainbow", "chameleon")


class UndecidedError(Exception):
    """The search is too small to settle the claim."""


@dataclass(frozen=True)
class Table:
    """A card move is told as the card and its target: "up", "space", or the card it lands on."""

    reserve: tuple
    piles: tuple
    up: frozenset
    waste: tuple
    stock: tuple
    # With no limit on passes, all after the first count as the second.
    passed: int
    base: str = field(compare=False)
    rules: object = field(compare=False)
    cards: str = field(compare=False)
    line: tuple = field(compare=False)

    @classmethod
    def dealt(cls, cards, rules):
        size, width = (12, 3) if rules.variant == "chameleon" else (13, 4)
        up = ("2C", "2D", "2H", "2S") if rules.variant == "storehouse" else (cards.split()[size],)
        deck = tuple(card for card in cards.split() if card not in up)
        piles, stock = tuple((card,) for card in deck[size:][:width]), deck[size + width :]
        return cls(deck[:size], piles, frozenset(up), (), stock, 1, up[0][0], rules, cards, ())

    @property
    def unseen_stock(self):
        return self.stock if self.passed == 1 else ()

    @property
    def hidden(self):
        """A single unseen card is known by elimination."""
        unseen = self.reserve[:-1] * (self.rules.variant != "superior") + self.unseen_stock
        return unseen if len(unseen) > 1 else ()

    @property
    def ends(self):
        return [pile[-1] for pile in self.piles if pile]

    @property
    def can_turn(self):
        return bool(self.stock or (self.waste and self.passed != self.rules.passes))

    def pile_of(self, card):
        return next((pile for pile in self.piles if card in pile), ())

    def on(self, card):
        """The cards that lie on one in a pile."""
        pile = self.pile_of(card)
        return pile[pile.index(card) + 1 :] if pile else ()

    def is_next(self, card):
        below = RANKS[RANKS.index(card[0]) - 1] + card[1]
        return card not in self.up and (card[0] == self.base or below in self.up)

    def fits(self, card, host):
        steps_down = RANKS[RANKS.index(host[0]) - 1] == card[0]
        may_carry = self.rules.build_on_base or host[0] != self.base
        suits_fit = (card[1] in "DH") != (host[1] in "DH") or self.rules.variant in ANY_SUIT
        if self.rules.variant == "storehouse":
            suits_fit = card[1] == host[1]
        return steps_down and suits_fit and may_carry

    def moves_of(self, card):
        """By target, and with no turn of the stock."""
        pile = self.pile_of(card)
        if not pile and card not in self.reserve[-1:] + self.waste[-1:]:
            return {}
        moves = {"up": f"{card}:f"} if self.is_next(card) and not self.on(card) else {}
        if self.rules.whole_piles and card in pile[1:]:
            return moves
        for number, other in enumerate(self.piles, 1):
            if card not in other and (not other or self.fits(card, other[-1])):
                moves.setdefault(other[-1] if other else "space", f"{card}:{number}")
        return moves

    def target_of(self, move):
        return "up" if move[3] == "f" else ("space", *self.piles[int(move[3]) - 1])[-1]

    def play(self, *moves):
        table = self
        for move in moves:
            changes = table._turn() if move == "draw" else table._card_move(move)
            table = replace(table, line=(*table.line, move), **changes)
        return table

    def _turn(self):
        assert self.can_turn
        if not self.stock:
            passed = self.passed + 1 if self.rules.passes else 2
            return {"waste": (), "stock": self.waste, "passed": passed}
        draw = self.rules.draw
        return {"waste": self.waste + self.stock[:draw], "stock": self.stock[draw:]}

    def _card_move(self, move):
        card = move[:2]
        assert self.target_of(move) in self.moves_of(card), f"{move} cannot be made"
        run = (card, *self.on(card))
        reserve, waste, *piles = (
            stack[: -len(run)] if card in stack else stack
            for stack in (self.reserve, self.waste, *self.piles)
        )
        if move[3] != "f":
            piles[int(move[3]) - 1] += run
        if reserve and () in piles and self.rules.variant != "superior":
            piles[piles.index(())], reserve = reserve[-1:], reserve[:-1]
        up = self.up | {card} if move[3] == "f" else self.up
        return {"reserve": reserve, "waste": waste, "piles": tuple(piles), "up": up}

    def turnings(self):
        """This table, and each that turning the stock leads to."""
        table, seen = self, set()
        while (table.waste, table.passed) not in seen:
            seen.add((table.waste, table.passed))
            yield table
            if not table.can_turn:
                return
            table = table.play("draw")

    def turned_to(self, card):
        return next((each for each in self.turnings() if each.waste[-1:] == (card,)), None)

    def in_reach(self, card):
        return self.turned_to(card) is not None

    def ways(self, card):
        """The table after each of the card's moves, by target, with any turns that it takes."""
        table = self.turned_to(card) if card in self.waste + self.stock else self
        moves = table.moves_of(card) if table else {}
        return {target: table.play(move) for target, move in moves.items()}

    def steps(self, line):
        """The line's card moves, each with the table just before it."""
        table = self
        for move in line:
            if move != "draw":
                yield move[:2], table.target_of(move), table
            table = table.play(move)

    def failing(self, steps, otherwise=lambda target, ways: None):
        """Tries the steps in order, and yields those that cannot be made, each with the table."""
        table = self
        for card, target, _ in steps:
            if card in table.up or table.on(target)[:1] == (card,):
                continue
            ways = table.ways(card)
            following = ways.get(target) or otherwise(target, ways)
            if not following:
                yield card, target, table
            table = following or table

    def reachable(self, limit=4000):
        """Every table that card moves lead to, smallest reserve first."""
        count, seen = itertools.count(), set()
        waiting = [(0, 0, self)]
        while waiting:
            start = heapq.heappop(waiting)[-1]
            yield start
            if len(seen) > limit:
                raise UndecidedError
            tops = [(start, card) for card in (*start.reserve[-1:], *sum(start.piles, ()))]
            tops += [(each, each.waste[-1]) for each in start.turnings() if each.waste]
            for table, card in tops:
                for after in map(table.play, table.moves_of(card).values()):
                    key = replace(after, piles=tuple(sorted(after.piles)), line=())
                    if key not in seen:
                        seen.add(key)
                        heapq.heappush(waiting, (len(after.reserve), -next(count), after))
