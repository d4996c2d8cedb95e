"""What to play in place of a losing move: the fewest card moves that settle the matter."""

from binascii import crc32

from ...core.move import DRAW, Move
from ...core.position import Position, after, can_turn, moves_from, talon_of, turned_to
from ...engine.kernel import ALL_UP, WON, Kernel
from ...engine.search import SMALL_TABLE, Search
from ..choices import choices_from
from ..dependence import attempted, plays_of

_NODES_EACH = 200_000
_MOST_NODES = 6_000_000
_MOST_POSITIONS = 1500


def better_line(kernel: Kernel, position: Position, losing: Move, win: list[Move]) -> list[Move]:
    """After it the game can be won, and the losing move is harmless or cannot be made.

    `win` wins from the position, so some part of it will do if the search finds nothing shorter.
    """
    judge = _Judge(kernel, position, losing)
    known = _part_of(judge, position, win)
    lines: list[tuple[list[Move], Position]] = [([], position)]
    seen = {_layout(position)}
    for depth in range(len([move for move in known if move is not DRAW])):
        if depth:
            lines = _longer(lines, seen)
        winnable = []
        for line, end in lines:
            if judge.is_spent:
                return known
            if not line or judge.can_win(end):
                turns = judge.turns_to_settle(end)
                if turns is not None:
                    return line + [DRAW] * turns
                winnable.append((line, end))
        lines = winnable
    return known


def _part_of(judge: "_Judge", position: Position, win: list[Move]) -> list[Move]:
    for at, move in enumerate(win):
        position = after(position, move)
        if move is not DRAW and judge.is_settled(position):
            return win[: at + 1]
    return win


def _longer(
    lines: list[tuple[list[Move], Position]], seen: set[int]
) -> list[tuple[list[Move], Position]]:
    """Each line with one more card move, shortest first."""
    found = [(line + moves, end) for line, start in lines for moves, end in choices_from(start)]
    fresh = []
    for _, at in sorted([(len(line), at) for at, (line, _) in enumerate(found)]):
        layout = _layout(found[at][1])
        if layout not in seen:
            seen.add(layout)
            fresh.append(found[at])
    return fresh


def _layout(position: Position) -> int:
    """The same for positions that differ only in the order of their piles."""
    talon, turned = talon_of(position)
    piles = sorted(["".join(pile) for pile in position.piles])
    passed = position.current_pass if position.rules.passes else 0
    text = f"{' '.join(piles)} {''.join(talon)} {turned} {len(position.reserve)} {passed}"
    # MicroPython hashes only the low bits.
    return int.from_bytes(text.encode(), "big") << 32 | crc32(text.encode())


class _Judge:
    def __init__(self, kernel: Kernel, position: Position, losing: Move) -> None:
        self._kernel = kernel
        self._losing = losing
        self._play = next(plays_of(position, [losing]), None)
        self._nodes = self._positions = 0

    @property
    def is_spent(self) -> bool:
        return self._nodes > _MOST_NODES or self._positions > _MOST_POSITIONS

    def can_win(self, position: Position) -> bool:
        search = Search(self._kernel, _NODES_EACH, SMALL_TABLE)
        outcome = search.run(position, ALL_UP)[0]
        self._nodes += search.nodes
        self._positions += 1
        return outcome == WON

    def is_settled(self, position: Position) -> bool:
        return all(map(self.can_win, self._after_losing(position)))

    def turns_to_settle(self, position: Position) -> int | None:
        """None if no turning does. Turning past a card can put it out of reach."""
        if self.is_settled(position):
            return 0
        card = self._losing.card
        turned = turned_to(position, card)
        if turned and can_turn(turned[1]):
            past = after(turned[1], DRAW)
            if not turned_to(past, card) and self.can_win(past):
                return turned[0] + 1
        return None

    def _after_losing(self, position: Position) -> list[Position]:
        """Where the losing move leads, whether it is taken to name a card to go on or a pile."""
        if not self._play:
            return [after(position, DRAW)] if can_turn(position) else []
        same_seat = attempted(position, self._play)[0]
        ends = [] if same_seat is position else [same_seat]
        turned = turned_to(position, self._losing.card)
        ready = turned[1] if turned else position
        if self._losing in moves_from(ready) and after(ready, self._losing) not in ends:
            ends.append(after(ready, self._losing))
        return ends
