"""Opening the saves, and the intents that only keep or read them."""

from ...text.message import message
from ..controller import Controller
from ..intents import intent, opening_intent, query
from ..protocol import (
    Control,
    Reply,
    SettingGroup,
)
from ..storage.backup import Export, exported
from ..storage.journals import keys_in, merge_writes
from ..storage.records import Records
from ..storage.settings import GROUPS, label_of, values_of
from ..storage.store import Store, Write


@opening_intent
def open(  # noqa: A001
    controller: Controller,
    records: Records,
    unmerged: list[Write] | None = None,
    logged: Records | None = None,
) -> Reply:
    """`unmerged` are writes made without seeing `records`, and `logged` their games' results."""
    store = Store(records, controller.seed)
    reply: Reply = {"chore": not unmerged}
    if unmerged:
        reply["choose"] = merge_writes(store, unmerged, logged or {})
    if store.damaged:
        reply["notice"] = [message("set-aside", record=name) for name in sorted(store.damaged)]
    if not store.has_game:
        store.keep_table()
        reply["dealt"] = True
    reply |= {"settings": store.settings, "newer": store.newer, "recount": not store.has_totals}
    return reply | controller.open(store)


@opening_intent
def keys(controller: Controller, unmerged: list[Write]) -> Reply:
    """The games whose results `open` must be given, to merge these writes."""
    return {"keys": keys_in(unmerged)}


@intent
def logged(controller: Controller, key: str) -> Reply:
    """The page found a looked-up deal in the log."""
    copies = [copy for copy in controller.games.of_deal(key) if copy.is_open]
    for copy in copies:
        copy.played_before()
    controller.games.forget_help(key)
    if copies:
        controller.store.keep_games()
    if controller.table not in copies:
        return {"chore": True}
    return controller.changed() | {"chore": True, "notice": [message("played-before")]}


@intent
def pause(controller: Controller) -> Reply:
    if controller.table.timed:
        controller.store.keep_table()
    return {"chore": True}


@query
def settings_sheet(controller: Controller) -> list[SettingGroup]:
    return [
        {"name": message("settings-" + group), "controls": [_control(name) for name in names]}
        for group, names in GROUPS
    ]


def _control(name: str) -> Control:
    label, values = label_of(name), values_of(name)
    labels = [message(f"{label}-{value}") for value in values if isinstance(value, str)]
    return {"name": name, "label": message(label), "values": values, "labels": labels}


@intent
def settings(controller: Controller, changes: Records) -> Reply:
    store, strip = controller.store, controller.store.settings["stock_strip"]
    store.change_settings(changes)
    if store.settings["stock_strip"] == strip:
        return {"settings": store.settings} | controller.pick(None)
    if controller.table.begun:
        controller.note_help(controller.table.key)
    return controller.shown() | {"settings": store.settings}


@query
def export(controller: Controller, logged: int | None) -> Export:
    return exported(controller.store, logged, controller.today)
