"""What the player has chosen."""

from typing import Any, Literal, TypedDict

from ...advice.deals.grades import GRADES, MEDIUM
from ...core.rules import STANDARD
from .records import (
    VERSION,
    Record,
    Records,
    RuleValues,
    bad_field,
    field,
    list_of,
    read_rules,
    versioned,
    write_rules,
)


class Settings(TypedDict):
    version: int
    # The names of those that were ever changed, which an import leaves alone.
    chosen: list[str]
    rules: RuleValues
    # Whether New deals by grade, and which.
    winnable: bool
    grade: Literal["easy", "medium", "hard", "expert"]
    # A language's tag, or "system". The page alone knows which languages it has.
    language: str
    theme: Literal["system", "light", "dark"]
    felt: Literal["green", "blue", "wine", "slate"]
    back: Literal["crimson", "tide", "fern"]
    left_handed: bool
    four_colours: bool
    careful_taps: bool
    stock_strip: bool
    sounds: bool
    hide_figures: bool
    shortcuts: bool
    auto_up: bool
    pick_up: bool
    speed: Literal["normal", "fast", "off"]


# Each choice and its default. New remembers the first three, and the page lists the languages.
CHOICES: tuple[tuple[str, object], ...] = (
    ("rules", write_rules(STANDARD)),
    ("winnable", False),
    ("grade", MEDIUM),
    ("language", "system"),
    ("theme", "system"),
    ("felt", "green"),
    ("back", "crimson"),
    ("left_handed", False),
    ("four_colours", False),
    ("careful_taps", False),
    ("stock_strip", False),
    ("sounds", False),
    ("hide_figures", False),
    ("shortcuts", True),
    ("auto_up", False),
    ("pick_up", False),
    ("speed", "normal"),
)
# The values of each one that is not a switch.
_VALUES: dict[str, tuple[object, ...]] = {
    "grade": GRADES,
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("crimson", "tide", "fern"),
    "speed": ("normal", "fast", "off"),
}
# The sheet shows one group at a time.
GROUPS = (
    ("play", ("auto_up", "pick_up", "careful_taps", "stock_strip", "shortcuts")),
    ("table", ("speed", "left_handed", "four_colours", "hide_figures", "sounds")),
    ("look", ("theme", "felt", "back")),
)


def values_of(name: str) -> tuple[object, ...]:
    return _VALUES.get(name, (False, True))


def read_settings(saved: object) -> Settings:
    record = versioned(saved)
    settings: Any = {"version": VERSION}
    for name, default in CHOICES:
        value = field(record, name, type(default), optional=True)
        if value is not None and name in _VALUES and value not in _VALUES[name]:
            raise bad_field(name, value)
        settings[name] = default if value is None else value
    settings["rules"] = write_rules(read_rules(settings))
    # A setting put back to its default was still chosen. Format 1 did not record that.
    listed = list_of(str, record, "chosen")
    settings["chosen"] = [n for n, default in CHOICES if n in listed or settings[n] != default]
    checked: Settings = settings
    return checked


DEFAULTS = read_settings({"version": VERSION})


def changed(settings: Settings, changes: Records) -> Settings:
    return read_settings(dict(settings) | changes)


def merged(first: Settings, second: Settings) -> Settings:
    """What was chosen in the first stands. The second gives the rest."""
    taken: Record = {n: second.get(n) for n in second["chosen"] if n not in first["chosen"]}
    taken["chosen"] = first["chosen"] + second["chosen"]
    return changed(first, taken)


def differences(one: Settings, other: Settings) -> list[str]:
    return [name for name, _ in CHOICES if one.get(name) != other.get(name)]


def label_of(name: str) -> str:
    """A setting's message in the catalogue."""
    return "setting-" + name.replace("_", "-")
