"""Practice's first page: the rating, the mistakes that are due, and each habit with its record."""

from typing import TypedDict

from ...advice.practice.habits import HABITS
from ...core.dates import day_number
from ...text.message import Message, message
from ..help.rules_help import habit_gain
from ..page.controller import Page
from ..page.effects import Text
from ..page.intents import query
from .progress import SLIPPED, SOLVED, Progress

# How many of a habit's latest puzzles and mistakes make its recent record.
_RECENT = 10


class HabitRow(TypedDict):
    """One habit that can be chosen, with what it is worth and how it has lately gone."""

    habit: str
    name: Message
    gain: Message
    about: Message
    record: Text


class Overview(TypedDict):
    """What Practice's first page shows."""

    rating: int
    # How many of the player's own mistakes are due, or still to come.
    due: Text
    # The most valuable comes first.
    habits: list[HabitRow]
    has_last: bool


@query
def practice_overview(page: Page) -> Overview:
    """Return Practice's first page."""
    progress = page.store.progress
    due = len(progress.due(day_number(page.today)))
    later = len([key for key, _ in progress.own if progress.due_on(key)]) - due
    told = [message("practice-due", count=due)] if due else []
    told += [message("practice-later", count=later)] if later else []
    return {
        "rating": progress.rating,
        "due": told or [message("practice-none-saved")],
        "habits": [_row(progress, habit) for habit in HABITS],
        "has_last": bool(progress.last[1]),
    }


def _row(progress: Progress, habit: str) -> HabitRow:
    """Return a habit's row. Its record counts puzzles, and the mistakes that Review found."""
    recent = progress.outcomes(habit)[-_RECENT:]
    slips, solved = recent.count(SLIPPED), recent.count(SOLVED)
    tried = len(recent) - slips
    record = [message("practice-solved", solved=solved, count=tried)] if tried else []
    record += [message("practice-slips", count=slips)] if slips else []
    return {
        "habit": habit,
        "name": message("habit", habit=habit),
        "gain": habit_gain(habit),
        "about": message("help-habit", habit=habit),
        "record": record or [message("practice-untried")],
    }
