"""Asking the worker for a deal of some grade, and for the grade of the one on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import rules_from
from ..games.attempt import random_number
from ..games.deal import Deal

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.rules import Rules
    from ..controller import Controller
    from ..protocol import Answer, Question, Reply, Topic


def ask_deal(
    controller: Controller, topic: Topic, rules: Rules, grade: str, then: Callable[[], Reply]
) -> Question:
    def heard(given: Answer) -> Reply:
        number = given["number"]
        controller.dealer.keep(rules, grade, (number, given["grade"]) if number else None)
        return then()

    question = controller.advice.ask(topic, rules, heard)
    question["first"], question["grade"] = random_number(controller.seed), grade
    return question


def ask_ahead(controller: Controller) -> list[Question]:
    """For the deal that New will be asked for next, if it is of a grade."""
    settings = controller.store.settings
    if not settings["winnable"] or controller.advice.awaits("next_deal"):
        return []
    rules, grade = rules_from(settings["rules"]), settings["grade"]
    if controller.dealer.has_looked(rules, grade):
        return []
    return [ask_deal(controller, "next_deal", rules, grade, lambda: {})]


def ask_grade(controller: Controller) -> list[Question]:
    """For Statistics. The player is not told."""
    table = controller.table

    def heard(given: Answer) -> Reply:
        for copy in controller.games.of_deal(table.key):
            copy.learnt(Deal(grade=given["grade"]))
        return {}

    if table.deal.grade or not table.is_open or controller.advice.awaits("grade"):
        return []
    return [controller.advice.ask_about("grade", table.game, heard)]
