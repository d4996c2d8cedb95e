"""The New sheet."""

from ...advice.deals.grades import GRADES, nearest_grade, scale_for
from ...core.deals import read_number
from ...core.errors import CanfieldError, explanation
from ...core.game import Game
from ...core.links import link_in, read_link
from ...core.rules import (
    DRAW_SIZE,
    OPTIONS,
    VARIANT,
    Option,
    Rules,
    changed_options,
    is_switch,
    rules_from,
    variant_of,
)
from ...core.variants import CANFIELD, VARIANTS
from ...text.message import message
from ..coach.topics import TODAYS_DAILY
from ..controller import Controller
from ..dealer import named
from ..games.attempt import Attempt, numbered, random_number
from ..intents import intent, query
from ..leaving import (
    begun_as,
    cost_of_going_back,
    cost_of_leaving,
    is_on_table,
    leave_for,
    restarted,
)
from ..protocol import (
    Control,
    GameChoice,
    NewSheet,
    Preview,
    Reply,
    Text,
)
from ..stats.calendar import CAUGHT_UP, UNPLAYED, WON
from ..storage.records import Records, RuleValues
from ..storage.store import Store
from ..table.names import named_and_noted
from . import switching
from .daily import ask_daily, day_state, grade_note
from .dealing import ask_deal

# The game and the draw stand in view.
_FOLDED = [option for option in OPTIONS if option not in (VARIANT, DRAW_SIZE)]


@query
def new_sheet(controller: Controller) -> NewSheet:
    settings = controller.store.settings
    # Until a newcomer chooses, their next deal is one that they can win.
    has_begun_easy = controller.table.deal.by_grade or not controller.store.tally.count
    is_new = has_begun_easy and "winnable" not in settings["chosen"]
    last = rules_from(settings["rules"])
    presets = [last if it.name == last.variant else Rules(variant=it.name) for it in VARIANTS]
    return {
        "games": [_game_choice(rules) for rules in presets],
        "options": [_control(option) for option in _FOLDED],
        "rules": settings["rules"],
        "kind": "easy" if is_new else settings["grade"] if settings["winnable"] else "random",
    }


def _game_choice(rules: Rules) -> GameChoice:
    name, note = named_and_noted(rules.variant)
    return {
        "variant": rules.variant,
        "name": name,
        "note": note,
        "listed": message("new-game-listed", game=name, note=note),
        "options": {"draw": rules.draw, "passes": rules.passes},
    }


def _control(option: Option) -> Control:
    name = "option-" + option.flag
    values = list(option.values)
    labels = [] if is_switch(option) else [message(name + "-value", value=it or 0) for it in values]
    return {"name": option.name, "label": message(name), "values": values, "labels": labels}


@query
def preview(controller: Controller, rules: RuleValues, kind: str, typed: str) -> Preview:
    """What Deal would do, with the New sheet as it stands."""
    kinds = _kinds(rules_from(rules))
    chosen, kind = _settled(rules, kind)
    folded = len([option for option, _ in changed_options(chosen) if option in _FOLDED])
    usual = variant_of(chosen).draw
    state = day_state(controller, controller.today, chosen.draw)
    grade = grade_note(controller, controller.today, chosen.draw) if kind == "daily" else []
    return {
        "draws": [message("new-draw-note", draw=0 if it == usual else it) for it in (3, 1)],
        "has_casino": variant_of(chosen) is CANFIELD,
        "kinds": kinds,
        "kind": kind,
        "note": grade + _note(controller, chosen, kind, typed),
        "daily_won": state in (WON, CAUGHT_UP),
        "summary": [message("new-options-changed", count=folded)] if folded else [],
    }


