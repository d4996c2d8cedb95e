"""Sends requests to the C search kernel as bytes, and reads its replies.

kernel/mailbox.c is the other side, and codes.py has the numbers that the two share.

The kernel answers in steps, not moves. A step names a card and where it goes, such as `("7H",
"up")`, and leaves out the turns of the stock that bring the card to the top. steps.py turns steps
into moves. A search's effort is counted in nodes: one for each step tried.
"""

import struct
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from ..core.building import carried_by
from ..core.cards import RANKS, SUITS, Card
from ..core.position import Position, heights_of, talon_of
from ..core.rules import Rules, variant_of
from . import codes
from .pruning import ALL_PRUNING, HUMAN_PRUNING, pruning_for

# A card, and where it goes: one of the targets below, or onto the card named.
Step: TypeAlias = tuple[Card, str]

GOES_UP, ANY_PILE, SPACE, TURN = "up", "pile", "space", "turn"
_TARGETS = {codes.UP: GOES_UP, codes.ANY_PILE: ANY_PILE, codes.SPACE: SPACE, codes.TURN: TURN}

# The outcomes, goals and players that callers of `Kernel` use. codes.py says what each means.
PAUSED, WON, LOST = codes.PAUSED, codes.WON, codes.LOST
ALL_UP, ANY_PROGRESS, RESERVE_DOWN_TO = codes.ALL_UP, codes.ANY_PROGRESS, codes.RESERVE_DOWN_TO
CASUAL, SKILLED, STEADY = codes.CASUAL, codes.SKILLED, codes.STEADY


class TrialSums(NamedTuple):
    """The totals over a batch of trials of one position.

    A trial is a short search on one guess at the unseen cards. `won` and `undecided` count trials,
    and the rest were lost. `nodes_to_win` sums the nodes of the won trials. `reserve_left` and
    `cards_up` sum each trial's smallest reserve and most cards up.
    """

    trials: int
    won: int
    undecided: int
    nodes_to_win: int
    reserve_left: int
    cards_up: int


def _packed_rules(rules: Rules) -> list[int]:
    """Return the rules as seven byte values, in the order in which the kernel reads them."""
    variant = variant_of(rules)
    packed = [len(carried_by(rules, "AC")), variant.piles, int(variant.refills), rules.draw]
    return packed + [rules.passes or 0, int(rules.whole_piles), int(rules.build_on_base)]


