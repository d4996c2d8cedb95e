"""Builds the parts of Help that depend on the rules. The tests have a claim for each."""

from typing import TypedDict

from ...advice.practice.habits import AIM, HABITS, HOLD, LAST, LOOK, REACH, SPACE, WORTH, habits_in
from ...core.building import carried_by
from ...core.cards import Card
from ...core.position import score_for
from ...core.rules import STANDARD, Rules, rules_from, variant_of
from ...core.variants import IN_SUIT, VARIANTS
from ...text.message import Message, message
from ..deals.names import RuleSet, rule_set_choices, variant_name_and_note
from ..page.controller import Page
from ..page.effects import Text
from ..page.intents import query
from ..saves.records import RuleValues
from ..statistics.figures import Figure


class HelpPart(TypedDict, total=False):
    """What to put in one element of Help. Whatever is left out stays as the markup has it."""

    text: Text
    # The cards of its picture, and what a screen reader says of them.
    cards: str
    label: Message


class RulesHelp(TypedDict):
    """All of Help that depends on the rules, and the rule sets that it can be shown for."""

    rule_sets: list[RuleSet]
    # By the name in the element's `data-part`. An element that is not named here is hidden.
    parts: dict[str, HelpPart]
    # Each game's name, and how it differs.
    games: list[Figure]


# The base rank in the pictures, unless the variant has its own.
_PICTURED_BASE = "7"
# In a picture, ? is the back of a card and - is a space.
_HABIT_PICTURES = {
    AIM: "9C 8H 7S",
    REACH: "4C 9D 6S",
    LOOK: "? ? ?",
    SPACE: "5D - KS",
    HOLD: "4D 5C",
    LAST: "6S ? 8D",
}


@query
def rules_help(page: Page, rules: RuleValues | None = None) -> RulesHelp:
    """Return Help for the given rules, or else for those of the game that is on show."""
    in_play = page.mode.position.rules
    shown = rules_from(rules) if rules else in_play
    usual = [STANDARD, Rules(draw=1)] + [Rules(variant=each.name) for each in VARIANTS[1:]]
    offered = usual if in_play in usual else [in_play] + usual
    return {
        "rule_sets": rule_set_choices(offered, shown),
        "parts": _table(shown) | _rules(shown) | _stock(shown) | _aids(shown) | _tips(shown),
        "games": [variant_name_and_note(each.name) for each in VARIANTS],
    }


def _run_from(rules: Rules, first: Card, length: int) -> str:
    """Return a legal pile of that length as text, such as "9S 8H", in as many suits as the rules
    allow.
    """
    pile = [first]
    while len(pile) < length:
        fitting = carried_by(rules, pile[-1])
        pile.append(fitting[len(pile) % len(fitting)])
    return " ".join(pile)


def _table(rules: Rules) -> dict[str, HelpPart]:
    """Return the parts of Help that picture the table's layout."""
    variant = variant_of(rules)
    rank = variant.base_rank
    foundations = " ".join([rank + suit for suit in "CDHS"]) if rank else "7C - 8H -"
    return {
        "table-foundations": {"cards": foundations},
        "table-base": {"text": [message("help-table-base", rank=rank or _PICTURED_BASE)]},
        "table-piles": {"cards": " ".join(("5D", "KS", "9H", "QC")[: variant.piles])},
        "table-reserve": {"cards": "9D 4S" if variant.open_reserve else "? 4S"},
        "table-waste": {"cards": " ".join(("3C", "JD", "6S")[-rules.draw :])},
    }


