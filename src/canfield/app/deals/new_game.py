"""The New sheet: what it offers, what Deal would do, and dealing.

The player first chooses what to play: Canfield, the daily, the casino or another game. Each of
those has its own options, which are remembered apart. Nothing is dealt or remembered until Deal.
"""

from typing import TypedDict

from ...advice.deals.dailies import DAILY_KINDS, DailyKind, rules_of_daily
from ...advice.deals.grades import GRADES, nearest_grade, scale_for
from ...core.deals import read_number
from ...core.errors import CanfieldError, explanation
from ...core.game import Game
from ...core.links import link_in, read_link
from ...core.position import CARD_PRIZE, DECK_PRICE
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
from ..saves.new_game import RANDOM, NewGame, PlayOptions, WhatToPlay, casino_rules
from ..saves.records import RuleValues, write_rules
from .bankroll import balance
from .daily import TODAYS_DAILY_TOPIC, grade_note, search_for_daily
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
from .streak import DayState, daily_streaks, day_state, day_states, usual_daily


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

    play: WhatToPlay
    remembered: NewGame
    # Canfield's relatives, and the controls behind More options.
    games: list[GameChoice]
    options: list[Control]


class Preview(TypedDict):
    """The parts of the New sheet that change with the player's choices."""

    # A note on Draw 3 and a note on Draw 1.
    draws: list[Message]
    # The kinds of deal that these rules have, and the nearest of them to the kind that was chosen.
    kinds: list[tuple[str, Message]]
    kind: str
    # How each of today's dailies has gone.
    dailies: list[tuple[DailyKind, DayState]]
    # What the choice is like, and then what Deal would do to the game on the table.
    about: Text
    warning: Text
    # How many of the options behind More options are set.
    summary: Text


# The nearest grade that was found, when the one that was asked for is too rare.
NEAREST: Effect[str] = Effect("nearest")

# The options that the sheet folds away. The variant and the draw are always in view.
_FOLDED = [option for option in OPTIONS if option not in (VARIANT, DRAW_SIZE)]


