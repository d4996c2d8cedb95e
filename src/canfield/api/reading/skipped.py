"""The one check of all text that the reader skips: titles, ids, remarks and unknown fields.

Skipped text may be the only place where a file says what its rules are. A table under the title
"Draw 1 deals" would be solved in Draw 3, and its verdicts would be wrong. So the rules that such
text names are noted here, and a game that is about to be played under others is refused.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...core.errors import NotationError, quoted
from ...core.rules import OPTIONS, OptionValue, Rules, is_switch, spelled
from ...core.variants import VARIANTS
from .looks import CARD, OPTION_NAMES, is_moves, words_of

_COUNTS = {"no": 0, "zero": 0, "one": 1, "single": 1, "two": 2, "three": 3, "triple": 3}
_COUNTS |= {"once": 1, "twice": 2}
_COUNT = rf"([0-3]|{'|'.join(_COUNTS)})"
# "Stuck after two passes" and "lost on turn 3" tell of the play, and not of the rules.
_NOT_PLAY = r"(?<!after )(?<!took )(?<!takes )"
_NOT_A_MOMENT = r"(?<!after )(?<!on )(?<!at )(?<!by )"
# These are matched against words in lower case, with one space between them.
_RELATIVE = re.compile(rf"\b({'|'.join(' ?'.join(it.name) for it in VARIANTS[1:])})\d*\b")
_DRAW = re.compile(
    rf"\b(?:(?:draw|flip|{_NOT_A_MOMENT}turn) ?(?!no\b){_COUNT}"
    rf"|{_COUNT} (?:(?:cards? )?at a time|card (?:draw|turn|flip)|cards? (?:a|per) turn))\b"
)
_PASSES = re.compile(rf"\b(?:{_NOT_PLAY}{_COUNT} ?pass(?:es)?|passes ?{_COUNT})\b")
_TIMES_THROUGH = re.compile(
    rf"\b{_NOT_PLAY}{_COUNT} (?:times? )?(?:through|a?round) the (?:deck|pack|stock|talon)\b"
)
_REDEALS = re.compile(rf"\b(?:{_NOT_PLAY}{_COUNT} ?redeals?|redeals ?{_COUNT})\b")
_ANY_LIMIT = (3, 2, 1)
_NO_LIMIT = re.compile(r"\b(?:unlimited|no limit on) (?:passes|redeals)\b")
_SWITCHES = {
    "whole_piles": re.compile(r"\b(no |not |without )?whole piles?\b"),
    "build_on_base": re.compile(r"\b(no |not |without )?build\w{0,3} on (?:the |a )?base\b"),
}
# `draw×3` is a move, and the 3 of `draw 3♣` is a card.
_NOTATION = re.compile(r"draw[×x*\ufffd]\d+|\d[♣♦♥♠♧♢♡♤]", re.I)

# A field with one of these words in its name is a rule, whatever it holds.
_RULE_WORD = re.compile(
    r"(?:draw|pass|redeal|recycle|rule|variant|variation|option|whole|buildon)"
    r"(?:e?s|count|limit|mode|set|piles|base|\d)?"
)
# One with any of these is a rule only if it holds a number of cards that a turn may have,
# or a limit that the passes may have.
_DRAW_WORD = re.compile(r"mode|turn(?:ed)?|flip(?:ped)?|drawn|dealt")
_PASS_WORD = re.compile(r"through|cycles|rounds|laps")
_PASS_LIMIT = re.compile(r"[1-3](?: 0)?|one|two|three|once|twice")
_DRAW_SIZE = re.compile(r"(?:[13](?: 0)?|one|three|single|triple)(?: cards?)?")


class Remark(NamedTuple):
    """A piece of skipped text that has no label, such as a title, and where it is in the file."""

    where: str
    text: str


def remark(number: int, text: str) -> tuple[str, Remark]:
    """Return a line's skipped text as the field ("", Remark), for the game that it is about."""
    return "", Remark(f"line {number}", text.strip())


class Mention(NamedTuple):
    """A rule option that skipped text names, with the values that the text allows for it."""

    where: str
    text: str
    option: str
    values: tuple[OptionValue, ...]

    def check(self, *meant: Rules) -> None:
        """Raise NotationError unless one of these rule sets has a value that the text allows.

        The error says how to write the rule so that it will be read.
        """
        if any(getattr(rules, self.option) in self.values for rules in meant):
            return
        option = next(each for each in OPTIONS if each.name == self.option)
        value = next((it for it in self.values if it in option.values), option.values[-1])
        # A casino has a limit on passes, but which one depends on the draw.
        written = "1, 2 or 3" if self.values == _ANY_LIMIT else spelled(value).lower()
        flag = f"--{option.flag} {written}"
        if is_switch(option):
            flag = f"--{'' if value else 'no-'}{option.name.replace('_', '-')}"
        raise NotationError(
            f"{self.where}: {quoted(self.text)} names a rule, but is not read as one, so the game"
            f' would be played without it. Give a column, key or row "{option.name}" that holds'
            f" {written}, or the flag {flag}. If no rule is meant, reword it"
        )


