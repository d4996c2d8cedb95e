"""Beginning the first game, and leaving it. Neither costs the game that was on the table."""

from ...core.rules import rules_from
from ..coach.lesson import first_game
from ..controller import Controller
from ..games.attempt import numbered, random_number
from ..games.deal import Deal
from ..intents import intent, play_intent
from ..leaving import before_lesson, go_back_to
from ..protocol import (
    Reply,
)


@intent
def lesson(controller: Controller) -> Reply:
    controller.games.switch_to(first_game())
    return controller.seated() | {"dealt": True}


@play_intent
def leave_lesson(controller: Controller) -> Reply:
    games, before = controller.games, before_lesson(controller.games)
    if not controller.table.is_lesson:
        return {}
    if before:
        return go_back_to(controller, before)
    rules = rules_from(controller.store.settings["rules"])
    games.switch_to(numbered(Deal(random_number(controller.seed)), rules))
    return controller.seated() | {"dealt": True}
