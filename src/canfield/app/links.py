"""Links to a deal: `#deal=123&draw=1`, or `#cards=KD3DTD…`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.deals import numbered_deal, read_deal, read_number
from ..core.errors import NotationError, explained, quoted
from ..core.message import message
from ..core.rules import OPTIONS, changed_options, is_switch, numbers_of, refused, rules_from

if TYPE_CHECKING:
    from ..core.cards import Cards
    from ..core.rules import Option, OptionValue, Rules

_NAMES = ["deal", "cards"] + [option.flag for option in OPTIONS]
_LONGEST = 100_000


def read_link(fragment: str, size: int = 0) -> tuple[Cards, int | None, Rules]:
    """The cards, deal number and rules in a decoded fragment, whose length was `size` before."""
    if max(size, len(fragment)) > _LONGEST:
        raise explained(NotationError(), message("fault-link-long"))
    given = _parts(fragment)
    if ("deal" in given) == ("cards" in given):
        raise explained(NotationError(), message("fault-link-no-deal"))
    options = [option for option in OPTIONS if option.flag in given]
    rules = rules_from({option.name: _value(option, given[option.flag]) for option in options})
    if "cards" in given:
        return read_deal(given["cards"]), None, rules
    number = read_number(given["deal"])
    return numbered_deal(number), number, rules


def _parts(fragment: str) -> dict[str, str]:
    given: dict[str, str] = {}
    rest = fragment.lstrip("#").lstrip("&")
    # Not `split`: a list of thousands of empty parts takes MicroPython seconds to grow.
    while rest:
        part, _, rest = rest.partition("&")
        rest = rest.lstrip("&")
        name, _, value = part.partition("=")
        if name in given:
            raise explained(NotationError(), message("fault-link-twice", option=name))
        if name not in _NAMES:
            raise explained(NotationError(), message("fault-link-option", text=quoted(name)))
        given[name] = value
    return given


def _value(option: Option, text: str) -> OptionValue:
    if is_switch(option):
        if text:
            raise explained(NotationError(), message("fault-link-switch", option=option.flag))
        return option.values[1]
    if text not in numbers_of(option):
        raise refused(option, text)
    return int(text)


def write_link(cards: str, number: int | None, rules: Rules) -> str:
    parts = [f"#deal={number}" if number else "#cards=" + cards.replace(" ", "")]
    for option, value in changed_options(rules):
        parts.append(option.flag if is_switch(option) else f"{option.flag}={value}")
    return "&".join(parts)
