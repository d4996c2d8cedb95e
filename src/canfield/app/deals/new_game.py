"""The New sheet: what it offers, what Deal would do, and dealing."""

from typing import TypedDict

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
from ...text.message import Message, message
from ..games.attempt import Attempt, numbered, random_number
from ..page.controller import Page
from ..page.effects import ERROR, Control, Effect, Effects, Text
from ..page.intents import intent, query
from ..page.jobs import Job
from ..saves.handlers import SETTINGS
from ..saves.records import Records, RuleValues
from ..saves.store import Store
from ..statistics.calendar import CAUGHT_UP, UNPLAYED, WON
from .daily import TODAYS_DAILY_TOPIC, day_state, grade_note, search_for_daily
from .dealer import deal_for_number
from .graded import DEAL_TOPIC, find_graded
from .leaving import (
    cost_of_going_back,
    cost_of_leaving,
    game_to_resume,
    is_on_table,
    leave_for,
    restarted,
)
from .links import is_shown, link, linked_game
from .names import variant_name_and_note


class GameChoice(TypedDict):
    """One variant in the New sheet's list of games."""

    variant: str
    name: Message
    # How the variant differs, and then its name and that note together, for the list.
    note: Message
    listed: Message
    # The rule options that choosing this variant sets.
    options: RuleValues


class NewSheet(TypedDict):
    """The New sheet as it opens: what it offers, and what is selected at first."""

    games: list[GameChoice]
    options: list[Control]
    rules: RuleValues
    # A grade, "random" or "daily".
    kind: str


class Preview(TypedDict):
    """The parts of the New sheet that change with the player's choices."""

    # A note on Draw 3 and a note on Draw 1, for the chosen variant.
    draws: list[Message]
    has_casino: bool
    # The kinds of deal that these rules have, and the nearest of them to the kind that was chosen.
    kinds: list[str]
    kind: str
    note: Text
    daily_won: bool
    # The options that are folded away and not at their defaults.
    summary: Text


# The nearest grade that was found, when the one that was asked for is too rare.
NEAREST: Effect[str] = Effect("nearest")

# The options that the sheet folds away. The variant and the draw are always in view.
_FOLDED = [option for option in OPTIONS if option not in (VARIANT, DRAW_SIZE)]


@query
def new_sheet(page: Page) -> NewSheet:
    """Return the New sheet's choices, with the rules and kind of deal last used selected."""
    settings = page.store.settings
    # Until a newcomer chooses, their next deal is one that they can win.
    has_begun_easy = page.table.deal.by_grade or not page.store.tally.count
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
    """Return the entry for these rules' variant in the list of games."""
    name, note = variant_name_and_note(rules.variant)
    return {
        "variant": rules.variant,
        "name": name,
        "note": note,
        "listed": message("new-game-listed", game=name, note=note),
        "options": {"draw": rules.draw, "passes": rules.passes},
    }


def _control(option: Option) -> Control:
    """Return the control for one rule option: its label, its values, and their labels."""
    name = "option-" + option.flag
    values = list(option.values)
    labels = [] if is_switch(option) else [message(name + "-value", value=it or 0) for it in values]
    return {"name": option.name, "label": message(name), "values": values, "labels": labels}


@query
def preview(page: Page, rules: RuleValues, kind: str, typed: str) -> Preview:
    """Return what the New sheet should show for these choices, including what Deal would do."""
    kinds = _kinds(rules_from(rules))
    chosen, kind = _nearest_dealable(rules, kind)
    folded = len([option for option, _ in changed_options(chosen) if option in _FOLDED])
    usual = variant_of(chosen).draw
    state = day_state(page, page.today, chosen.draw)
    grade = grade_note(page, page.today, chosen.draw) if kind == "daily" else []
    return {
        "draws": [message("new-draw-note", draw=0 if it == usual else it) for it in (3, 1)],
        "has_casino": variant_of(chosen) is CANFIELD,
        "kinds": kinds,
        "kind": kind,
        "note": grade + _note(page, chosen, kind, typed),
        "daily_won": state in (WON, CAUGHT_UP),
        "summary": [message("new-options-changed", count=folded)] if folded else [],
    }


def _note(page: Page, rules: Rules, kind: str, typed: str) -> Text:
    """Return the sentences that warn what Deal would do, or an empty list if there is no need.

    They may say that the deal is on the table, begun or already played, and what leaving the game
    on the table would cost.
    """
    games, table, daily = page.games, page.table, kind == "daily"
    asked = page.dealer.daily(page.today, rules, page.today) if daily else None
    fragment = link_in(typed)
    try:
        if fragment:
            named_by_link = read_link(fragment)
            if named_by_link.puzzle:
                return []
            asked = linked_game(page, named_by_link)
        elif typed.strip():
            asked = _typed(typed, rules, page.today)
    except CanfieldError:
        pass  # Deal will say what is wrong with it.
    if fragment and asked and is_shown(games, asked):
        return []
    if asked and not fragment and is_on_table(games, asked) and table.begun:
        goes_on = asked.deal.daily == page.today and table.in_progress
        return [message("new-daily-on-table") if goes_on else message("new-deal-on-table")]
    if asked and game_to_resume(games, asked):
        return [message("new-deal-begun")] + cost_of_going_back(games, asked)
    played = daily and day_state(page, page.today, rules.draw) != UNPLAYED
    practice = [message("new-daily-played")] if played else []
    return practice + (cost_of_leaving(games)["text"] if table.counts else [])


