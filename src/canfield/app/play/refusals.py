"""Why the rules refuse a move, for the player."""

from ...core.building import carried_by
from ...core.cards import Card
from ...core.places import Pile
from ...core.position import Position, is_mid_pile, piles_taking, wanted_by
from ...text.message import Message, message


def why_no_turn(position: Position) -> Message:
    """Return why the stock cannot be turned: it has no cards left, or the passes are used up."""
    if not position.waste:
        return message("refused-no-stock")
    return message("refused-no-passes", count=position.current_pass)


def why_no_move(position: Position, card: Card) -> Message | None:
    """Return the rule that keeps a card from moving, or None if the table makes that plain."""
    if card in position.reserve[:-1]:
        return message("refused-reserve")
    if position.rules.whole_piles and is_mid_pile(position, card):
        has_a_seat = piles_taking(position, card) or not all(position.piles)
        return message("refused-part-of-pile") if has_a_seat else None
    fits = [
        pile for pile in position.piles if pile and card in carried_by(position.rules, pile[-1])
    ]
    return message("refused-base-card") if fits and not piles_taking(position, card) else None


def why_not_up(position: Position, card: Card) -> Message:
    """Return why a card cannot go up: its foundation needs another card, or else it is covered."""
    wanted = wanted_by(position, card[1])
    if wanted and wanted != card:
        return message("refused-foundation", suit=card[1], card=wanted)
    return message("refused-covered", card=card)


def why_not_on(position: Position, card: Card, pile: Pile) -> Message:
    """Return why this pile does not take the card.

    Either nothing may be built on a base card, or the card does not fit, or only whole piles may
    move.
    """
    for top in position.piles[pile.index][-1:]:
        if top[0] == position.base_rank and not position.rules.build_on_base:
            return message("refused-base-card")
        riders = carried_by(position.rules, top)
        if card not in riders:
            one, other, count = riders[0], riders[-1], len(riders)
            return message("refused-pile", card=top, count=count, one=one, other=other, rank=one[0])
    return message("refused-part-of-pile")
