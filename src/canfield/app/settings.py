"""What the player has chosen, and which daily deals they have won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import quoted
from ..core.rules import STANDARD
from .records import VERSION, DamagedError, field, read_rules, versioned, write_rules

if TYPE_CHECKING:
    from .records import Json

DEFAULTS: Json = {
    "version": VERSION,
    "rules": write_rules(STANDARD),
    "winnable": False,
    "theme": "system",
    "left_handed": False,
    "four_colours": False,
    "sounds": False,
    "hide_figures": False,
    "shortcuts": True,
    "dailies_won": [],
}


def read_settings(saved: object) -> Json:
    record = versioned(saved)
    settings = {}
    for name, default in DEFAULTS.items():
        value = field(record, name, type(default), optional=True)
        settings[name] = default if value is None else value
    settings["rules"] = write_rules(read_rules(settings))
    if settings["theme"] not in ("system", "light", "dark"):
        raise DamagedError(f"theme must be system, light or dark, not {quoted(settings['theme'])}")
    if not all(isinstance(daily, str) for daily in settings["dailies_won"]):
        raise DamagedError("dailies_won must be a list of text")
    return settings


def with_dailies(settings: Json, dailies: list[str]) -> Json:
    """Only today's are ever shown; a few more allow for travel between time zones."""
    return changed(settings, {"dailies_won": sorted(set(settings["dailies_won"] + dailies))[-8:]})


def changed(settings: Json, changes: Json) -> Json:
    record = dict(settings)
    record.update(changes)
    return read_settings(record)


def merged(ours: Json, theirs: Json) -> Json:
    """A choice made here stands; what is still at its default here follows the file."""
    untouched = {name: theirs[name] for name in DEFAULTS if ours[name] == DEFAULTS[name]}
    return with_dailies(changed(ours, untouched), theirs["dailies_won"])