@intent
def deal(page: Page, rules: RuleValues, kind: str, typed: str) -> Job:
    """Press Deal: start the game that the sheet describes, and remember the player's choices.

    `kind` is a grade, "random" or "daily". `typed` may hold a deal's number, its cards or a link.
    """
    dealer, (chosen, settled) = page.dealer, _nearest_dealable(rules, kind)
    if settled == "daily":
        if not dealer.daily(page.today, chosen, page.today):
            yield from search_for_daily(page, TODAYS_DAILY_TOPIC, page.today, chosen)
        found = dealer.daily(page.today, chosen, page.today)
    elif settled != "random":
        if not dealer.has_looked(chosen, settled):
            yield from find_graded(page, DEAL_TOPIC, chosen, settled)
        found = dealer.take(chosen, settled)
        if found and found.deal.grade != settled:
            nearest = str(found.deal.grade)
            yield ERROR([message("new-too-rare", wanted=settled, nearest=nearest)]) + NEAREST(
                nearest
            )
            return
    elif fragment := link_in(typed):
        yield _follow_link(page, fragment)
        return
    else:
        try:
            found = _typed(typed.strip() or str(random_number(page.seed)), chosen, page.today)
        except CanfieldError as error:
            raise CanfieldError(message("new-refused"), *explanation(error)) from None
    if not found:
        raise CanfieldError(message("new-none-winnable"))
    _remember(page.store, rules, kind, typed)
    yield _begin(page, found) + SETTINGS(page.store.settings)


def _follow_link(page: Page, fragment: str) -> Effects:
    """Open a link that was typed into the sheet, with no question, since the sheet gave the cost.

    The sheet closes when it is sent a view, so it gets one even if the link needs a worker first.
    """
    effects = link(page, fragment, 0, confirmed=True)
    is_answered = any([name in ("error", "view") for name, _ in effects])
    return effects if is_answered else effects + page.mode.show()


def _kinds(rules: Rules) -> list[str]:
    """Return the kinds of deal under these rules: their grades, "random", and perhaps "daily"."""
    return list(scale_for(rules).grades) + ["random"] + ["daily"] * (variant_of(rules) is CANFIELD)


def _nearest_dealable(values: RuleValues, kind: str) -> tuple[Rules, str]:
    """Return the rules and the kind of deal nearest to these that can really be dealt.

    A grade that the rules lack becomes the nearest grade, and any other missing kind becomes
    "random". A daily deal keeps only the choice of draw.
    """
    rules = rules_from(values)
    if kind not in _kinds(rules):
        return rules, nearest_grade(rules, kind) if kind in GRADES else "random"
    return Rules(draw=rules.draw) if kind == "daily" else rules, kind


def _typed(text: str, rules: Rules, today: str) -> Attempt:
    """Return a new game for a typed deal number or list of cards.

    Raise an error if it is neither.
    """
    text = text.strip()
    # As the heading writes it, a number comes after words.
    name, _, number = text.rpartition(" ")
    if len(name) < 24 and number.isdigit() and not any([letter.isdigit() for letter in name]):
        text = number
    if len(text) > 24:
        return Attempt(Game(text, rules))
    return numbered(deal_for_number(read_number(text.lstrip("#")), rules, today), rules)


def _remember(store: Store, rules: RuleValues, kind: str, typed: str) -> None:
    """Save the sheet's choices, so that it opens with them next time.

    A daily or typed deal does not change whether New deals by grade.
    """
    choices: Records = {"rules": rules}
    if kind != "daily" and not typed.strip():
        choices["winnable"] = kind in GRADES
        # Random is the default, so choosing it would otherwise leave no trace.
        choices["chosen"] = store.settings["chosen"] + ["winnable"]
    if kind in GRADES:
        choices["grade"] = kind
    store.change_settings(choices)


def _begin(page: Page, attempt: Attempt) -> Effects:
    """Put the chosen deal on the table, and return the effects that show it.

    If that deal is there already, it is restarted. Today's daily, if in progress, simply goes on.
    """
    table = page.table
    if not is_on_table(page.games, attempt):
        return leave_for(page, attempt)
    table.asked_for(attempt.deal)
    if attempt.deal.daily == page.today and table.in_progress:
        return page.show_new_game()
    table.restart()
    return page.show_new_game() + restarted(table)
