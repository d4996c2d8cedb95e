"""Opening the saves, and the intents that only keep or read them."""

from ...core.rules import rules_from
from ...text.message import message
from ..controller import Controller
from ..intents import intent, opening_intent, query
from ..protocol import Control, Reply, Reset, SettingGroup
from ..storage.backup import Export, Union, exported, take_in
from ..storage.opening import opened
from ..storage.records import Records, Write
from ..storage.settings import GROUPS, label_of, values_of
from ..storage.union import improved


@opening_intent
def open(  # noqa: A001
    controller: Controller,
    records: Records,
    strays: list[Write] | None = None,
    old_journals: list[object] | None = None,
) -> Reply:
    """`strays` are writes that were made without seeing `records`, and have to be merged."""
    store, choose = opened(
        records, strays or [], old_journals or [], controller.seed, controller.now
    )
    reply: Reply = {"chore": not (strays or old_journals)}
    if choose is not None:
        reply["choose"] = choose
    if store.damaged:
        reply["notice"] = [message("set-aside", record=name) for name in sorted(store.damaged)]
    if not store.has_game:
        store.keep_table()
        reply["dealt"] = True
    reply |= {"settings": store.settings, "newer": store.newer, "recount": not store.has_tally}
    return reply | controller.open(store)


@query
def improvement(controller: Controller, key: str, stored: object, result: object) -> object:
    """Return what the log should hold in place of a stored result, or None if that one stands."""
    return improved(key, stored, result)


@intent
def logged(controller: Controller, key: str) -> Reply:
    """The page found a looked-up deal in the log, so it has been played before."""
    copies = [copy for copy in controller.games.of_deal(key) if copy.is_open]
    copies = [copy for copy in copies if not copy.has_result]
    for copy in copies:
        copy.played_before()
    controller.games.forget_help(key)
    if copies:
        controller.store.keep_games()
    if controller.table not in copies:
        return {"chore": True}
    return controller.changed() | {"chore": True, "notice": [message("played-before")]}


@query
def open_keys(controller: Controller) -> list[str]:
    return [game.key for game in controller.games.all()]


@intent
def imported(controller: Controller, union: Union) -> Reply:
    """The worker has added a file's results to the log. Take in the rest of the file."""
    told = take_in(controller.store, union)
    return controller.seated() | {"imported": told, "settings": controller.store.settings}


@intent
def was_reset(controller: Controller, reset: Reset) -> Reply:
    """The worker has erased these results from the log."""
    controller.games.results_erased(rules_from(reset["rules"]) if reset["rules"] else None)
    return controller.seated()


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
