"""Cuts a better line down to what a player needs to see: the moves as far as its point.

The point of a line is the move that pays for the rest. It frees the reserve's card or makes a
space, or else it is the move that the player's own move ruled out.

Suppose that a win begins: 3♦ up, K♠ on A♥, 9♣ up, Q♥ on K♠, the reserve's J♣ on Q♥, and a hundred
more. The point is the J♣. It can be played without the 3♦ and the 9♣, so those are left out, and
three moves remain. A shortened line may be worse than the whole, so the caller tests each.
"""

from collections.abc import Callable

from ...core.move import Move
from ...core.position import Position, after_line
from ...core.visible import unseen_stock
from ...text.message import Message, message
from ..choices import card_moves
from ..dependence import Play, line_for, plays_of
from ..harm import INDIRECT, harm_of

# In card moves: how far into a line its point is looked for, and the most that are shown.
_SEARCHED, MOST_SHOWN = 20, 10
_MOST_TESTED = 8


def to_its_point(
    position: Position,
    made: list[Move],
    lines: list[list[Move]],
    is_good: Callable[[list[Move]], bool],
) -> list[Move]:
    """Return the clearest good line that can be cut from these, or an empty list if none is good.

    The clearest is one that the move `made` directly spoils, then one that ends with a gain, and
    then the shortest.
    """
    cuts: list[list[Move]] = []
    for line in lines:
        cuts += [cut for cut in _cuts_of(position, made, line) if cut not in cuts]
    order = sorted([(_obscurity(position, made, cut), at) for at, cut in enumerate(cuts)])
    return next((cuts[at] for _, at in order[:_MOST_TESTED] if is_good(cuts[at])), [])


def point_of(position: Position, line: list[Move]) -> list[Message]:
    """Return a list with one sentence on what the line gains, or an empty list if that is not
    plain.
    """
    end = after_line(position, line)
    freed = position.reserve[len(end.reserve) :]
    if freed:
        return [message("point-frees", count=len(freed), card=freed[-1])]
    if end.piles.count(()) > position.piles.count(()):
        return [message("point-space")]
    only_looks = not card_moves(line) and unseen_stock(end) < unseen_stock(position)
    return [message("point-look")] if only_looks else []


def _cuts_of(position: Position, made: list[Move], line: list[Move]) -> list[list[Move]]:
    """Return the line as far as each move that may be its point, with and without idle moves."""
    ends = [at + 1 for at, move in enumerate(line) if move.card][:_SEARCHED]
    plays = list(plays_of(position, line[: max(ends + [0])]))
    harm = harm_of(position, made, line[: max(ends + [0])]) if made else None
    stuck = plays.index(harm.stuck.play) if harm else 0
    gains = [at for at in range(len(plays)) if _is_gain(position, line[: ends[at]], plays[at])]
    points = gains[:1] + [at for at in gains if at >= stuck][:1] + ([stuck] if harm else [])
    cuts = [line[: ends[at]] for at in points]
    cuts = [_needed_for_last(position, plays[: at + 1]) for at in points] + cuts
    return [cut for cut in cuts if 0 < card_moves(cut) <= MOST_SHOWN]


def _is_gain(position: Position, line: list[Move], last: Play) -> bool:
    """Return whether the line's last move frees a card of the reserve, or adds a space."""
    return last.frees_reserve or after_line(position, line).piles.count(()) > position.piles.count(
        ()
    )


def _needed_for_last(position: Position, plays: list[Play]) -> list[Move]:
    """Return the moves for just those plays that the last one cannot be made without."""
    for at in range(len(plays) - 2, -1, -1):
        fewer = plays[:at] + plays[at + 1 :]
        plays = fewer if line_for(position, fewer) else plays
    return line_for(position, plays) or []


def _obscurity(position: Position, made: list[Move], line: list[Move]) -> int:
    """Return how hard it is to see why this line is better, as a number of card moves.

    A line counts as longer if the move does not plainly spoil it, or if it ends with no gain.
    """
    harm = harm_of(position, made, line) if made else None
    unclear = 8 if not harm else 2 if harm.kind == INDIRECT else 0
    return card_moves(line) + unclear + (0 if point_of(position, line) else 4)
