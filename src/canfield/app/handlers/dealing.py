"""Asking the worker for a deal of some grade, and for the grade of the one on the table."""

from collections.abc import Callable

from ...advice.deals.grades import nearest_grade
from ...core.rules import Rules, rules_from
from ..coach.topics import DEAL, GRADE, NEXT_DEAL
from ..controller import Controller
from ..games.attempt import random_number
from ..games.deal import Deal
from ..protocol import Reply
from ..storage.records import write_rules
from ..table.names import heading_of


def ask_deal(
    controller: Controller, rules: Rules, grade: str, then: Callable[[], Reply] | None = None
) -> Reply:
    """With no `then`, the deal is only kept until New wants it."""

    def heard(found: tuple[int, str] | None) -> Reply:
        controller.dealer.keep(rules, grade, found)
        return then() if then else {}

    topic, first = DEAL if then else NEXT_DEAL, random_number(controller.seed)
    game = controller.table.game
    return controller.questions.ask(topic, game, heard, write_rules(rules), first, grade)


def ask_ahead(controller: Controller) -> Reply:
    """Look for the next graded deal before New is pressed."""
    settings = controller.store.settings
    if not settings["winnable"] or controller.questions.awaits(NEXT_DEAL):
        return {}
    rules = rules_from(settings["rules"])
    grade = nearest_grade(rules, settings["grade"])
    return {} if controller.dealer.has_looked(rules, grade) else ask_deal(controller, rules, grade)


def ask_grade(controller: Controller) -> Reply:
    """Statistics needs the grade of every game. The player is told only a daily's."""
    table = controller.table

    def heard(found: tuple[str, int | None]) -> Reply:
        for copy in controller.games.of_deal(table.key):
            copy.learnt(Deal(grade=found[0], most_up=found[1]))
        if controller.playback:
            return {}
        return {"title": heading_of(controller.table, controller.today)}

    if table.deal.grade or not table.is_open or controller.questions.awaits(GRADE):
        return {}
    return controller.questions.ask(GRADE, table.game, heard)
