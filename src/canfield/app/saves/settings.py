"""The player's settings: their defaults, and how they are read, changed and merged."""

from typing import Any, Literal, TypedDict

from .new_game import NewGame, read_new_game
from .records import (
    VERSION,
    Record,
    Records,
    bad_field,
    field,
    list_of,
    versioned,
)


class Settings(TypedDict):
    """Every setting, in the form that is both stored and sent to the page."""

    version: int
    # The names of the settings that the player has ever changed, which an import leaves alone.
    chosen: list[str]
    new_game: NewGame
    # A language's tag, or "system". The page alone knows which languages it has.
    language: str
    theme: Literal["system", "light", "dark"]
    felt: Literal["green", "blue", "wine", "slate", "night"]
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


# Each choice and its default. New sets the first, and the page lists the languages.
CHOICES: tuple[tuple[str, object], ...] = (
    ("new_game", read_new_game({})),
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
# The values allowed for each setting that is a choice from a fixed list.
_VALUES: dict[str, tuple[object, ...]] = {
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate", "night"),
    "back": ("crimson", "tide", "fern"),
    "speed": ("normal", "fast", "off"),
}
# The sections of the Settings sheet, which shows one at a time, and the settings in each. The page
# adds a last section, for the language and backups.
GROUPS = (
    ("play", ("auto_up", "pick_up", "careful_taps", "stock_strip", "shortcuts")),
    ("table", ("speed", "left_handed", "four_colours", "hide_figures", "sounds")),
    ("look", ("theme", "felt", "back")),
)


def values_of(name: str) -> tuple[object, ...]:
    """Return the values that the sheet offers for a setting: False and True for a switch."""
    return _VALUES.get(name, (False, True))


def read_settings(saved: object) -> Settings:
    """Return the settings in a record, with defaults for any missing. Raise an error if damaged."""
    record = versioned(saved)
    settings: Any = {"version": VERSION}
    for name, default in CHOICES:
        value = field(record, name, type(default), optional=True)
        if value is not None and name in _VALUES and value not in _VALUES[name]:
            raise bad_field(name, value)
        settings[name] = default if value is None else value
    settings["new_game"] = read_new_game(settings["new_game"])
    # A setting put back to its default was still chosen. Format 1 did not record that.
    listed = list_of(str, record, "chosen")
    settings["chosen"] = [n for n, default in CHOICES if n in listed or settings[n] != default]
    checked: Settings = settings
    return checked


DEFAULTS = read_settings({"version": VERSION})


def changed(settings: Settings, changes: Records) -> Settings:
    """Return a copy of the settings with these changes.

    Raise an error if a value is not allowed.
    """
    return read_settings(dict(settings) | changes)


def merged(first: Settings, second: Settings) -> Settings:
    """Return the first settings, plus any that the player chose only in the second."""
    taken: Record = {n: second.get(n) for n in second["chosen"] if n not in first["chosen"]}
    taken["chosen"] = first["chosen"] + second["chosen"]
    return changed(first, taken)


def differences(one: Settings, other: Settings) -> list[str]:
    """Return the names of the settings whose values differ between the two."""
    return [name for name, _ in CHOICES if one.get(name) != other.get(name)]


def label_of(name: str) -> str:
    """Return the id of the message that labels a setting."""
    return "setting-" + name.replace("_", "-")
