"""Beginning the first game, and leaving it. Neither costs the game that was on the table."""

from ..coach.lesson import first_game
from ..controller import Controller
from ..intents import intent, play_intent
from ..leaving import before_lesson, go_back_to
from ..protocol import Reply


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
    store = controller.store
    games.switch_to(store.unasked_deal(controller.seed))
    return controller.seated() | {"dealt": True}
