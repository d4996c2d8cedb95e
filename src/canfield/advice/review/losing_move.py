"""Puts into words what a move cost: the first card of a better line that it left with no move.

The move is made, and the better line is then tried after it. harm.py finds the card that gets
stuck, and names the kind of harm. This module picks the sentence for that kind.

Suppose that the player filled the only space with the 9♣, and the win needed that space for the K♦.
The harm is `USED_SPACE`, and the sentence names both the move and the K♦. Where the harm is
indirect, the sentence only names the later move that can no longer be made.
"""

from ...core.move import Move
from ...core.position import Position, after_line
from ...text.message import Message, message
from .. import harm as harms
from ..actions import action, opening_action
from ..dependence import NO_SPACE, attempted, destination
from ..harm import Harm, harm_of


def cost_of(position: Position, losing: Move, win: list[Move]) -> list[Message]:
    """Return a sentence on how a losing move breaks a win, or none if it seems not to."""
    harm = harm_of(position, [losing], win)
    if not harm:
        return []
    later = message("cost-later", **(action(position, losing) | destination(harm.stuck.play)))
    return plain_cost(position, [losing], harm) or [later]


def plain_cost(position: Position, choice: list[Move], harm: Harm) -> list[Message]:
    """Return a sentence on the harm that a choice did, or none if it did that only indirectly."""
    card, place = harm.stuck.play.move.card, harm.stuck.play.onto or ""
    told = {
        harms.PUT_OUT_OF_REACH: message("cost-reach", other=card),
        harms.SHIFTED_STOCK: message("cost-reach-later", other=card),
        harms.BURIED: message("cost-buried", other=card),
        harms.USED_SPACE: message("cost-space", other=card),
        harms.TOOK_PLACE: message("cost-seat", other=card),
        harms.SENT_PLACE_UP: message("cost-used-up", other=card),
        harms.PLACE_HAD_TO_GO_UP: message("cost-carrier", other=card, seat=place),
    }.get(harm.kind)
    if told:
        told["values"].update(opening_action(position, choice))
    return [told] if told else []


def cost_in_plan(position: Position, choice: list[Move], plan: list[Move]) -> list[Message]:
    """Return a sentence that names the move of a plan which a choice rules out, or none."""
    harm = harm_of(position, choice, plan)
    if not harm or not attempted(after_line(position, choice), harm.stuck.play)[1]:
        return []
    where = destination(harm.stuck.play)
    if where["where"] == "space" and harm.stuck.cause != NO_SPACE:
        return []
    return [message("cost-in-plan", **where)]
