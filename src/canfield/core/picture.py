"""Draws a table as SVG, in the classic layout, for a notebook to show."""

from typing import Protocol

from .cards import SUITS, UNSEEN, Card, Cards
from .english import rank_name
from .rules import Rules

_WIDTH, _HEIGHT, _PITCH, _MARGIN = 50, 70, 58, 12
# How much of a covered card shows in a pile, and in the waste's fan.
_STRIP, _FAN = 20, 30
_SECOND_ROW = _MARGIN + _HEIGHT + 26
_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))


class Drawable(Protocol):
    """What a picture needs of a `Position` or a `View`."""

    @property
    def rules(self) -> Rules: ...
    @property
    def base_rank(self) -> str: ...
    @property
    def reserve(self) -> Cards: ...
    @property
    def piles(self) -> tuple[Cards, ...]: ...
    @property
    def foundations(self) -> tuple[Cards, ...]: ...
    @property
    def waste(self) -> Cards: ...
    @property
    def stock(self) -> Cards: ...


def picture_of(table: Drawable, face_down: int) -> str:
    """Return the SVG of a table. The stock and so many cards of the reserve are not shown."""
    reserve = table.reserve[face_down:]
    right = _MARGIN + 3 * _PITCH
    parts = _stack(_MARGIN, _MARGIN, (UNSEEN,) * bool(table.stock))
    parts += _stack(_MARGIN + _PITCH, _MARGIN, table.waste[-table.rules.draw :], across=_FAN)
    parts += _stack(_MARGIN, _SECOND_ROW, reserve)
    for at, foundation in enumerate(table.foundations):
        parts += _stack(right + at * _PITCH, _MARGIN, foundation[-1:], _SYMBOLS[SUITS[at]])
    for at, pile in enumerate(table.piles):
        parts += _stack(right + at * _PITCH, _SECOND_ROW, pile)
    under = _MARGIN + _HEIGHT + 15
    parts += [
        _label(_MARGIN, under, f"Stock {len(table.stock)}"),
        _label(_MARGIN + _PITCH, under, f"Waste {len(table.waste)}"),
        _label(right, under, f"Base {rank_name(table.base_rank)}"),
        _label(_MARGIN + _PITCH, _SECOND_ROW + 14, f"Reserve {len(table.reserve)}"),
    ]
    longest = max(1, *map(len, (reserve, *table.piles)))
    width = 2 * _MARGIN + 6 * _PITCH + _WIDTH
    height = _SECOND_ROW + (longest - 1) * _STRIP + _HEIGHT + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif" role="img">'
        f"<title>A table of {table.rules}</title>"
        f'<rect width="{width}" height="{height}" rx="8" fill="#14603d"/>{"".join(parts)}</svg>'
    )


def _stack(x: int, y: int, cards: Cards, mark: str = "", across: int = 0) -> list[str]:
    """Return the cards spread down, or `across` if that is given. With none, return their place."""
    if not cards:
        return [_box(x, y, "#0f4d30", "#5c9078") + _pip(x, y, mark, "#5c9078")]
    down = 0 if across else _STRIP
    return [_card(x + at * across, y + at * down, card) for at, card in enumerate(cards)]


def _card(x: int, y: int, card: Card) -> str:
    """Return one card, which is face down if it is `??`."""
    if card == UNSEEN:
        return _box(x, y, "#8e1b2c", "#fffdf7")
    ink, symbol = "#c4202c" if card[1] in "DH" else "#17181c", _SYMBOLS[card[1]]
    name = f'font-size="13" font-weight="bold">{card[0].replace("T", "10")}{symbol}\ufe0e</text>'
    index = f'<text x="{x + 3}" y="{y + 15}" fill="{ink}" {name}'
    return (
        f'<g data-card="{card}">{_box(x, y, "#fffdf7", "#888")}{index}{_pip(x, y, symbol, ink)}</g>'
    )


def _box(x: int, y: int, fill: str, edge: str) -> str:
    """Return the outline of a card."""
    size = f'width="{_WIDTH}" height="{_HEIGHT}" rx="4"'
    return f'<rect x="{x}" y="{y}" {size} fill="{fill}" stroke="{edge}"/>'


def _pip(x: int, y: int, symbol: str, ink: str) -> str:
    """Return a large suit symbol in the middle of a card, or nothing for no symbol."""
    where = f'x="{x + _WIDTH // 2}" y="{y + 54}" text-anchor="middle"'
    return f'<text {where} font-size="30" fill="{ink}">{symbol}\ufe0e</text>' if symbol else ""


def _label(x: int, y: int, words: str) -> str:
    """Return a few words on the felt."""
    return f'<text x="{x}" y="{y}" font-size="11" fill="#e2ebe5">{words}</text>'
