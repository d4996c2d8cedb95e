"""What a move cost: the first card of a better line that has nowhere to go after it."""

from ...core.move import Move
from ...core.places import FOUNDATION
from ...core.position import Position, after_line, landing, riders_of, talon_of, turned_to
from ...text.message import Message, message
from ..actions import action, opening_action
from ..dependence import (
    COVERED,
    NO_SEAT,
    NO_SPACE,
    OUT_OF_REACH,
    Stuck,
    attempted,
    destination,
    first_stuck,
    plays_of,
)
from ..stock import way_out


def cost_of(position: Position, losing: Move, win: list[Move]) -> list[Message]:
    """One sentence, if the game is lost after the move: the win must then break down somewhere."""
    stuck = first_stuck(position, [losing], plays_of(position, win))
    if not stuck:
        return []
    later = message("cost-later", **(action(position, losing) | destination(stuck.play)))
    return plain_cost(position, [losing], stuck) or [later]


def plain_cost(position: Position, choice: list[Move], stuck: Stuck) -> list[Message]:
    """One sentence, if the choice itself is what stands in the card's way."""
    told = _on_the_table(position, choice, stuck)
    if told:
        told["values"].update(opening_action(position, choice))
    return [told] if told else []


def cost_in_plan(position: Position, choice: list[Move], plan: list[Move]) -> list[Message]:
    """One sentence, if the choice rules out a move of the plan."""
    stuck = first_stuck(position, choice, plays_of(position, plan))
    if not stuck or not attempted(after_line(position, choice), stuck.play)[1]:
        return []
    if destination(stuck.play)["where"] == "space" and stuck.cause != NO_SPACE:
        return []
    return [message("cost-in-plan", **destination(stuck.play))]


def _on_the_table(before: Position, choice: list[Move], stuck: Stuck) -> Message | None:
    (play, cause, then, sent_up), losing = stuck, choice[-1]
    other, end, covered = play.move.card, after_line(before, choice), landing(before, losing)
    still_covers = covered and riders_of(then, covered)[:1] == (losing.card,)
    if cause == OUT_OF_REACH and turned_to(before, other) and not turned_to(end, other):
        return message("cost-reach", other=other)
    if cause == OUT_OF_REACH and losing.card in talon_of(before)[0] and before.rules.draw > 1:
        return message("cost-reach-later", other=other)
    if cause == COVERED and other == covered and still_covers and play.move.to is FOUNDATION:
        return message("cost-buried", other=other)
    if way_out(end, other):
        return None
    if cause == NO_SPACE and end.piles.count(()) < before.piles.count(()):
        return message("cost-space", other=other)
    if cause == NO_SEAT and play.onto == covered and still_covers:
        return message("cost-seat", other=other)
    if cause == NO_SEAT and play.onto == losing.card and losing.to is FOUNDATION:
        return message("cost-used-up", other=other)
    if cause == NO_SEAT and play.onto in sent_up:
        return message("cost-carrier", other=other, seat=play.onto or "")
    return None
