"""The table in words, for a screen reader."""

from ...advice.choices import first_choice
from ...core.cards import SUITS, Cards
from ...core.history import History
from ...core.move import DRAW, Move
from ...core.places import FOUNDATION, WASTE, Pile
from ...core.position import Position, face_down_in, landing, locate, riders_of, wanted_by
from ...text.message import Message, Value, message
from ..page.effects import Text
from .places import PlaceName, pile_named, suit_named


def place_label(position: Position, place: PlaceName, cards: Cards) -> Message:
    """Return what a screen reader says for a place on the table that holds these cards."""
    count, pile, suit = len(cards), pile_named(place), suit_named(place)
    if pile:
        return message("place-pile", number=pile.number, count=count, cards=" ".join(cards))
    if suit:
        rank = (wanted_by(position, suit) or " ")[0]
        return message("place-foundation", suit=suit, count=count, rank=rank)
    if place == "reserve" and count - face_down_in(position) > 1:
        return message("place-open-reserve", count=count, cards=" ".join(reversed(cards)))
    if place == "reserve":
        return message("place-reserve", count=count, card=cards[-1] if cards else "")
    if place == "waste":
        return message("place-waste", count=count, **_fan(cards[-position.rules.draw :]))
    return message("place-stock", count=count, **_passes(position))


def _fan(cards: Cards) -> dict[str, Value]:
    """Return the message values that name up to three fanned cards, from the top one down."""
    top, second, third = (tuple(reversed(cards)) + ("", "", ""))[:3]
    return {"fanned": len(cards), "top": top, "second": second, "third": third}


def _passes(position: Position) -> dict[str, Value]:
    """Return the message values for the present pass and the limit on passes (0 for none)."""
    return {"number": position.current_pass, "limit": position.rules.passes or 0}


def foundations_text(position: Position) -> Text:
    """Return sentences that give the base rank, the cards needed next, and the cards up."""
    wanted = [card for card in [wanted_by(position, suit) for suit in SUITS] if card]
    return [
        message("say-base", rank=position.base_rank),
        message("say-needs", count=len(wanted), cards=" ".join(wanted)),
        message("say-cards-up", count=position.cards_up),
    ]


def move_values(position: Position, move: Move) -> dict[str, Value]:
    """Return the message values that describe a move, given the position before it is made."""
    if not isinstance(move.to, Pile):
        return {"move": "turn" if move is DRAW else "up", "card": move.card}
    onto = landing(position, move)
    return {
        "move": "on" if onto else "space",
        "card": move.card,
        "riders": len(riders_of(position, move.card)),
        "pile": move.to.number,
        "onto": onto or "",
    }


def told(history: History, start: int, moves: list[Move]) -> Text:
    """Return the sentences that announce a step just made, which began after `start` moves.

    They tell of its move, or the last of its turns of the stock, and then of any cards sent up.
    """
    rising = [move.card for move in moves if move.to is FOUNDATION] if moves[1:] else []
    at, end = start + len(moves) - len(rising), history.position
    text = []
    if at > start:
        text = _made(history.position_at(at - 1), moves[at - start - 1], history.position_at(at))
    return text + (_sent_up(history.position_at(at), rising, end) if rising else [])


def _sent_up(before: Position, cards: list[str], after: Position) -> Text:
    """Return sentences that name the cards sent up together, and the cards that they uncovered."""
    text = [message("say-sent-up", cards=" ".join(cards))]
    if after.waste != before.waste:
        text.append(message("say-waste-top", card=_top(after.waste)))
    for at, pile in enumerate(after.piles):
        if pile != before.piles[at]:
            text.append(message("say-pile-top", number=at + 1, card=_top(pile)))
    return text + _reserve_news(before, after)


def _made(before: Position, move: Move, after: Position) -> Text:
    """Return sentences that describe one move, and the cards that it uncovered."""
    if move is DRAW:
        if not after.waste:
            return [message("say-waste-back", count=len(after.stock), **_passes(after))]
        turned = [message("say-turned", **_fan(after.waste[len(before.waste) :]))]
        return turned if after.stock else turned + [message("say-stock-empty")]
    text = [message("say-moved", **move_values(before, move))]
    source = locate(before, move.card)
    if source is WASTE:
        text.append(message("say-waste-top", card=_top(after.waste)))
    elif isinstance(source, Pile):
        top = _top(after.piles[source.index])
        text.append(message("say-pile-top", number=source.number, card=top))
    return text + _reserve_news(before, after)


def _reserve_news(before: Position, after: Position) -> Text:
    """Return a sentence on the reserve's size and top card, or an empty list if it is unchanged."""
    if len(after.reserve) == len(before.reserve):
        return []
    return [message("say-reserve", count=len(after.reserve), card=_top(after.reserve))]


def _top(cards: Cards) -> str:
    """Return the top card of a stack, or "none" if the stack is empty."""
    return cards[-1] if cards else "none"


def step_told(way: str, history: History, start: int, end: int) -> Message:
    """Return a sentence saying that the moves from `start` to `end` were "undone" or "redone".

    A single move is named, with or without the turns of the stock that led to it. Anything longer
    is only counted.
    """
    moves = history.moves_between(start, end)
    if first_choice(history.position_at(start), moves) != moves:
        return message("say-several", way=way, count=len(moves))
    values = move_values(history.position_at(end - 1), moves[-1])
    return message("say-undone", **values) if way == "undone" else message("say-redone", **values)
