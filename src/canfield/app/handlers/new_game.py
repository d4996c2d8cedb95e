"""Changing games: New, a link, a replay, and going back to an unfinished game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deals import read_number
from ...core.errors import CanfieldError, explanation
from ...core.game import Game
from ...core.message import message
from ...core.rules import OPTIONS, Rules, changed_options, is_switch, rules_from
from ..leaving import cost_of_leaving, leave_for, offer, switch_to
from ..links import read_link
from ..names import name_of, title_of
from ..storage.attempt import Attempt, numbered, random_number
from ..storage.keys import daily_key
from ..storage.records import checksum
from ..storage.results import replayed, shown_result
from ..storage.settings import changed

if TYPE_CHECKING:
    from ...core.rules import Option
    from ..controller import Controller
    from ..protocol import (
        Answer,
        Control,
        Link,
        NewGame,
        Plain,
        Replay,
        Reply,
        Switch,
        Text,
        UnfinishedGame,
    )
    from ..storage.records import Records


def new_sheet(controller: Controller, intent: Plain) -> Reply:
    settings = controller.store.settings
    return {
        "new_sheet": {
            # The first, the draw, has tiles of its own.
            "options": [_control(option) for option in OPTIONS[1:]],
            "rules": settings["rules"],
            "kind": "winnable" if settings["winnable"] else "random",
        }
    }


def _control(option: Option) -> Control:
    name = "option-" + option.flag
    values = () if is_switch(option) else option.values
    labels = [message(name + "-value", value=value or 0) for value in values]
    values = option.values
    return {"name": option.name, "label": message(name), "values": list(values), "labels": labels}


def preview(controller: Controller, intent: NewGame) -> Reply:
    """What Deal would do, with the New sheet as it stands."""
    rules = _rules(intent)
    folded = len([option for option, _ in changed_options(rules) if option is not OPTIONS[0]])
    won = controller.store.settings["dailies_won"]
    return {
        "preview": {
            "note": _note(controller, intent, rules),
            "daily_won": daily_key(intent["today"], rules.draw) in won,
            "summary": [message("new-options-changed", count=folded)] if folded else [],
        }
    }


def _note(controller: Controller, intent: NewGame, rules: Rules) -> Text:
    games, table, daily = controller.games, controller.table, intent["kind"] == "daily"
    same = [g for g in games.all() if daily and (g.daily, g.game.rules) == (intent["today"], rules)]
    if intent["typed"].strip():
        try:
            same = games.copies(_typed(intent["typed"], rules).key)
        except CanfieldError:
            pass  # Deal will say what is wrong with it.
    if table in same and table.in_progress and daily:
        return [message("new-daily-on-table")]
    if table in same and table.begun:
        return [message("new-deal-on-table")]
    if any([game.in_progress for game in same]):
        return [message("new-deal-begun")]
    return cost_of_leaving(games) if table.counts else []


def deal(controller: Controller, intent: NewGame) -> Reply:
    rules, kind, first = _rules(intent), intent["kind"], random_number(controller.seed)
    if kind == "random":
        try:
            typed = intent["typed"].strip()
            return _begin(
                controller, _typed(typed, rules) if typed else numbered(first, rules), intent
            )
        except CanfieldError as error:
            return {"error": [message("new-refused")] + explanation(error)}

    def found(answer: Answer) -> Reply:
        if not answer["number"]:
            return {"error": [message("new-none-winnable")]}
        daily = intent["today"] if kind == "daily" else None
        return _begin(controller, numbered(answer["number"], rules, daily), intent)

    question = controller.advice.ask("deal", rules, found)
    if kind == "daily":
        question["daily"] = intent["today"]
    else:
        question["first"] = first
    return {"questions": [question]}


def _rules(intent: NewGame) -> Rules:
    """A daily deal has only the choice of draw."""
    rules = rules_from(intent["rules"])
    return Rules(draw=rules.draw) if intent["kind"] == "daily" else rules


def _typed(text: str, rules: Rules) -> Attempt:
    text = text.strip()
    if len(text) > 24:
        return Attempt(Game(text, rules))
    return numbered(read_number(text.lstrip("#")), rules)


def _begin(controller: Controller, attempt: Attempt, intent: NewGame) -> Reply:
    """Asking for the deal on the table restarts it, but the daily deal simply goes on."""
    store, table = controller.store, controller.table
    choices: Records = {"rules": intent["rules"]}
    if intent["kind"] != "daily":
        choices["winnable"] = intent["kind"] == "winnable"
    store.change_settings(changed(store.settings, choices))
    reply: Reply = {"settings": store.settings}
    if attempt.key != table.key:
        return reply | leave_for(controller, attempt)
    table.daily = attempt.daily or table.daily
    if not (attempt.daily and table.in_progress):
        table.restart()
        reply["say"] = [message("say-restarted")]
    return reply | controller.seated()


def link(controller: Controller, intent: Link) -> Reply:
    try:
        cards, number, rules = read_link(intent["fragment"], intent["size"])
    except CanfieldError as error:
        return {"error": [message("link-refused")] + explanation(error)}
    linked = Attempt(Game(" ".join(cards), rules), number)
    if linked.key == controller.table.key:
        return {}
    what = message("offer-link", title=title_of(linked), rules=name_of(rules))
    return offer(controller, linked, what, bool(intent.get("confirmed")))


def replay(controller: Controller, intent: Replay) -> Reply:
    attempt = replayed(shown_result(controller.games, intent["entry"]))
    attempt.restart()
    attempt.elapsed = 0
    what = message("offer-replay", title=title_of(attempt), rules=name_of(attempt.game.rules))
    return offer(controller, attempt, what, bool(intent.get("confirmed")))


def leaving(controller: Controller, intent: Plain) -> Reply:
    return {"cost": cost_of_leaving(controller.games)}


def unfinished(controller: Controller, intent: Plain) -> Reply:
    table = controller.table
    listed = ([table] if table.in_progress else []) + controller.games.waiting
    return {"unfinished": [_row(attempt, attempt is table) for attempt in listed]}


def _row(attempt: Attempt, on_table: bool) -> UnfinishedGame:
    detail = message(
        "unfinished-detail",
        moves=attempt.history.cursor,
        cards=attempt.game.cards_up,
        rules=name_of(attempt.game.rules),
        kind="practice" if attempt.practice else "counts",
    )
    return {"id": _id(attempt), "title": title_of(attempt), "detail": detail, "on_table": on_table}


def switch(controller: Controller, intent: Switch) -> Reply:
    for attempt in controller.games.waiting:
        if _id(attempt) == intent["id"]:
            return switch_to(controller, attempt)
    return {}


def _id(attempt: Attempt) -> int:
    """Not its place in the list, which another tab may change while the list is on show."""
    return checksum(attempt.key + attempt.line)
