"""Links to a deal: `#deal=123&draw=1`, or `#cards=KD3DTD…`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.deals import numbered_deal, read_deal, read_number
from ..core.errors import NotationError, quoted
from ..core.rules import Rules

if TYPE_CHECKING:
    from ..core.cards import Cards

_NUMBERS = ("draw", "passes")
_SWITCHES = ("whole-piles", "no-build-on-base")
_LONGEST = 100_000


def read_link(fragment: str, size: int = 0) -> tuple[Cards, int | None, Rules]:
    """The cards, deal number and rules in a decoded fragment, whose length was `size` before."""
    if max(size, len(fragment)) > _LONGEST:
        raise NotationError("it is over 100 KB long")
    given = _options(fragment)
    if ("deal" in given) == ("cards" in given):
        raise NotationError("a link needs either deal= or cards=")
    for name in _SWITCHES:
        if given.get(name):
            raise NotationError(f"{name} takes no value")
    draw, passes = given.get("draw", "3"), given.get("passes")
    if draw not in ("1", "3"):
        raise NotationError(f"draw must be 1 or 3, not {quoted(draw)}")
    if passes not in (None, "1", "2", "3"):
        raise NotationError(f"passes must be 1, 2 or 3, not {quoted(passes)}")
    rules = Rules(
        draw=int(draw),
        passes=int(passes) if passes else None,
        whole_piles="whole-piles" in given,
        build_on_base="no-build-on-base" not in given,
    )
    if "cards" in given:
        return read_deal(given["cards"]), None, rules
    number = read_number(given["deal"])
    return numbered_deal(number), number, rules


def _options(fragment: str) -> dict[str, str]:
    given: dict[str, str] = {}
    rest = fragment.lstrip("#").lstrip("&")
    # Not `split`: a list of thousands of empty parts takes MicroPython seconds to grow.
    while rest:
        part, _, rest = rest.partition("&")
        rest = rest.lstrip("&")
        name, _, value = part.partition("=")
        if name in given:
            raise NotationError(f"{name} is given twice")
        if name not in ("deal", "cards") + _NUMBERS + _SWITCHES:
            raise NotationError(f"{quoted(name)} is not an option of a link")
        given[name] = value
    return given


def write_link(cards: str, number: int | None, rules: Rules) -> str:
    deal = f"deal={number}" if number else "cards=" + cards.replace(" ", "")
    return "#" + deal + rule_options(rules)


def rule_options(rules: Rules) -> str:
    return (
        ("&draw=1" if rules.draw == 1 else "")
        + (f"&passes={rules.passes}" if rules.passes else "")
        + ("&whole-piles" if rules.whole_piles else "")
        + ("" if rules.build_on_base else "&no-build-on-base")
    )
