"""Opening the saves, and the intents that only keep or read them."""

from ...text.message import message
from ..controller import Controller
from ..protocol import ChangeSettings, Control, Keys, Logged, MakeExport, Open, Plain, Reply
from ..storage.backup import exported
from ..storage.journals import keys_in, merge_writes
from ..storage.settings import IN_SHEET, changed, label_of
from ..storage.store import Store


def open_saves(controller: Controller, intent: Open) -> Reply:
    store, unmerged = Store(intent["records"], controller.seed), intent.get("unmerged")
    reply: Reply = {"chore": not unmerged}
    if unmerged:
        reply["choose"] = merge_writes(store, unmerged, intent["logged"])
    if store.damaged:
        reply["notice"] = [message("set-aside", record=name) for name in sorted(store.damaged)]
    if not store.has_game:
        store.keep_table()
        reply["dealt"] = True
    reply |= {"settings": store.settings, "newer": store.newer, "recount": not store.has_totals}
    return reply | controller.open(store)


def keys(controller: Controller, intent: Keys) -> Reply:
    """The games whose results `open` must be given, to merge these writes."""
    return {"keys": keys_in(intent["unmerged"])}


def logged(controller: Controller, intent: Logged) -> Reply:
    """The page found a looked-up deal in the log."""
    copies = [copy for copy in controller.games.of_deal(intent["key"]) if copy.is_open]
    for copy in copies:
        copy.played_before()
    controller.games.forget_help(intent["key"])
    if copies:
        controller.store.keep_games()
    if controller.table not in copies:
        return {"chore": True}
    return controller.changed() | {"chore": True, "notice": [message("played-before")]}


def pause(controller: Controller, intent: Plain) -> Reply:
    if controller.table.timed:
        controller.store.keep_table()
    return {"chore": True}


def settings_sheet(controller: Controller, intent: Plain) -> Reply:
    controls: list[Control] = []
    for name, values in IN_SHEET:
        label = label_of(name)
        labels = [message(f"{label}-{value}") for value in values if isinstance(value, str)]
        controls.append(
            {"name": name, "label": message(label), "values": list(values), "labels": labels}
        )
    return {"controls": controls, "settings": controller.store.settings}


def settings(controller: Controller, intent: ChangeSettings) -> Reply:
    store, strip = controller.store, controller.store.settings["stock_strip"]
    store.change_settings(changed(store.settings, intent["changes"]))
    if store.settings["stock_strip"] == strip:
        return {"settings": store.settings}
    if controller.table.begun:
        controller.note_help(controller.table.key)
    return controller.shown() | {"settings": store.settings}


def export(controller: Controller, intent: MakeExport) -> Reply:
    return {"export": exported(controller.store, intent["logged"], controller.today)}
