"""What a deal and its rules are called."""

from typing import TypedDict

from ...advice.deals.dailies import kind_of_daily
from ...advice.deals.grades import EASY, GRADES
from ...core.rules import DRAW_SIZE, VARIANT, Option, OptionValue, Rules, changed_options, is_casino
from ...core.variants import CANFIELD
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..games.deal import Deal
from ..page.effects import Text
from ..saves.records import RuleValues, write_rules


class RuleSet(TypedDict):
    """One entry in a list of rule sets to choose from."""

    name: Message
    rules: RuleValues
    chosen: bool


# A longer deal number was dealt at random, and means nothing to the player. Share gives it.
_LONGEST_SHOWN = 999_999


def game_heading(rules: Rules) -> tuple[Message, Message]:
    """Return the heading's name for the game, which is "Casino" in the casino, and its options."""
    if is_casino(rules):
        return message("casino"), name_of(rules)
    options = [each for each in changed_options(rules) if each[0] not in (VARIANT, DRAW_SIZE)]
    name = message("rules-variant", value=rules.variant)
    return name, _listed([(DRAW_SIZE, rules.draw)] + options)


def deal_heading(attempt: Attempt, today: str) -> Text:
    """Return a deal's short name for the heading, or nothing for one that was dealt at random."""
    known = attempt.deal
    daily, grade = known.daily, known.grade
    if attempt.is_lesson:
        return [title_of(attempt)]
    if attempt.is_practice:
        return [message("title-practice")]
    if daily:
        name = message("title-daily") if daily == today else message("title-date", date=daily)
        graded = message("title-with-grade", title=name, grade=str(grade))
        return [graded if grade in GRADES else name]
    if known.by_grade and grade:
        return [message("title-grade", grade=grade)]
    return [] if (known.number or 0) > _LONGEST_SHOWN else [title_of(attempt)]


def title_of(attempt: Attempt) -> Message:
    """Return a game's full name: the lesson's, or else that of its deal."""
    return message("title-lesson") if attempt.is_lesson else title_of_deal(attempt.deal)


def title_of_deal(known: Deal) -> Message:
    """Return a deal's name: by its date if it is a daily, or else by its number, if it has one.

    The grade is included if the deal was asked for by grade.
    """
    if known.daily:
        if kind_of_daily(known.number) == EASY:
            return message("title-easy-daily-of", date=known.daily)
        return message("title-daily-of", date=known.daily)
    # As text, since a deal's number is a name and takes no separators.
    number = known.number
    if number and known.by_grade and known.grade:
        return message("title-graded", grade=known.grade, number=str(number))
    return message("title-number", number=str(number)) if number else message("title-custom")


def name_of(rules: Rules) -> Message:
    """Return a rule set's name: the game, and each option that is not at its usual value.

    Canfield's name always gives the draw.
    """
    options = changed_options(rules)
    if rules.variant == CANFIELD.name and rules.draw == CANFIELD.draw:
        options.insert(0, (DRAW_SIZE, rules.draw))
    return _listed(options)


def _listed(options: list[tuple[Option, OptionValue]]) -> Message:
    """Return these rule options in words, as a list."""
    parts = [
        message("rules-" + option.flag, value=value if isinstance(value, str) else int(value or 0))
        for option, value in options
    ]
    return message("rules-name", options=parts)


def rule_set_choices(offered: list[Rules], chosen: Rules) -> list[RuleSet]:
    """Return a list entry for each of the offered rule sets, with the chosen one marked."""
    return [
        {"name": name_of(each), "rules": write_rules(each), "chosen": each == chosen}
        for each in offered
    ]


def variant_name_and_note(variant: str) -> tuple[Message, Message]:
    """Return a variant's name, and one line on how it differs from the others."""
    return message("rules-variant", value=variant), message("variant-note", value=variant)
