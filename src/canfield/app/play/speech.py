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
    """Up to three cards, each over the next."""
    top, second, third = (tuple(reversed(cards)) + ("", "", ""))[:3]
    return {"fanned": len(cards), "top": top, "second": second, "third": third}


def _passes(position: Position) -> dict[str, Value]:
    return {"number": position.current_pass, "limit": position.rules.passes or 0}


def foundations_text(position: Position) -> Text:
    wanted = [card for card in [wanted_by(position, suit) for suit in SUITS] if card]
    return [
        message("say-base", rank=position.base_rank),
        message("say-needs", count=len(wanted), cards=" ".join(wanted)),
        message("say-cards-up", count=position.cards_up),
    ]


def move_values(position: Position, move: Move) -> dict[str, Value]:
    """The values from which the catalogue words a move, before it is made."""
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
    """One step from that place: a move or the last of some turns, and then any cards sent up."""
    rising = [move.card for move in moves if move.to is FOUNDATION] if moves[1:] else []
    at, end = start + len(moves) - len(rising), history.position
    text = []
    if at > start:
        text = _made(history.position_at(at - 1), moves[at - start - 1], history.position_at(at))
    return text + (_sent_up(history.position_at(at), rising, end) if rising else [])


def _sent_up(before: Position, cards: list[str], after: Position) -> Text:
    text = [message("say-sent-up", cards=" ".join(cards))]
    if after.waste != before.waste:
        text.append(message("say-waste-top", card=_top(after.waste)))
    for at, pile in enumerate(after.piles):
        if pile != before.piles[at]:
            text.append(message("say-pile-top", number=at + 1, card=_top(pile)))
    return text + _reserve_news(before, after)


def _made(before: Position, move: Move, after: Position) -> Text:
    """A move that was made, and what it brought to light."""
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
    if len(after.reserve) == len(before.reserve):
        return []
    return [message("say-reserve", count=len(after.reserve), card=_top(after.reserve))]


def _top(cards: Cards) -> str:
    return cards[-1] if cards else "none"


def step_told(way: str, history: History, start: int, end: int) -> Message:
    """One choice is named, with or without its turns of the stock. More are counted."""
    moves = history.moves_between(start, end)
    if first_choice(history.position_at(start), moves) != moves:
        return message("say-several", way=way, count=len(moves))
    values = move_values(history.position_at(end - 1), moves[-1])
    return message("say-undone", **values) if way == "undone" else message("say-redone", **values)
