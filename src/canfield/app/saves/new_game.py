"""What the New sheet remembers: each choice's own options, and which choices were dealt last."""

from typing import Literal, TypeAlias, TypedDict

from ...advice.deals.dailies import DAILY_KINDS
from ...advice.deals.grades import GRADES
from ...core.rules import STANDARD, Rules
from ...core.variants import VARIANTS
from .records import RuleValues, bad_field, list_of, read_rules, write_rules

# What to play. "other" is any of Canfield's relatives.
WhatToPlay: TypeAlias = Literal["canfield", "daily", "casino", "other"]
PLAYS: tuple[WhatToPlay, ...] = ("canfield", "daily", "casino", "other")
RANDOM = "random"


class PlayOptions(TypedDict):
    """The options of one thing to play."""

    rules: RuleValues
    # A grade or "random". For the daily, it is which of the day's three, and the rules follow.
    kind: str


class NewGame(TypedDict):
    """All that the New sheet remembers."""

    # The one that was dealt last comes first.
    order: list[WhatToPlay]
    canfield: PlayOptions
    daily: PlayOptions
    casino: PlayOptions
    other: PlayOptions


def casino_rules(draw: int) -> Rules:
    """Return the casino's rules in a draw. The old books allow a pass for each card of a turn."""
    return Rules(draw=draw, passes=draw)


def read_new_game(saved: object) -> NewGame:
    """Return what a stored record remembers, with defaults for any part that it leaves out.

    A newcomer starts on Easy deals, since a random one is seldom won without practice.
    """
    if not isinstance(saved, dict):
        raise bad_field("new_game", saved)
    listed = list_of(str, saved, "order")
    kinds = GRADES + (RANDOM,)
    return {
        "order": sorted(PLAYS, key=(listed + list(PLAYS)).index),
        "canfield": _options(saved.get("canfield"), STANDARD, kinds),
        "daily": _options(saved.get("daily"), STANDARD, DAILY_KINDS),
        "casino": _options(saved.get("casino"), casino_rules(3), (RANDOM,)),
        "other": _options(saved.get("other"), Rules(variant=VARIANTS[1].name), kinds),
    }


def _options(saved: object, rules: Rules, kinds: tuple[str, ...]) -> PlayOptions:
    """Return stored options, or if there are none these rules and the first of the kinds."""
    if saved is None:
        return {"rules": write_rules(rules), "kind": kinds[0]}
    if not isinstance(saved, dict) or saved.get("kind") not in kinds:
        raise bad_field("new_game", saved)
    return {"rules": write_rules(read_rules(saved)), "kind": saved["kind"]}


def usual_options(remembered: NewGame) -> PlayOptions:
    """Return the options that were last dealt with, leaving out the daily, which is once a day."""
    return remembered[next(play for play in remembered["order"] if play != "daily")]
