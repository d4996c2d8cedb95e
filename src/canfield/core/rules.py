"""The rule options. Flags, links, saves and the New sheet are all made from `OPTIONS`."""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from ..text.message import message
from .errors import CanfieldError, quoted
from .variants import CANFIELD, VARIANTS, Variant

OptionValue: TypeAlias = str | int | bool | None

# For a draw or passes that is left to the variant.
USUAL: Any = "usual"


class Option(NamedTuple):
    # The keyword and attribute of `Rules`, and the field in a save.
    name: str
    # Canfield's default comes first. An option of two truth values is a switch.
    values: tuple[OptionValue, ...]
    # Its name in links and flags. For a switch, the name alone means the other value.
    flag: str
    # Of a switch, what it means when true.
    help: str
    # For each value, its part of `str(rules)`.
    words: tuple[str, ...]


_NAMES = tuple([variant.name for variant in VARIANTS])
_VARIANTS = dict(zip(_NAMES, VARIANTS))
_TITLES = ("",) + tuple([name[0].upper() + name[1:] for name in _NAMES[1:]])

VARIANT = Option("variant", _NAMES, "variant", "The game.", _TITLES)
DRAW_SIZE = Option("draw", (3, 1), "draw", "Cards in a turn.", ("Draw 3", "Draw 1"))
OPTIONS = (
    VARIANT,
    DRAW_SIZE,
    Option(
        "passes",
        (None, 3, 2, 1),
        "passes",
        "Passes through the stock.",
        ("", "three passes", "two passes", "one pass"),
    ),
    Option(
        "whole_piles", (False, True), "whole-piles", "Move only whole piles.", ("", "whole piles")
    ),
    Option(
        "build_on_base",
        (True, False),
        "no-build-on-base",
        "Allow building on a base card.",
        ("", "no building on base"),
    ),
)
_SAID: dict[OptionValue, tuple[str, ...]] = {
    True: ("true", "yes", "1"),
    False: ("false", "no", "0"),
    None: ("unlimited", "no limit", "none", "null"),
}


@dataclass(frozen=True, kw_only=True, eq=True)
class Rules:
    """A game and its options. It never changes.

    variant: "canfield", or the name of a relative.
    draw: cards in a turn of the stock, 3 or 1. Left out, it is the variant's usual one.
    passes: times through the stock, 1 to 3, or None for no limit. Left out, likewise.
    whole_piles: between piles, only a whole pile may move.
    build_on_base: a base-rank card in a pile may carry a card.
    """

    variant: str = CANFIELD.name
    draw: int = USUAL
    passes: int | None = USUAL
    whole_piles: bool = False
    build_on_base: bool = True

    def __post_init__(self) -> None:
        for option, value in options_of(self):
            if value is not None and hasattr(value, "item"):
                value = value.item()  # One of NumPy's.
            if value == USUAL:
                value = _default(option, self)
            object.__setattr__(self, option.name, value)
            if not any([type(value) is type(each) and value == each for each in option.values]):
                raise refused(option, value, [str(each) for each in option.values])

    def __str__(self) -> str:
        parts = [option.words[option.values.index(value)] for option, value in options_of(self)]
        parts += ["no limit on passes"] if variant_of(self).passes and not self.passes else []
        return ", ".join([part for part in parts if part])


def variant_of(rules: Rules) -> Variant:
    return _VARIANTS[rules.variant]


def is_casino(rules: Rules) -> bool:
    """Return whether these rules make a casino game, which is one that keeps a balance.

    That is any game with a limit on passes, unless the limit is its variant's usual one.
    """
    return rules.passes not in (None, variant_of(rules).passes)


def has_dailies(rules: Rules) -> bool:
    """Return whether daily deals count under these rules: Canfield, with no option but the draw."""
    return rules == Rules(draw=rules.draw)


def _default(option: Option, rules: Rules) -> OptionValue:
    if option is VARIANT or is_switch(option):
        return option.values[0]
    usual: OptionValue = getattr(variant_of(rules), option.name)
    return usual


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be Rules, such as Rules(draw=1), not {quoted(rules)}")
    return rules


def rules_from(values: dict[str, Any]) -> Rules:
    """From values by option name. One that is left out has its default."""
    return Rules(**{each.name: values[each.name] for each in OPTIONS if each.name in values})


def options_of(rules: Rules) -> list[tuple[Option, OptionValue]]:
    return [(option, getattr(rules, option.name)) for option in OPTIONS]


def changed_options(rules: Rules) -> list[tuple[Option, OptionValue]]:
    """Any variant but Canfield, and the options that are not its usual ones."""
    return [(each, value) for each, value in options_of(rules) if value != _default(each, rules)]


def is_switch(option: Option) -> bool:
    return isinstance(option.values[0], bool)


def spelled(value: OptionValue) -> str:
    """As flags, links and keys have it, for an option that is not a switch."""
    return "unlimited" if value is None else str(value)


def spellings_of(option: Option) -> list[str]:
    """Each value, as a flag or a table gives it."""
    if is_switch(option):
        return ["true", "false"]
    spellings = [spelled(value) for value in option.values]
    return spellings if option is VARIANT else sorted(spellings)


def read_option(option: Option, given: object) -> OptionValue:
    """As a flag, JSON or a spreadsheet has it. Data frames write a whole number as 1.0."""
    text = str(given).strip().lower()
    for ending in (".0", " " + CANFIELD.name):
        text = text[: -len(ending)] if text.endswith(ending) else text
    for value in option.values:
        if text in (_SAID[value] if is_switch(option) or value is None else (str(value),)):
            return value
    raise refused(option, given, spellings_of(option))


def refused(option: Option, value: object, allowed: list[str]) -> CanfieldError:
    values = {"option": option.name, "last": allowed[-1], "text": quoted(value)}
    return CanfieldError(message("fault-option-value", allowed=allowed[:-1], **values))


STANDARD = Rules()
