"""What a deal and its rules are called."""

from typing import TypedDict

from ...advice.deals.grades import GRADES
from ...core.rules import DRAW_SIZE, Rules, changed_options
from ...core.variants import CANFIELD
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..games.deal import Deal
from ..saves.records import RuleValues, write_rules


class RuleSet(TypedDict):
    """One entry in a list of rule sets to choose from."""

    name: Message
    rules: RuleValues
    chosen: bool


def heading_of(attempt: Attempt, today: str) -> Message:
    """Return a game's short name for the page's heading, where a phone has room for a few words."""
    daily, grade = attempt.deal.daily, attempt.deal.grade
    if attempt.is_practice and not attempt.is_lesson:
        return message("title-practice")
    if not daily:
        return title_of(attempt)
    name = message("title-daily") if daily == today else message("title-date", date=daily)
    return message("title-with-grade", title=name, grade=str(grade)) if grade in GRADES else name


def title_of(attempt: Attempt) -> Message:
    """Return a game's full name: the lesson's, or else that of its deal."""
    return message("title-lesson") if attempt.is_lesson else title_of_deal(attempt.deal)


def title_of_deal(known: Deal) -> Message:
    """Return a deal's name: by its date if it is a daily, or else by its number, if it has one.

    The grade is included if the deal was asked for by grade.
    """
    if known.daily:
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
