"""Requests to the C search kernel, as bytes. kernel/mailbox.c is the other side."""

import struct
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from ..core.building import carried_by
from ..core.cards import RANKS, SUITS, Card
from ..core.position import Position, heights_of, talon_of
from ..core.rules import Rules, variant_of
from . import codes
from .pruning import ALL_PRUNING, pruning_for

# A card, and where it goes: one of the targets below, or onto the card named.
Step: TypeAlias = tuple[Card, str]

GOES_UP, ANY_PILE, SPACE, TURN = "up", "pile", "space", "turn"
_TARGETS = {codes.UP: GOES_UP, codes.ANY_PILE: ANY_PILE, codes.SPACE: SPACE, codes.TURN: TURN}

# The outcomes, goals and players that callers of `Kernel` use. codes.py says what each means.
PAUSED, WON, LOST = codes.PAUSED, codes.WON, codes.LOST
ALL_UP, ANY_PROGRESS, RESERVE_DOWN_TO = codes.ALL_UP, codes.ANY_PROGRESS, codes.RESERVE_DOWN_TO
CASUAL, SKILLED, STEADY = codes.CASUAL, codes.SKILLED, codes.STEADY


class Record(NamedTuple):
    """Sums over some trials."""

    trials: int
    won: int
    undecided: int
    nodes_to_win: int
    reserve_left: int
    cards_up: int


def _packed_rules(rules: Rules) -> list[int]:
    variant = variant_of(rules)
    packed = [len(carried_by(rules, "AC")), variant.piles, int(variant.refills), rules.draw]
    return packed + [rules.passes or 0, int(rules.whole_piles), int(rules.build_on_base)]


class Kernel:
    """One search at a time. `exchange` carries a request to the wasm and brings back its reply."""

    def __init__(self, exchange: Callable[[bytes], bytes]) -> None:
        self._exchange = exchange
        self._rules: Rules | None = None
        self._base_rank = ""
        self._names: tuple[str, ...] = ()
        self._card_numbers: dict[Card, int] = {}

    def start(
        self, position: Position, goal: int, pruning: int, table_bytes: int
    ) -> tuple[int, int, list[Step]]:
        limits = struct.pack("<BI", goal, table_bytes)
        return self._searched(bytes([codes.START] + self._packed(position, pruning)) + limits)

    def resume(self, nodes: int) -> tuple[int, int, list[Step]]:
        """The outcome, the nodes used, and the steps to the goal or else to the most cards up."""
        return self._searched(struct.pack("<BI", codes.RESUME, nodes))

    def play_on(self) -> tuple[int, int, list[Step]]:
        """Start the last search again, now for the most cards up. A loss then proves its steps."""
        return self._searched(bytes([codes.PLAY_ON]))

    def short_line(
        self, position: Position, cards_up: int, width: int, moves: int, parking: bool
    ) -> list[Step]:
        """A way to so many cards up in fewer than so many moves, if a beam this wide finds one."""
        request = bytes([codes.SHORTEN] + self._packed(position, ALL_PRUNING & ~codes.LOOSE_RUNS))
        limits = struct.pack("<IIBB", width, moves, cards_up, int(parking))
        return self._steps(self._exchange(request + limits))

    def plans(
        self, position: Position, hidden: tuple[int, int], most: int, guesses: int, nodes: int
    ) -> list[tuple[int, list[Step]]]:
        """Ways to bring a hidden card to light, each with its moves counted.

        `hidden` counts the unseen cards of the reserve and of the stock. The `most` shortest ways
        come first, and then the start of the best line on each of some guesses.
        """
        request = (
            [codes.PLAN] + self._packed(position, ALL_PRUNING) + list(hidden) + [most, guesses]
        )
        reply = self._exchange(bytes(request) + struct.pack("<I", nodes))
        plans, at = [], 0
        while at < len(reply):
            end = at + 2 + 2 * reply[at + 1]
            plans.append((reply[at], self._steps(reply[at + 2 : end])))
            at = end
        return plans

    def games(self, position: Position, player: int, count: int, seed: int = 1) -> list[int]:
        """The cards up in each game of a simulated player, of at most 255."""
        request = [codes.PLAY] + self._packed(position, 0 if player == CASUAL else ALL_PRUNING)
        return list(self._exchange(bytes(request) + struct.pack("<BIB", player, seed, count)))

    def wins(self, position: Position, player: int, games: int) -> int:
        return self.games(position, player, games).count(52)

    def blunders(self, deal: Position, seed: int) -> list[tuple[Step, Step]]:
        """A game's steps, each with a tempting one that would lose, or else a turn."""
        request = bytes([codes.BLUNDER] + self._packed(deal, ALL_PRUNING)) + struct.pack("<I", seed)
        steps = self._steps(self._exchange(request))
        return [(steps[at], steps[at + 1]) for at in range(0, len(steps), 2)]

    def stay(self, position: Position, hidden: tuple[int, int]) -> None:
        """Make doing nothing plan 0, so that `trials` tries this position as it is."""
        self._exchange(bytes([codes.STAY] + self._packed(position, ALL_PRUNING) + list(hidden)))

    def trials(self, plans: list[int], first: int, count: int, nodes: int) -> list[Record]:
        """Play on from each plan, on each of these numbered guesses at the unseen cards."""
        request = struct.pack("<BIIIB", codes.TRY, nodes, first, first + count, len(plans))
        reply = self._exchange(request + bytes(plans))
        sums = [struct.unpack_from("<5I", reply, at) for at in range(0, len(reply), 20)]
        return [Record(count, *each) for each in sums]

    def _searched(self, request: bytes) -> tuple[int, int, list[Step]]:
        reply = self._exchange(request)
        outcome, nodes = struct.unpack("<BI", reply[:5])
        return outcome, nodes, self._steps(reply[5:])

    def _steps(self, coded: bytes) -> list[Step]:
        names = self._names
        return [(names[coded[at]], names[coded[at + 1]]) for at in range(0, len(coded), 2)]

    def _coded(self, cards: Sequence[Card]) -> list[int]:
        return [self._card_numbers[card] for card in cards]

    def _packed(self, position: Position, pruning: int) -> list[int]:
        if position.base_rank != self._base_rank:
            self._base_rank = position.base_rank
            base = RANKS.index(position.base_rank)
            cards = [rank + suit for rank in RANKS[base:] + RANKS[:base] for suit in SUITS]
            self._names = tuple(cards + [_TARGETS[code] for code in codes.TARGETS])
            self._card_numbers = {card: code for code, card in enumerate(cards)}
        rules, (talon, turned) = position.rules, talon_of(position)
        if rules is not self._rules:
            self._rules, self._options, self._argued = (
                rules,
                _packed_rules(rules),
                pruning_for(rules),
            )
        packed = self._options + list(struct.pack("<I", pruning & self._argued))
        packed += [position.current_pass if rules.passes else 0, turned]
        for stack in (position.reserve, talon) + position.piles:
            packed += [len(stack)] + self._coded(stack)
        return packed + list(heights_of(position))