def _rules(rules: Rules) -> dict[str, HelpPart]:
    """Return the parts of Help on the foundations, piles, reserve, score and keys."""
    variant, pile = variant_of(rules), _run_from(rules, "AC", 4)
    piles = [
        message("help-piles", count=variant.piles, building=variant.building.replace(" ", "-")),
        message("help-moving", moving="whole" if rules.whole_piles else "runs"),
    ]
    if not rules.build_on_base:
        piles.append(message("help-not-on-base"))
    lying = "open" if variant.open_reserve else "closed"
    reserve = [
        message("help-reserve", count=variant.reserve, lying=lying),
        message("help-spaces", spaces="refill" if variant.refills else "stay"),
    ]
    parts: dict[str, HelpPart] = {
        "title": {"text": [message("help-rules", game=variant_name_and_note(variant.name)[0])]},
        "foundations": {"text": [message("help-foundations", rank=variant.base_rank or "none")]},
        "piles": {"text": piles},
        "pile-picture": {"cards": pile, "label": message("help-piles-picture", cards=pile)},
        "reserve": {"text": reserve},
        "score": {"text": [message("help-score", start=score_for(variant.up_at_start))]},
        "place-keys": {"text": [message("help-places-key", count=variant.piles)]},
    }
    if not variant.base_rank:
        parts["foundation-picture"] = {"cards": "JH QH KH AH 2H"}
    if rules != STANDARD:
        parts["lesson-note"] = {"text": [message("help-lesson-note")]}
    return parts


def _stock(rules: Rules) -> dict[str, HelpPart]:
    """Return the parts of Help on turning the stock, and on the strip of seen cards."""
    stock = [
        message("help-stock", draw=rules.draw),
        message("help-passes", limit=rules.passes or 0),
    ]
    parts: dict[str, HelpPart] = {"stock": {"text": stock}}
    if rules.draw > 1:
        parts["waste-picture"] = {"cards": "4C 9D 6S"}
    # With one pass, no card that has been seen goes back into the stock.
    if rules.passes != 1:
        parts["strip"] = {"text": [message("help-strip")]}
    if rules.passes != 1 and rules.draw > 1:
        parts["strip"]["text"].append(message("help-strip-shift"))
        parts["strip-picture"] = {}
    return parts


def _aids(rules: Rules) -> dict[str, HelpPart]:
    """Return the parts of Help on Hint, sending cards up automatically, Finish game and careful
    taps.
    """
    variant, (nine, eight) = variant_of(rules), _run_from(rules, "9C", 2).split()
    auto_up, finish = [message("help-auto-up")], [message("help-finish")]
    if rules.build_on_base and not variant.base_rank:
        auto_up.append(message("help-auto-up-base"))
    if rules.draw == 1 and not rules.passes:
        finish.append(message("help-finish-early"))
    parts: dict[str, HelpPart] = {
        "hint-picture": {
            "cards": f"{eight} {nine}",
            "label": message("help-hint-picture", card=eight, onto=nine),
        },
        "auto-up": {"text": auto_up},
        "finish": {"text": finish + [message("help-finish-stays")]},
    }
    # Where piles go down in suit, the only card that could lie on one goes up before it.
    if variant.building != IN_SUIT:
        pile = _run_from(rules, "5D", 3)
        parts["careful"] = {"text": [message("help-careful")]}
        parts["careful-picture"] = {
            "cards": pile,
            "label": message("help-piles-picture", cards=pile),
        }
    return parts


def habit_gain(habit: str) -> Message:
    """Return the figure for how many more games in a hundred a habit wins."""
    whole, tenth = divmod(WORTH[habit], 10)
    return message("help-habit-gain", whole=whole, tenth=tenth)


def _tips(rules: Rules) -> dict[str, HelpPart]:
    """Return the parts of Help on playing well: the habits that apply, and any other tips."""
    parts: dict[str, HelpPart] = {
        "habit-" + habit: {"cards": _HABIT_PICTURES[habit]} for habit in habits_in(rules)
    }
    if habits_in(rules) == HABITS:
        for habit in HABITS:
            parts["gain-" + habit] = {"text": [habit_gain(habit)]}
        return parts | {"tips": {"text": [message("help-habits")]}}
    tips = [message("help-tip-reserve")]
    if rules.passes:
        tips.append(message("help-tip-last-pass"))
    return parts | {"tips": {"text": tips + [message("help-habits-elsewhere")]}}