def _note(controller: Controller, rules: Rules, kind: str, typed: str) -> Text:
    games, table, daily = controller.games, controller.table, kind == "daily"
    asked = controller.dealer.daily(controller.today, rules, controller.today) if daily else None
    fragment = link_in(typed)
    try:
        if fragment:
            link = read_link(fragment)
            if link.puzzle:
                return []
            asked = switching.linked_game(controller, link)
        elif typed.strip():
            asked = _typed(typed, rules, controller.today)
    except CanfieldError:
        pass  # Deal will say what is wrong with it.
    if fragment and asked and switching.is_shown(games, asked):
        return []
    if asked and not fragment and is_on_table(games, asked) and table.begun:
        goes_on = asked.deal.daily == controller.today and table.in_progress
        return [message("new-daily-on-table") if goes_on else message("new-deal-on-table")]
    if asked and begun_as(games, asked):
        return [message("new-deal-begun")] + cost_of_going_back(games, asked)
    played = daily and day_state(controller, controller.today, rules.draw) != UNPLAYED
    practice = [message("new-daily-played")] if played else []
    return practice + (cost_of_leaving(games)["text"] if table.counts else [])


@intent
def deal(controller: Controller, rules: RuleValues, kind: str, typed: str) -> Reply:
    def again() -> Reply:
        return deal(controller, rules, wanted, typed)

    wanted, dealer, today = kind, controller.dealer, controller.today
    chosen, kind = _settled(rules, wanted)
    if kind == "daily":
        found = dealer.daily(today, chosen, today)
        if not found:
            return ask_daily(controller, TODAYS_DAILY, today, chosen, again)
    elif kind != "random":
        if not dealer.has_looked(chosen, kind):
            return ask_deal(controller, chosen, kind, again)
        found = dealer.take(chosen, kind)
        if not found:
            return {"error": [message("new-none-winnable")]}
        if found.deal.grade != kind:
            nearest = str(found.deal.grade)
            return {
                "error": [message("new-too-rare", wanted=kind, nearest=nearest)],
                "nearest": nearest,
            }
    elif fragment := link_in(typed):
        # The sheet has said what leaving costs, so there is nothing to confirm.
        reply = switching.link(controller, fragment, 0, confirmed=True)
        return reply if "error" in reply or "view" in reply else reply | controller.shown()
    else:
        try:
            found = _typed(typed.strip() or str(random_number(controller.seed)), chosen, today)
        except CanfieldError as error:
            return {"error": [message("new-refused")] + explanation(error)}
    _remember(controller.store, rules, wanted, typed)
    return _begin(controller, found) | {"settings": controller.store.settings}


def _kinds(rules: Rules) -> list[str]:
    return list(scale_for(rules).grades) + ["random"] + ["daily"] * (variant_of(rules) is CANFIELD)


def _settled(values: RuleValues, kind: str) -> tuple[Rules, str]:
    """The nearest that can be dealt. A daily deal has only the choice of draw."""
    rules = rules_from(values)
    if kind not in _kinds(rules):
        return rules, nearest_grade(rules, kind) if kind in GRADES else "random"
    return Rules(draw=rules.draw) if kind == "daily" else rules, kind


def _typed(text: str, rules: Rules, today: str) -> Attempt:
    text = text.strip()
    # As the heading writes it, a number comes after words.
    name, _, number = text.rpartition(" ")
    if len(name) < 24 and number.isdigit() and not any([letter.isdigit() for letter in name]):
        text = number
    if len(text) > 24:
        return Attempt(Game(text, rules))
    return numbered(named(read_number(text.lstrip("#")), rules, today), rules)


def _remember(store: Store, rules: RuleValues, kind: str, typed: str) -> None:
    choices: Records = {"rules": rules}
    if kind != "daily" and not typed.strip():
        choices["winnable"] = kind in GRADES
        # Random is the default, so choosing it would otherwise leave no trace.
        choices["chosen"] = store.settings["chosen"] + ["winnable"]
    if kind in GRADES:
        choices["grade"] = kind
    store.change_settings(choices)


def _begin(controller: Controller, attempt: Attempt) -> Reply:
    """Asking for the deal on the table restarts it, but today's daily simply goes on."""
    table = controller.table
    if not is_on_table(controller.games, attempt):
        return leave_for(controller, attempt)
    table.asked_for(attempt.deal)
    if attempt.deal.daily == controller.today and table.in_progress:
        return controller.seated()
    table.restart()
    return controller.seated() | restarted(table)