class Kernel:
    """The C search kernel, with a method for each request that it answers.

    It remembers one search and one list of plans, so a request that gives a new position ends the
    search before it.
    """

    def __init__(self, exchange: Callable[[bytes], bytes]) -> None:
        """Keep `exchange`, the function that gives the wasm a request and returns its reply."""
        self._exchange = exchange
        self._rules: Rules | None = None
        self._base_rank = ""
        self._names: tuple[str, ...] = ()
        self._card_numbers: dict[Card, int] = {}

    def start(
        self, position: Position, goal: int, pruning: int, table_bytes: int
    ) -> tuple[int, int, list[Step]]:
        """Set up a search for `goal`, and return the outcome, nodes and steps, as `resume` does.

        No step is tried yet, so the outcome is PAUSED unless the position is settled at a glance.
        `pruning` has a bit for each pruning rule to use, and `table_bytes` limits the memory for
        positions already visited.
        """
        limits = struct.pack("<BI", goal, table_bytes)
        return self._send_search(
            bytes([codes.START] + self._packed_position(position, pruning)) + limits
        )

    def resume(self, nodes: int) -> tuple[int, int, list[Step]]:
        """Search on for about `nodes` nodes, and return the outcome, nodes used and steps.

        The steps lead to the goal if the outcome is WON, and otherwise to the most cards up so far.
        """
        return self._send_search(struct.pack("<BI", codes.RESUME, nodes))

    def play_on(self) -> tuple[int, int, list[Step]]:
        """Restart the last search to look for the most cards up, and return what `start` does.

        If that search ends as LOST, it has proved that no line gets more cards up than its steps
        do.
        """
        return self._send_search(bytes([codes.PLAY_ON]))

    def short_line(
        self, position: Position, cards_up: int, width: int, moves: int, parking: bool
    ) -> list[Step]:
        """Return the steps of a line that reaches `cards_up` cards up in under `moves` moves.

        The list is empty if none is found, which proves nothing: the search keeps only the `width`
        most promising positions for each number of moves. `parking` is as in
        `shortening.shortened`.
        """
        request = bytes(
            [codes.SHORTEN] + self._packed_position(position, ALL_PRUNING & ~codes.LOOSE_RUNS)
        )
        limits = struct.pack("<IIBB", width, moves, cards_up, int(parking))
        return self._decoded_steps(self._exchange(request + limits))

    def plans(
        self, position: Position, hidden: tuple[int, int], most: int, guesses: int, nodes: int
    ) -> list[tuple[int, list[Step]]]:
        """Return plans for bringing a hidden card to light, each as (number of moves, steps).

        `hidden` counts the unseen cards of the reserve and of the stock. Up to `most` of the
        shortest plans come first. Then comes the start of the best line that a search of `nodes`
        nodes finds on each of `guesses` guesses at the unseen cards, unless another plan ends the
        same way. The kernel keeps the list for `trials`.
        """
        request = (
            [codes.PLAN]
            + self._packed_position(position, HUMAN_PRUNING)
            + list(hidden)
            + [most, guesses]
        )
        reply = self._exchange(bytes(request) + struct.pack("<I", nodes))
        plans, at = [], 0
        while at < len(reply):
            end = at + 2 + 2 * reply[at + 1]
            plans.append((reply[at], self._decoded_steps(reply[at + 2 : end])))
            at = end
        return plans

    def games(self, position: Position, player: int, count: int, seed: int = 1) -> list[int]:
        """Have a simulated player play `count` games, and return the cards up at the end of each.

        Every game starts from `position`. `count` is at most 255, and the same seed gives the same
        games.
        """
        request = [codes.PLAY] + self._packed_position(
            position, 0 if player == CASUAL else HUMAN_PRUNING
        )
        return list(self._exchange(bytes(request) + struct.pack("<BIB", player, seed, count)))

    def wins(self, position: Position, player: int, games: int) -> int:
        """Return how many of `games` games from this position the simulated player wins."""
        return self.games(position, player, games).count(52)

    def blunders(self, deal: Position, seed: int) -> list[tuple[Step, Step]]:
        """Play a deal, and return (the step taken, a tempting step that loses) for each step.

        Where no tempting step was proved to lose, the second of the pair is a turn of the stock.
        """
        request = bytes([codes.BLUNDER] + self._packed_position(deal, HUMAN_PRUNING)) + struct.pack(
            "<I", seed
        )
        steps = self._decoded_steps(self._exchange(request))
        return [(steps[at], steps[at + 1]) for at in range(0, len(steps), 2)]

    def stay(self, position: Position, hidden: tuple[int, int]) -> None:
        """Store this position, with no move made, as plan 0, so that `trials([0], ...)` tries it.

        `hidden` counts the cards to be guessed: at the bottom of the reserve, and at the end of the
        stock.
        """
        self._exchange(
            bytes([codes.STAY] + self._packed_position(position, HUMAN_PRUNING) + list(hidden))
        )

    def trials(self, plans: list[int], first: int, count: int, nodes: int) -> list[TrialSums]:
        """Try each plan on `count` guesses at the unseen cards, and return a TrialSums for each.

        `plans` holds indexes into the list that the method `plans` or `stay` last left in the
        kernel. The guesses are numbered from `first`, and a number always gives the same guess.
        Each search for a win may use `nodes` nodes.
        """
        request = struct.pack("<BIIIB", codes.TRY, nodes, first, first + count, len(plans))
        reply = self._exchange(request + bytes(plans))
        sums = [struct.unpack_from("<5I", reply, at) for at in range(0, len(reply), 20)]
        return [TrialSums(count, *each) for each in sums]

    def _send_search(self, request: bytes) -> tuple[int, int, list[Step]]:
        """Send a request about a search, and return its outcome, nodes used and steps."""
        reply = self._exchange(request)
        outcome, nodes = struct.unpack("<BI", reply[:5])
        return outcome, nodes, self._decoded_steps(reply[5:])

    def _decoded_steps(self, coded: bytes) -> list[Step]:
        """Return the steps that these bytes spell, at two bytes a step: card, then target."""
        names = self._names
        return [(names[coded[at]], names[coded[at + 1]]) for at in range(0, len(coded), 2)]

    def _numbered(self, cards: Sequence[Card]) -> list[int]:
        """Return the kernel's number for each card. It depends on the last position's base rank."""
        return [self._card_numbers[card] for card in cards]

    def _packed_position(self, position: Position, pruning: int) -> list[int]:
        """Return the byte values that give the kernel a position, its rules and the pruning to use.

        Pruning rules that do not suit the game are dropped. Cards are numbered from the base rank
        up, and that numbering is kept for reading the reply.
        """
        if position.base_rank != self._base_rank:
            self._base_rank = position.base_rank
            base = RANKS.index(position.base_rank)
            cards = [rank + suit for rank in RANKS[base:] + RANKS[:base] for suit in SUITS]
            self._names = tuple(cards + [_TARGETS[code] for code in codes.TARGETS])
            self._card_numbers = {card: code for code, card in enumerate(cards)}
        rules, (talon, turned) = position.rules, talon_of(position)
        if rules is not self._rules:
            self._rules, self._options, self._allowed_pruning = (
                rules,
                _packed_rules(rules),
                pruning_for(rules),
            )
        packed = self._options + list(struct.pack("<I", pruning & self._allowed_pruning))
        packed += [position.current_pass if rules.passes else 0, turned]
        for stack in (position.reserve, talon) + position.piles:
            packed += [len(stack)] + self._numbered(stack)
        return packed + list(heights_of(position))
