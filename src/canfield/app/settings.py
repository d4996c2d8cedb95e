"""What the player has chosen, and which daily deals they have won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import quoted
from ..core.rules import STANDARD
from .records import VERSION, DamagedError, field, read_rules, texts, versioned, write_rules

if TYPE_CHECKING:
    from .records import Json

# Each choice, its default, and what the player calls it.
CHOICES: tuple[tuple[str, object, str], ...] = (
    ("rules", write_rules(STANDARD), "rules for new games"),
    ("winnable", False, "winnable deals"),
    ("theme", "system", "light or dark table"),
    ("left_handed", False, "left-handed layout"),
    ("four_colours", False, "four-colour suits"),
    ("sounds", False, "card sounds"),
    ("hide_figures", False, "hiding the clock and score"),
    ("shortcuts", True, "letter shortcuts"),
)


def read_settings(saved: object) -> Json:
    record = versioned(saved)
    settings: Json = {"version": VERSION, "dailies_won": texts(record, "dailies_won")}
    for name, default, _ in CHOICES:
        value = field(record, name, type(default), optional=True)
        settings[name] = default if value is None else value
    settings["rules"] = write_rules(read_rules(settings))
    if settings["theme"] not in ("system", "light", "dark"):
        raise DamagedError(f"theme must be system, light or dark, not {quoted(settings['theme'])}")
    # A setting put back to its default was still chosen. Format 1 did not record that.
    listed = texts(record, "chosen")
    settings["chosen"] = [
        name for name, default, _ in CHOICES if name in listed or settings[name] != default
    ]
    return settings


DEFAULTS = read_settings({"version": VERSION})


def with_dailies(settings: Json, dailies: list[str]) -> Json:
    """Only today's are ever shown; a few more allow for travel between time zones."""
    return changed(settings, {"dailies_won": sorted(set(settings["dailies_won"] + dailies))[-8:]})


def changed(settings: Json, changes: Json) -> Json:
    record = dict(settings)
    record.update(changes)
    return read_settings(record)


def merged(first: Json, second: Json) -> Json:
    """What was chosen in the first stands. The second gives the rest."""
    taken = {name: second[name] for name in second["chosen"] if name not in first["chosen"]}
    taken["chosen"] = first["chosen"] + second["chosen"]
    return with_dailies(changed(first, taken), second["dailies_won"])
