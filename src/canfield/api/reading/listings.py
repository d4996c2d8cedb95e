"""A game as a file lists it, before its moves are played."""

import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import unescape
from typing import Any
from urllib.parse import unquote

from ...core.deals import numbered_deal, read_deal, read_number
from ...core.errors import NotationError, quoted
from ...core.game import Game
from ...core.links import link_in, read_link
from ...core.rules import Rules, options_of
from ..deals import daily
from .lines import blaming

_CARD = r"(?:10|[2-9ATJQK])[CDHS♣♦♥♠♧♢♡♤]"
_MOVE = re.compile(rf"{_CARD}:[f1-4]|\bdraw\W+draw\b|\bdraw[×x*]\d|^\W*draw\W*$", re.I)
_CARDS = re.compile(rf"(?:{_CARD}\W{{0,4}}){{8}}", re.I)
_NUMBER = re.compile(r"#?(\d+)(?:\.0+)?")
_SPREADSHEET_NUMBER = re.compile(r"\d[.,]\d+e\+?\d+|\d{1,3}(?:[.,' \u00a0\u202f]\d{3})+", re.I)


class SkippedInputWarning(UserWarning):
    """Something that looks like part of a game was passed over."""


@dataclass(frozen=True)
class Listing:
    where: str
    cards: str
    moves: str | Sequence[str] = ()
    # The options that it names for itself, if it brings rules.
    options: dict[str, Any] | None = None
    # A warning for each of its fields that was passed over, though it looks like part of a game.
    ignored: Sequence[str] = ()

    def game(self, rules: Rules, overrides: dict[str, Any] | None = None) -> Game:
        with blaming(self.where):
            changes = {**(self.options or {}), **(overrides or {})}
            game = Game(self.cards, replace(rules, **changes) if changes else rules)
            game.play(self.moves)
        return game


def listing_named(where: str, text: str) -> Listing:
    """From a deal number, a link, or 52 cards."""
    link = link_in(unescape(text) if "&amp;" in text else text)
    if link:
        rules, cards, _, date, moves = read_link(unquote(link))
        dealt = daily(date, draw=rules.draw).cards if date else " ".join(cards)
        return Listing(where, dealt, moves, options_in(rules))
    if _SPREADSHEET_NUMBER.fullmatch(text):
        raise NotationError(
            f"{quoted(text)} is a number as a spreadsheet shows it, which may have lost digits; "
            "save deal numbers as plain digits"
        )
    if text.isalpha() and not re.match(_CARD, text, re.I):
        raise NotationError(f"{quoted(text)} is no deal number, link or 52 cards")
    number = _NUMBER.fullmatch(text)
    dealt = " ".join(numbered_deal(read_number(number[1])) if number else read_deal(text))
    return Listing(where, dealt)


def options_in(rules: Rules) -> dict[str, Any]:
    return {option.name: value for option, value in options_of(rules)}


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text) or _SPREADSHEET_NUMBER.fullmatch(text))


def has_moves(text: str) -> bool:
    return bool(_MOVE.search(text))


def has_deal(text: str) -> bool:
    return bool(_CARDS.search(text) or link_in(text))


def looks_like_play(text: str) -> bool:
    return has_deal(text) or has_moves(text)


def warn_of(where: str, what: str) -> None:
    warnings.warn(f"{where}: {what}", SkippedInputWarning, stacklevel=2)
