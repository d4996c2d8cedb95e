"""Finds the library's `better`: the fewest card moves that remove a losing move's danger.

A whole win may be a hundred moves long, which teaches nothing. The player needs only the moves that
had to come first. A position is called settled if the losing move can no longer be made there, or
can be made and still leaves a win.

Suppose that sending the 5♦ up lost the game, because the 4♣ needed to lie on it. The better line
may be just "put the 4♣ on the 5♦", since the 5♦ is then covered.

The search is breadth first. It tries lines of no card moves, then one, then two, extending only
those that are proved winnable, and stops at the first that ends in a settled position.
"""

from binascii import crc32

from ...core.move import DRAW, Move
from ...core.position import Position, after, can_turn, moves_from, talon_of, turned_to
from ...engine.kernel import Kernel
from ..choices import choices_from
from ..dependence import attempted, plays_of
from ..proofs import is_soon_won

# Limits on the solver's work: nodes in all, and positions in all.
_MOST_NODES = 6_000_000
_MOST_POSITIONS = 1500


def better_line(kernel: Kernel, position: Position, losing: Move, win: list[Move]) -> list[Move]:
    """Return a short line that keeps the win, and makes the losing move harmless or impossible.

    `win` wins from the position. If the search finds nothing better within its limits, the result
    is as much of `win` as is needed.
    """
    judge = _Judge(kernel, position, losing)
    known = _settling_prefix(judge, position, win)
    lines: list[tuple[list[Move], Position]] = [([], position)]
    seen = {_layout(position)}
    for depth in range(len([move for move in known if move is not DRAW])):
        if depth:
            lines = _longer(lines, seen)
        winnable = []
        for line, end in lines:
            if judge.is_over_budget:
                return known
            if not line or judge.can_win(end):
                turns = judge.turns_to_settle(end)
                if turns is not None:
                    return line + [DRAW] * turns
                winnable.append((line, end))
        lines = winnable
    return known


def _settling_prefix(judge: "_Judge", position: Position, win: list[Move]) -> list[Move]:
    """Return `win` up to its first card move that leaves a settled position, or else all of it."""
    for at, move in enumerate(win):
        position = after(position, move)
        if move is not DRAW and judge.is_settled(position):
            return win[: at + 1]
    return win


def _longer(
    lines: list[tuple[list[Move], Position]], seen: set[int]
) -> list[tuple[list[Move], Position]]:
    """Return each way to extend these lines by one card move, with its position, shortest first.

    A position whose layout is in `seen` is left out, and the new layouts are added to `seen`.
    """
    found = [(line + moves, end) for line, start in lines for moves, end in choices_from(start)]
    fresh = []
    for _, at in sorted([(len(line), at) for at, (line, _) in enumerate(found)]):
        layout = _layout(found[at][1])
        if layout not in seen:
            seen.add(layout)
            fresh.append(found[at])
    return fresh


def _layout(position: Position) -> int:
    """Return a number that identifies a position, whatever the order of its piles."""
    talon, turned = talon_of(position)
    piles = sorted(["".join(pile) for pile in position.piles])
    passed = position.current_pass if position.rules.passes else 0
    text = f"{' '.join(piles)} {''.join(talon)} {turned} {len(position.reserve)} {passed}"
    # MicroPython hashes only the low bits.
    return int.from_bytes(text.encode(), "big") << 32 | crc32(text.encode())


class _Judge:
    """Tests positions against one losing move, and counts the solver's work in doing so."""

    def __init__(self, kernel: Kernel, position: Position, losing: Move) -> None:
        self._kernel = kernel
        self._losing = losing
        self._play = next(plays_of(position, [losing]), None)
        self._nodes = self._positions = 0

    @property
    def is_over_budget(self) -> bool:
        """Whether the limit on nodes or on positions has been passed."""
        return self._nodes > _MOST_NODES or self._positions > _MOST_POSITIONS

    def can_win(self, position: Position) -> bool:
        """Return whether a short search proves a win. A search that runs out gives False."""
        is_won, nodes = is_soon_won(self._kernel, position)
        self._nodes += nodes
        self._positions += 1
        return is_won

    def is_settled(self, position: Position) -> bool:
        """Return whether the losing move cannot be made here, or is proved to leave a win."""
        return all(map(self.can_win, self._after_losing(position)))

    def turns_to_settle(self, position: Position) -> int | None:
        """Return how many turns of the stock settle the position: 0 if it is settled, or else None
        if turning does not help.

        Turning helps if it passes the losing move's card, puts that card out of reach, and keeps a
        win.
        """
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
        """Return the positions that the losing move could lead to from here, or [] if it cannot be
        made.

        There may be two, since the piles may have changed: the move can be read as going onto the
        same card as before, or to the same pile.
        """
        if not self._play:
            return [after(position, DRAW)] if can_turn(position) else []
        same_seat = attempted(position, self._play)[0]
        ends = [] if same_seat is position else [same_seat]
        turned = turned_to(position, self._losing.card)
        ready = turned[1] if turned else position
        if self._losing in moves_from(ready) and after(ready, self._losing) not in ends:
            ends.append(after(ready, self._losing))
        return ends
