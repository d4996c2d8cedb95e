"""The New sheet."""

from ...advice.deals.grades import GRADES
from ...core.deals import read_number
from ...core.errors import CanfieldError, explanation
from ...core.game import Game
from ...core.links import link_in, read_link
from ...core.rules import OPTIONS, Option, Rules, changed_options, is_switch, rules_from
from ...text.message import message
from ..coach.topics import TODAYS_DAILY
from ..controller import Controller
from ..dealer import named
from ..games.attempt import Attempt, numbered, random_number
from ..games.deal import Deal
from ..leaving import begun_as, cost_of_leaving, is_on_table, leave_for
from ..protocol import (
    Control,
    Link,
    NewGame,
    Plain,
    Reply,
    Text,
)
from ..stats.calendar import CAUGHT_UP, UNPLAYED, WON
from ..storage.records import Records
from ..storage.settings import changed
from . import switching
from .daily import ask_daily, day_state
from .dealing import ask_deal


def new_sheet(controller: Controller, intent: Plain) -> Reply:
    settings = controller.store.settings
    # A newcomer's next deal should be one that they can win.
    is_new = not (controller.store.totals.count or "winnable" in settings["chosen"])
    return {
        "new_sheet": {
            # The first, the draw, has tiles of its own.
            "options": [_control(option) for option in OPTIONS[1:]],
            "rules": settings["rules"],
            "kind": "easy" if is_new else settings["grade"] if settings["winnable"] else "random",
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
    state = day_state(controller, controller.today, rules.draw)
    return {
        "preview": {
            "note": _note(controller, intent, rules),
            "daily_won": state in (WON, CAUGHT_UP),
            "summary": [message("new-options-changed", count=folded)] if folded else [],
        }
    }


def _note(controller: Controller, intent: NewGame, rules: Rules) -> Text:
    games, table, daily = controller.games, controller.table, intent["kind"] == "daily"
    asked = controller.dealer.daily(controller.today, rules, controller.today) if daily else None
    fragment = link_in(intent["typed"])
    try:
        if fragment:
            asked = switching.linked_game(controller, read_link(fragment))
        elif intent["typed"].strip():
            asked = _typed(intent["typed"], rules, controller.today)
    except CanfieldError:
        pass  # Deal will say what is wrong with it.
    if fragment and asked and switching.is_shown(games, asked):
        return []
    if asked and not fragment and is_on_table(games, asked) and table.begun:
        goes_on = asked.deal.daily == controller.today and table.in_progress
        return [message("new-daily-on-table") if goes_on else message("new-deal-on-table")]
    if asked and begun_as(games, asked):
        return [message("new-deal-begun")]
    played = daily and day_state(controller, controller.today, rules.draw) != UNPLAYED
    practice = [message("new-daily-played")] if played else []
    return practice + (cost_of_leaving(games)["text"] if table.counts else [])


def deal(controller: Controller, intent: NewGame) -> Reply:
    rules, kind = _rules(intent), intent["kind"]
    if kind == "daily":
        return _deal_daily(controller, intent, rules)
    if kind != "random":
        return _deal_graded(controller, intent, rules)
    typed, fragment = intent["typed"].strip(), link_in(intent["typed"])
    if fragment:
        return _follow_link(controller, fragment)
    if not typed:
        return _begin(controller, numbered(Deal(random_number(controller.seed)), rules), intent)
    try:
        attempt = _typed(typed, rules, controller.today)
    except CanfieldError as error:
        return {"error": [message("new-refused")] + explanation(error)}
    return _begin(controller, attempt, intent)


def _follow_link(controller: Controller, fragment: str) -> Reply:
    """The sheet has said what leaving costs, so there is nothing to confirm."""
    intent: Link = {"type": "link", "fragment": fragment, "size": 0, "confirmed": True}
    reply = switching.link(controller, intent)
    return reply if "error" in reply or "view" in reply else reply | controller.shown()


def _deal_daily(controller: Controller, intent: NewGame, rules: Rules) -> Reply:
    today = controller.today
    attempt = controller.dealer.daily(today, rules, today)
    if attempt:
        return _begin(controller, attempt, intent)
    return ask_daily(controller, TODAYS_DAILY, today, rules, lambda: deal(controller, intent))


def _deal_graded(controller: Controller, intent: NewGame, rules: Rules) -> Reply:
    dealer, wanted = controller.dealer, intent["kind"]
    if not dealer.has_looked(rules, wanted):
        return ask_deal(controller, rules, wanted, lambda: deal(controller, intent))
    found = dealer.take(rules, wanted)
    if isinstance(found, str):
        return {"error": [message("new-too-rare", wanted=wanted, nearest=found)], "nearest": found}
    return _begin(controller, found, intent) if found else {"error": [message("new-none-winnable")]}


def _rules(intent: NewGame) -> Rules:
    """A daily deal has only the choice of draw."""
    rules = rules_from(intent["rules"])
    return Rules(draw=rules.draw) if intent["kind"] == "daily" else rules


def _typed(text: str, rules: Rules, today: str) -> Attempt:
    text = text.strip()
    # As the heading writes it, a number comes after words.
    name, _, number = text.rpartition(" ")
    if len(name) < 24 and number.isdigit() and not any([letter.isdigit() for letter in name]):
        text = number
    if len(text) > 24:
        return Attempt(Game(text, rules))
    return numbered(named(read_number(text.lstrip("#")), rules, today), rules)


def _begin(controller: Controller, attempt: Attempt, intent: NewGame) -> Reply:
    """Asking for the deal on the table restarts it, but today's daily simply goes on."""
    store, table = controller.store, controller.table
    choices: Records = {"rules": intent["rules"]}
    if intent["kind"] != "daily" and not intent["typed"].strip():
        choices["winnable"] = intent["kind"] in GRADES
        # Random is the default, so choosing it would otherwise leave no trace.
        choices["chosen"] = store.settings["chosen"] + ["winnable"]
    if intent["kind"] in GRADES:
        choices["grade"] = intent["kind"]
    store.change_settings(changed(store.settings, choices))
    reply: Reply = {"settings": store.settings}
    if not is_on_table(controller.games, attempt):
        return reply | leave_for(controller, attempt)
    table.asked_for(attempt.deal)
    if not (attempt.deal.daily == controller.today and table.in_progress):
        table.restart()
        reply["say"] = [message("say-restarted")]
    return reply | controller.seated()
