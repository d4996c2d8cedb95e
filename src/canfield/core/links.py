"""Links to a game: `#deal=123&draw=1&moves=draw`, `#cards=KD3DTD…` or `#daily=2030-12-31`."""

from typing import NamedTuple

from ..text.message import message
from .cards import Cards
from .dates import read_date
from .deals import numbered_deal, read_deal, read_number
from .errors import NotationError, quoted
from .notation import count_moves, spelled_out, split_moves
from .rules import (
    OPTIONS,
    Option,
    OptionValue,
    Rules,
    changed_options,
    is_switch,
    read_option,
    rules_from,
    spelled,
)

_STARTS = ["deal", "cards", "daily"]
_NAMES = _STARTS + ["moves", "puzzle", "easy"] + [option.flag for option in OPTIONS]
_LONGEST = 100_000
_CLOSINGS = ('"', ">", "|", "`", "</")
_SIGNS = "=×♣♦♥♠♧♢♡♤"


class DailyName(NamedTuple):
    """A day's Easy deal, or else its deal for the link's draw."""

    date: str
    easy: bool


class Link(NamedTuple):
    """A link to a daily has its name, and no cards. One to a puzzle has the tempting move."""

    rules: Rules
    cards: Cards
    number: int | None
    daily: DailyName | None
    moves: list[str]
    puzzle: list[str]


def read_link(fragment: str, size: int = 0) -> Link:
    """From a decoded fragment, whose length was `size` before."""
    _check_size(max(size, len(fragment)))
    given = _parts(_unpunctuated(fragment))
    if len([name for name in _STARTS if name in given]) != 1:
        raise NotationError(message("fault-link-no-deal"))
    rules = rules_from(_options(given))
    words, tempting = [split_moves(given.get(name, "")) for name in ("moves", "puzzle")]
    # The limit is there to bound the replay, so a run of turns counts as if spelled out.
    _check_size(len("draw,") * count_moves(words + tempting))
    moves, puzzle = spelled_out(words), spelled_out(tempting)
    if given.get("easy"):
        raise NotationError(message("fault-link-switch", option="easy"))
    if "daily" in given:
        daily = DailyName(read_date(given["daily"]), "easy" in given)
        return Link(rules, (), None, daily, moves, puzzle)
    if "easy" in given:
        raise NotationError(message("fault-link-easy"))
    if "cards" in given:
        return Link(rules, read_deal(given["cards"]), None, None, moves, puzzle)
    number = read_number(given["deal"])
    return Link(rules, numbered_deal(number), number, None, moves, puzzle)


def options_in(fragment: str) -> dict[str, OptionValue]:
    """The rule options that a link names, of those that `read_link` gives."""
    return _options(_parts(_unpunctuated(fragment)))


def _options(given: dict[str, str]) -> dict[str, OptionValue]:
    return {each.name: _value(each, given[each.flag]) for each in OPTIONS if each.flag in given}


def _check_size(size: int) -> None:
    if size > _LONGEST:
        raise NotationError(message("fault-link-long"))


def link_in(text: str) -> str | None:
    """The fragment of the first link in some text, whole or by itself."""
    for word in text.split() if "=" in text else ():
        fragment = word[max(word.rfind("#"), 0) :].lstrip("\"'`<(")
        if any([f"&{name}=" in "&" + fragment.lstrip("#").lower() for name in _STARTS]):
            for mark in _CLOSINGS:
                fragment = fragment.partition(mark)[0]
            return fragment
    return None


def _unpunctuated(fragment: str) -> str:
    """Without what a sentence or a message put after it."""
    start, ending = fragment.rstrip()[:-8], fragment.rstrip()[-8:]
    while ending and not _may_end(ending[-1]):
        # Unseen cards are pairs of question marks.
        if "cards=" in start and ending.endswith("??") and not (start + ending).count("?") % 2:
            break
        ending = ending[:-1]
    return start + ending


def _may_end(letter: str) -> bool:
    return letter in _SIGNS or "0" <= letter <= "9" or "a" <= letter.lower() <= "z"


def _parts(fragment: str) -> dict[str, str]:
    given: dict[str, str] = {}
    rest = fragment.lstrip("#").lstrip("&")
    # Not `split`: a list of thousands of empty parts takes MicroPython seconds to grow.
    while rest:
        part, _, rest = rest.partition("&")
        rest = rest.lstrip("&")
        name, _, value = part.partition("=")
        if name in given:
            raise NotationError(message("fault-link-twice", option=name))
        if name not in _NAMES:
            raise NotationError(message("fault-link-option", text=quoted(name)))
        given[name] = value
    return given


def _value(option: Option, text: str) -> OptionValue:
    if is_switch(option):
        if text:
            raise NotationError(message("fault-link-switch", option=option.flag))
        return option.values[1]
    return read_option(option, text)


def write_link(link: Link) -> str:
    rules, cards, number, daily, moves, puzzle = link
    start = f"#deal={number}" if number else "#cards=" + "".join(cards)
    parts = ["#daily=" + daily.date + "&easy" * daily.easy if daily else start]
    for option, value in changed_options(rules):
        parts.append(option.flag if is_switch(option) else f"{option.flag}={spelled(value)}")
    lines = (("moves=", moves), ("puzzle=", puzzle))
    return "&".join(parts + [name + ",".join(line) for name, line in lines if line])
