"""Opening the saves, and the intents that only keep or read them."""

from typing import TypedDict

from ...core.rules import rules_from
from ...text.message import Message, message
from ..deals.leaving import DEALT
from ..page.controller import Page
from ..page.effects import CHORE, NOTICE, Control, Effect, Effects
from ..page.intents import intent, query
from .backup import Export, Imported, Reset, Union, exported, take_in
from .merge import improved, merge_write
from .records import Records, Write
from .settings import GROUPS, Settings, label_of, values_of
from .store import Store
from .upgrade import upgrade_saves


class SettingGroup(TypedDict):
    """One section of the Settings sheet: its heading and its controls."""

    name: Message
    controls: list[Control]


SETTINGS: Effect[Settings] = Effect("settings")
# The saves have opened on a game that is won, so the page shows its result.
OPENED_ON_WIN: Effect[bool] = Effect("opened_on_win")
# Writes were merged. It is True if the player now has several games in progress to choose among.
CHOOSE: Effect[bool] = Effect("choose")
# The saves are a later release's, so the page must not write.
NEWER: Effect[bool] = Effect("newer")
# The page should check the totals against the log. It is True if they are known not to match.
RECOUNT: Effect[bool] = Effect("recount")
IMPORTED: Effect[Imported] = Effect("imported")


@intent
def open(  # noqa: A001
    page: Page,
    records: Records,
    strays: list[Write] | None = None,
    old_journals: list[object] | None = None,
) -> Effects:
    """Open the stored records, converting any old ones, and show their game or a first deal.

    A stray is a write that does not build on those records, and has to be merged. It comes from a
    tab that missed another's play, or from play while the database could not be read.
    """
    showed_a_win = bool(page.modes) and page.table.game.won
    conversion, old_strays = upgrade_saves(records, old_journals or [], page.now)
    store = Store(records | conversion["state"], page.seed)
    if conversion["state"] or conversion["log"]:
        store.write_first(conversion)
    if conversion["log"]:
        store.invalidate_tally()
    choices = [merge_write(store, write) for write in old_strays + (strays or [])]
    effects = CHORE(not (strays or old_journals)) + (CHOOSE(any(choices)) if choices else [])
    if store.damaged:
        effects += NOTICE([message("set-aside", record=name) for name in sorted(store.damaged)])
    if not store.has_game:
        store.keep_table()
        effects += DEALT(True)
    if store.games.table.game.won and not showed_a_win:
        effects += OPENED_ON_WIN(True)
    effects += SETTINGS(store.settings) + NEWER(store.newer) + RECOUNT(not store.has_tally)
    return effects + page.open(store)


@query
def improvement(page: Page, key: str, stored: object, result: object) -> object:
    """Return what the log should hold in place of a stored result, or None if that one stands."""
    return improved(key, stored, result)


@intent
def logged(page: Page, key: str) -> Effects:
    """Make practice of a game whose deal the page has found in the log, and tell the player."""
    copies = [copy for copy in page.games.of_deal(key) if copy.is_open and not copy.has_result]
    for copy in copies:
        copy.played_before()
    page.games.forget_help(key)
    if copies:
        page.store.keep_games()
    if page.table not in copies:
        return CHORE(True)
    return page.show_change() + CHORE(True) + NOTICE([message("played-before")])


@query
def open_keys(page: Page) -> list[str]:
    """Return the log's key for each game that is on the table, was left, or is waiting."""
    return [game.key for game in page.games.all()]


@intent
def imported(page: Page, union: Union) -> Effects:
    """Take in a file's games and settings, now that a worker has added its results to the log."""
    told = take_in(page.store, union)
    return page.show_new_game() + IMPORTED(told) + SETTINGS(page.store.settings)


@intent
def was_reset(page: Page, reset: Reset) -> Effects:
    """Bring the open games into line with a reset that a worker has made, and show the table."""
    page.games.results_erased(rules_from(reset["rules"]) if reset["rules"] else None)
    return page.show_new_game()


@intent
def pause(page: Page) -> Effects:
    """Save the game on the table for the sake of its clock, because the page is being hidden."""
    if page.table.timed:
        page.store.keep_table()
    return CHORE(True)


@query
def settings_sheet(page: Page) -> list[SettingGroup]:
    """Return the groups of controls that the Settings sheet shows."""
    return [
        {"name": message("settings-" + group), "controls": [_control(name) for name in names]}
        for group, names in GROUPS
    ]


def _control(name: str) -> Control:
    """Return the control for one setting: its label and note, and its values with any labels."""
    label, values = label_of(name), values_of(name)
    labels = [message(f"{label}-{value}") for value in values if isinstance(value, str)]
    control: Control = {"name": name, "label": message(label), "values": values, "labels": labels}
    control["note"] = message(label + "-note")
    return control


@intent
def settings(page: Page, changes: Records) -> Effects:
    """Save changes to the settings. Showing or hiding the strip in a begun game counts as help."""
    store, strip = page.store, page.store.settings["stock_strip"]
    store.change_settings(changes)
    if store.settings["stock_strip"] == strip:
        return SETTINGS(store.settings) + page.mode.pick(None)
    if page.table.begun:
        page.note_help(page.table.key)
    return page.mode.show() + SETTINGS(store.settings)


@query
def export(page: Page, logged: int | None) -> Export:
    """Return all of an export but the log, which holds `logged` results (None if unknown)."""
    return exported(page.store, logged, page.today)
