"""What a deal and its rules are called."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.message import message
from ..core.rules import OPTIONS, changed_options

if TYPE_CHECKING:
    from ..core.message import Message
    from ..core.rules import Rules
    from .storage.attempt import Attempt


def title_of(attempt: Attempt) -> Message:
    if attempt.lesson:
        return message("title-lesson")
    if attempt.daily:
        late = attempt.caught_up
        return message("title-daily-of", date=attempt.daily) if late else message("title-daily")
    # As text, since a deal's number is a name and takes no separators.
    number = attempt.number
    if number and attempt.by_grade and attempt.grade:
        return message("title-graded", grade=attempt.grade, number=str(number))
    return message("title-number", number=str(number)) if number else message("title-custom")


def name_of(rules: Rules) -> Message:
    """The draw, and each other option that is not at its default."""
    options = [(OPTIONS[0], rules.draw)] + [
        (option, value) for option, value in changed_options(rules) if option is not OPTIONS[0]
    ]
    parts = [message("rules-" + option.flag, value=int(value or 0)) for option, value in options]
    return message("rules-name", options=parts)