def mentions_in(where: str, key: str, value: object) -> list[Mention]:
    """Return a Mention for each rule option that a skipped field's name or text speaks of.

    Raises NotationError if the field looks like a rule itself, or like moves. The fields `legal`
    and `table` are let through: they hold moves and a pass, but `replay` prints them, and that
    output can be read back.
    """
    if isinstance(value, Remark):
        return _mentions(*value)
    if (
        value in (None, "", [], {})
        or words_of(key) == ["legal"]
        or (key == "table" and isinstance(value, dict))
    ):
        return []
    found = []
    for name, text in _texts(key, value):
        if _is_a_rule(words_of(name), text):
            advice = f'name each option ({OPTION_NAMES}) beside the deal or in "rules"'
            raise NotationError(f"{quoted(key)} looks like a rule: {advice}, or else remove it")
        found += _mentions(where, name) + _mentions(where, text)
    if is_moves(str(value)) or (
        {"move", "moves"} & set(words_of(key)) and re.search(CARD, str(value))
    ):
        raise NotationError(f'{quoted(key)} looks like moves: name it "moves", or else remove it')
    return found


def check_not_a_rule(name: str, number: str) -> None:
    """Raise NotationError if a row's id and deal number may be a rule and its value: `Passes,1`."""
    if (
        number in ("0", "1", "2", "3")
        and _is_a_rule(words_of(name), number)
        and not _mentions("", name)
    ):
        advice = f"give each option ({OPTION_NAMES}) a column under a header, or use its flag"
        raise NotationError(f"{quoted(name)} looks like a rule, and not like an id: {advice}")


def _texts(name: str, value: object) -> Iterator[tuple[str, str]]:
    """Yield (name, text) for a field and all nested in it. A dict or list has no text."""
    yield name, "" if isinstance(value, dict | list) else str(value)
    if isinstance(value, dict):
        for inner_name, inner in value.items():
            yield from _texts(inner_name, inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _texts(name, inner)


def _is_a_rule(name: list[str], text: str) -> bool:
    """Return whether a field looks like a rule, given the words of its name and its text."""
    if any(map(_RULE_WORD.fullmatch, name)) or _SWITCHES["build_on_base"].search(" ".join(name)):
        return True
    if any(map(_PASS_WORD.fullmatch, name)) and _PASS_LIMIT.fullmatch(" ".join(words_of(text))):
        return True
    is_about_turns = any(map(_DRAW_WORD.fullmatch, name)) or name[-3:] == ["at", "a", "time"]
    return is_about_turns and bool(_DRAW_SIZE.fullmatch(" ".join(words_of(text))))


def _mentions(where: str, text: str) -> list[Mention]:
    """Return a Mention for each rule option that the text names, as "Draw 1 deals" does."""
    named = _options_named(" ".join(words_of(_NOTATION.sub(" card ", text))))
    return [Mention(where, text, name, tuple(values)) for name, values in named.items() if values]


# With its cards taken out, nearly every line of a file of deals has the same words.
@lru_cache(maxsize=16)
def _options_named(words: str) -> dict[str, list[OptionValue]]:
    """Return, for each rule option, the values that these words name."""
    passes: list[OptionValue] = [*_counts(_PASSES, words), *_counts(_TIMES_THROUGH, words)]
    passes += [redeals + 1 for redeals in _counts(_REDEALS, words)]
    passes += [None] if _NO_LIMIT.search(words) else []
    named: dict[str, list[OptionValue]] = {
        "variant": [name.replace(" ", "") for name in _RELATIVE.findall(words)],
        "draw": [*_counts(_DRAW, words)],
        "passes": passes or ([*_ANY_LIMIT] if {"casino", "vegas"} & set(words.split()) else []),
    }
    for name, switch in _SWITCHES.items():
        named[name] = [not denial for denial in switch.findall(words)]
    return named


def _counts(pattern: re.Pattern[str], words: str) -> list[int]:
    """Return the number in each match of the pattern, be it a digit or a word such as "two"."""
    counts = ["".join(groups) for groups in pattern.findall(words)]
    return [int(_COUNTS.get(count, count)) for count in counts]