@query
def new_sheet(page: Page) -> NewSheet:
    """Return the New sheet as it opens: on what was last dealt, unless that daily is over."""
    remembered = page.store.settings["new_game"]
    first, second = remembered["order"][:2]
    goes_on = page.table.deal.daily == page.today and page.table.in_progress
    is_played = day_state(page, page.today, usual_daily(page)) != "unplayed"
    is_done = first == "daily" and is_played and not goes_on
    last = rules_from(remembered["other"]["rules"])
    relatives = [Rules(variant=it.name) for it in VARIANTS if it is not CANFIELD]
    return {
        "play": second if is_done else first,
        "remembered": remembered,
        "games": [_game_choice(last if it.variant == last.variant else it) for it in relatives],
        "options": [_control(option) for option in _FOLDED],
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
def preview(page: Page, play: WhatToPlay, options: PlayOptions, typed: str) -> Preview:
    """Return what the New sheet should show for these choices, including what Deal would do."""
    rules, kind = _dealable(play, options, typed)
    changed = [option for option, _ in changed_options(rules) if option in _FOLDED]
    folded, usual = len(changed) + bool(typed.strip()), variant_of(rules).draw
    draws = [message("new-draw-note", draw=0 if it == usual else it) for it in (3, 1)]
    if play == "casino":
        draws = [message("casino-passes", count=casino_rules(it).passes or 0) for it in (3, 1)]
    kinds = [(it, message("grade", grade=it)) for it in scale_for(rules).grades]
    return {
        "draws": draws,
        "kinds": kinds + [(RANDOM, message("new-random"))],
        "kind": kind,
        "dailies": day_states(page, page.today) if play == "daily" else [],
        "about": [] if typed.strip() else _about(page, play, rules, kind),
        "warning": _warning(page, rules, _as_daily(play, kind), typed),
        "summary": [message("new-options-changed", count=folded)] if folded else [],
    }


def _about(page: Page, play: WhatToPlay, rules: Rules, kind: str) -> Text:
    """Return a sentence or two that say what kind of deal this is."""
    if daily := _as_daily(play, kind):
        streak = daily_streaks(page)[0]
        grade = [] if daily in GRADES else grade_note(page, page.today, daily)
        return [message("new-daily-about", count=streak)] + grade
    if play == "casino":
        about = message("casino-about", stake=DECK_PRICE, prize=CARD_PRIZE)
        return [about, message("casino-balance", money=balance(page.store, rules))]
    return [message("new-random-about") if kind == RANDOM else message("new-graded-about")]


def _warning(page: Page, rules: Rules, daily: DailyKind | None, typed: str) -> Text:
    """Return the sentences that warn what Deal would do, or an empty list if there is no need.

    They may say that the deal is on the table, begun or already played, and what leaving the game
    on the table would cost.
    """
    games, table = page.games, page.table
    asked = page.dealer.daily(page.today, daily, page.today) if daily else None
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
    played = daily and day_state(page, page.today, daily) != "unplayed"
    practice = [message("new-daily-played")] if played else []
    return practice + (cost_of_leaving(games)["text"] if table.counts else [])


@intent
def deal(page: Page, play: WhatToPlay, options: PlayOptions, typed: str) -> Job:
    """Press Deal: start the game that the sheet describes, and remember the player's choices.

    `typed` may hold a deal's number, its cards or a link. That is then dealt, whatever the kind.
    """
    dealer, (rules, kind) = page.dealer, _dealable(play, options, typed)
    if daily := _as_daily(play, kind):
        if not dealer.daily(page.today, daily, page.today):
            yield from search_for_daily(page, TODAYS_DAILY_TOPIC, page.today, daily)
        found = dealer.daily(page.today, daily, page.today)
    elif kind != RANDOM:
        if not dealer.has_looked(rules, kind):
            yield from find_graded(page, DEAL_TOPIC, rules, kind)
        found = dealer.take(rules, kind)
        if found and found.deal.grade != kind:
            nearest = str(found.deal.grade)
            too_rare = message("new-too-rare", wanted=kind, nearest=nearest)
            yield ERROR([too_rare]) + NEAREST(nearest)
            return
    elif fragment := link_in(typed):
        yield _follow_link(page, fragment)
        return
    else:
        try:
            found = _typed(typed.strip() or str(random_number(page.seed)), rules, page.today)
        except CanfieldError as error:
            raise CanfieldError(message("new-refused"), *explanation(error)) from None
    if not found:
        raise CanfieldError(message("new-none-winnable"))
    _remember(page, play, {"rules": write_rules(rules), "kind": options["kind"]})
    yield _begin(page, found) + SETTINGS(page.store.settings)


def _follow_link(page: Page, fragment: str) -> Effects:
    """Open a link that was typed into the sheet, with no question, since the sheet gave the cost.

    The sheet closes when it is sent a view, so it gets one even if the link needs a worker first.
    """
    effects = link(page, fragment, 0, confirmed=True)
    is_answered = any([name in ("error", "view") for name, _ in effects])
    return effects if is_answered else effects + page.mode.show()


def _dealable(play: WhatToPlay, options: PlayOptions, typed: str) -> tuple[Rules, str]:
    """Return the rules and the kind of deal that these choices come to.

    The daily and the casino have rules of their own. A grade that the rules lack becomes the
    nearest that they have, and a deal that is typed has no grade.
    """
    rules, kind = rules_from(options["rules"]), options["kind"]
    if daily := _as_daily(play, kind):
        return rules_of_daily(daily), daily
    if play == "casino":
        return casino_rules(rules.draw), RANDOM
    return rules, RANDOM if kind == RANDOM or typed.strip() else nearest_grade(rules, kind)


def _as_daily(play: WhatToPlay, kind: str) -> DailyKind | None:
    """Return which of the day's deals is chosen, or None if the choice is not the daily."""
    return next(it for it in DAILY_KINDS if it == kind) if play == "daily" else None


def _typed(text: str, rules: Rules, today: str) -> Attempt:
    """Return a new game for a typed deal number or list of cards.

    Raise an error if it is neither.
    """
    text = text.strip()
    # As Share and the list of recent games write it, a number comes after words.
    name, _, number = text.rpartition(" ")
    if len(name) < 24 and number.isdigit() and not any([letter.isdigit() for letter in name]):
        text = number
    if len(text) > 24:
        return Attempt(Game(text, rules))
    return numbered(deal_for_number(read_number(text.lstrip("#")), rules, today), rules)


def _remember(page: Page, play: WhatToPlay, options: PlayOptions) -> None:
    """Save what was dealt and its options, so that the sheet opens on them next time."""
    settings = page.store.settings
    order = [play] + [it for it in settings["new_game"]["order"] if it != play]
    remembered = dict(settings["new_game"]) | {"order": order, play: options}
    # Choosing the defaults would otherwise leave no trace, and an import could change them.
    chosen = settings["chosen"] + ["new_game"]
    page.store.change_settings({"new_game": remembered, "chosen": chosen})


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
