"""Moves as text: `draw`, `7H:f` or `7H:3`."""

from collections.abc import Iterable

from ..text.message import message
from .cards import is_card
from .deals import read_cards
from .errors import NotationError, quoted
from .move import DRAW, Move
from .places import FOUNDATION, PILES, Place
from .rules import Rules, variant_of

_PLACES: dict[str, Place] = {str(pile.number): pile for pile in PILES}
_PLACES["f"] = FOUNDATION
# The last is what a Windows code page's × reads as.
_RUNS = ("draw×", "drawx", "draw*", "draw\ufffd")
_ENDINGS = {place: ":" + letter for letter, place in _PLACES.items()}


def write_move(move: Move) -> str:
    return "draw" if move is DRAW else move.card + _ENDINGS[move.to]


def write_moves(moves: Iterable[Move]) -> list[str]:
    return ["draw" if move is DRAW else write_move(move) for move in moves]


def read_move(text: object) -> Move:
    """Its card may be typed in any way that a deal's may."""
    if text == "draw":
        return DRAW
    if isinstance(text, str):
        name, _, letter = text.partition(":")
        if letter in _PLACES and is_card(name):
            return Move(name, _PLACES[letter])
        move = _as_typed(text.strip().lower())
        if move:
            return move
    raise NotationError(message("fault-not-a-move", text=quoted(text)))


def read_moves(texts: Iterable[str]) -> list[Move]:
    return [read_move(text) for text in texts]


def _as_typed(text: str) -> Move | None:
    if text == "draw":
        return DRAW
    name, _, letter = text.partition(":")
    try:
        cards = read_cards(name)
    except NotationError:
        return None
    return Move(cards[0], _PLACES[letter]) if len(cards) == 1 and letter in _PLACES else None


def split_moves(text: str) -> list[str]:
    return text.replace(",", " ").replace(";", " ").split()


def spelled_out(words: Iterable[str]) -> list[str]:
    """With each run of turns as so many moves."""
    moves = []
    for word in words:
        turns = _turns_in(word)
        moves += ["draw"] * turns if turns else [word]
    return moves


def count_moves(words: Iterable[str]) -> int:
    """So that a limit can be checked before any run is spelled out."""
    return sum(_turns_in(word) or 1 for word in words)


def _turns_in(word: object) -> int:
    """A run may be written as the commands print it, `draw×11`, or with x or *. Else it is 0."""
    text = word.strip() if isinstance(word, str) else ""
    count = text[5:]
    is_run = 0 < len(count) < 3 and text[:5].lower() in _RUNS and not count.strip("0123456789")
    return int(count) if is_run else 0


def in_short(moves: Iterable[str]) -> list[str]:
    """For people: each run of turns as one word."""
    words: list[str] = []
    turns = 0
    for move in moves:
        turns = turns % 99 + 1 if move == "draw" else 0
        words[len(words) - (turns > 1) :] = [f"draw×{turns}" if turns > 1 else move]
    return words


def sent_up_in(line: str) -> int:
    """It needs no replay, since no card comes down."""
    return line.count(_ENDINGS[FOUNDATION])


def cards_up_after(line: str, rules: Rules) -> int:
    return variant_of(rules).up_at_start + sent_up_in(line)
