"""Shows why a losing move loses: it leaves a barrier, which a better line gets past.

Suppose that after the move, the reserve's second card can never be freed. That card is the barrier.
A better line that stops at the top card would explain nothing, since the player's own move may free
that one too. So the line goes on until the second card is free. Where the move leaves the whole
reserve free, the barrier is the most cards that can go up, and the line goes on to one more.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ...core.cards import Card
from ...core.move import Move
from ...core.position import Position, after, after_line
from ...core.visible import unseen_cards
from ...engine.kernel import Kernel
from ...engine.steps import expanded
from ...text.message import Message, message
from ..choices import card_moves
from ..dependence import blocked, line_for, plays_of
from ..proofs import Searches
from .unwinnable import trapped_in_reserve

# For each card of the reserve: the ways to free it that are listed, tested for a win, and kept.
_LISTED, _TESTED, _KEPT = 12, 8, 2
# In card moves: the longest line that is shown, and the longest that is worth pruning. A line that
# stops short of the barrier explains little, so even a long one is better.
_MOST_SHOWN, _MOST_PRUNED = 24, 40
# A line that is being built may run over by so many, since pruning may yet shorten it.
_SPARE = 2


@dataclass
class Barrier:
    """The fewest cards that any line leaves in the reserve, and the most that any gets up."""

    reserve: int
    cards_up: int

    def is_passed(self, position: Position) -> bool:
        """Return whether a position is further on than the losing move allows."""
        return len(position.reserve) < self.reserve or position.cards_up > self.cards_up

    def as_cost(self, position: Position, is_shown: bool) -> Message:
        """Return the sentence on what the losing move, made in this position, rules out.

        The card that is trapped is named only if the better line is shown as far as that card.
        """
        if not self.reserve:
            return message("barrier-count", count=self.cards_up)
        if not is_shown:
            return message("barrier-reserve")
        card = position.reserve[self.reserve - 1]
        if card in unseen_cards(position):
            return message("barrier-hidden", card=card)
        return message("barrier-card", card=card)

    def as_point(self, position: Position, line: list[Move], stranded: list[Card]) -> Message:
        """Return the sentence for a line from this position that frees the trapped card.

        If the line cannot do that without a card that the losing move `stranded`, it says so.
        """
        card, plays = position.reserve[self.reserve - 1], list(plays_of(position, line))
        for at, play in enumerate(plays[:-1]):
            other, rest = play.move.card, plays[:at] + plays[at + 1 :]
            if other in stranded and plays[-1] in [it for it, _ in blocked(position, rest)]:
                return message("point-frees-with", other=other, number=at + 1, card=card)
        return message("point-frees-card", card=card)


def barrier_in(searches: Searches, lost: Position) -> Barrier | None:
    """Return what no line from a lost position gets past, or None if short searches cannot tell."""
    trapped = trapped_in_reserve(searches.kernel, lost)
    if trapped:
        return Barrier(trapped, 52)
    best = searches.short(lost)
    return Barrier(0, best.cards_up) if best.proved else None


def lines_past(
    kernel: Kernel,
    position: Position,
    barrier: Barrier,
    win: list[Move],
    start: list[Move],
    keeps_win: Callable[[list[Move]], bool],
) -> list[list[Move]]:
    """Return lines that get past the barrier, keep the win and are short enough to show.

    `win` is a whole win that begins with `start`. So do the lines, unless they can do without some
    of its moves. The shortest comes first.
    """
    lines = [_as_far_as(position, barrier, win)]
    if barrier.reserve:
        lines += _through_reserve(kernel, position, barrier, start, keeps_win)
    lines = [line for line in lines if card_moves(line) <= _MOST_PRUNED]
    lines = [_pruned(position, barrier, line, keeps_win) for line in _shortest(lines, _KEPT)]
    return _shortest([line for line in lines if card_moves(line) <= _MOST_SHOWN], _KEPT)


def _as_far_as(position: Position, barrier: Barrier, line: list[Move]) -> list[Move]:
    """Return a line up to its first move that gets past the barrier, or else all of it."""
    for at, move in enumerate(line):
        position = after(position, move)
        if barrier.is_passed(position):
            return line[: at + 1]
    return line


def _through_reserve(
    kernel: Kernel,
    position: Position,
    barrier: Barrier,
    start: list[Move],
    keeps_win: Callable[[list[Move]], bool],
) -> list[list[Move]]:
    """Return lines from `start` past the barrier, which free each card by one of its short ways."""
    lines, found = [_as_far_as(position, barrier, start)], []
    while lines:
        longer = []
        for line in lines:
            end = after_line(position, line)
            if barrier.is_passed(end):
                found.append(line)
                continue
            plans = kernel.plans(end, (0, 0), _LISTED, 0, 0)
            longer += [line + expanded(end, steps)[0] for _, steps in plans if steps]
        longer = [line for line in longer if card_moves(line) <= _MOST_SHOWN + _SPARE]
        lines = [line for line in _shortest(longer, _TESTED) if keeps_win(line)][:_KEPT]
    return found


def _pruned(
    position: Position, barrier: Barrier, line: list[Move], keeps_win: Callable[[list[Move]], bool]
) -> list[Move]:
    """Return the line without any card move that it can spare, and still pass and keep the win."""
    plays = list(plays_of(position, line))
    for at in range(len(plays) - 2, -1, -1):
        fewer = plays[:at] + plays[at + 1 :]
        moves = line_for(position, fewer)
        if moves and barrier.is_passed(after_line(position, moves)) and keeps_win(moves):
            plays, line = fewer, moves
    return line


def _shortest(lines: list[list[Move]], count: int) -> list[list[Move]]:
    """Return so many of the lines with the fewest card moves, and then the fewest turns."""
    order = sorted([(card_moves(line), len(line), at) for at, line in enumerate(lines)])
    return [lines[at] for _, _, at in order[:count]]
