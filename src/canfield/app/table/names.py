"""What a deal and its rules are called."""

from ...core.rules import OPTIONS, Rules, changed_options
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..games.deal import Deal


def title_of(attempt: Attempt) -> Message:
    return message("title-lesson") if attempt.is_lesson else title_of_deal(attempt.deal)


def title_of_deal(known: Deal) -> Message:
    if known.daily:
        return message("title-daily-of", date=known.daily)
    # As text, since a deal's number is a name and takes no separators.
    number = known.number
    if number and known.by_grade and known.grade:
        return message("title-graded", grade=known.grade, number=str(number))
    return message("title-number", number=str(number)) if number else message("title-custom")


def name_of(rules: Rules) -> Message:
    """The draw, and each other option that is not at its default."""
    options = [(OPTIONS[0], rules.draw)] + [
        (option, value) for option, value in changed_options(rules) if option is not OPTIONS[0]
    ]
    parts = [message("rules-" + option.flag, value=int(value or 0)) for option, value in options]
    return message("rules-name", options=parts)
