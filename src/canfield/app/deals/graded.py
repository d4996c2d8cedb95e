"""Having a worker look for a deal of some grade, and grade the one on the table."""

from typing import TypeAlias

from ...advice.deals.grades import nearest_grade
from ...core.rules import Rules, rules_from
from ..games.attempt import Attempt, random_number
from ..games.deal import Deal
from ..page.controller import Page
from ..page.effects import Effects
from ..page.jobs import Job, Topic, ask
from ..saves.new_game import RANDOM, usual_options
from ..saves.records import RuleValues, write_rules

# Given the rules, the first number to try and a grade: a deal's number and its own grade.
GradedDeal: TypeAlias = Topic[[RuleValues, int, str], tuple[int, str] | None]
DEAL_TOPIC: GradedDeal = Topic("deal", "deal")
NEXT_DEAL_TOPIC: GradedDeal = Topic("next_deal", "none")
# The deal's grade and, if it cannot be won, the most cards up.
GRADE_TOPIC: Topic[[], tuple[str, int | None]] = Topic("grade", "none")


def find_graded(page: Page, topic: GradedDeal, rules: Rules, grade: str) -> Job:
    """Have a worker look for a deal of this grade, and leave what it finds with the dealer."""
    first = random_number(page.seed)
    found = yield from ask(topic, page.table.game, write_rules(rules), first, grade)
    page.dealer.keep(rules, grade, found)


def look_ahead(page: Page) -> Effects:
    """Start looking for the next graded deal before New is pressed, if New deals by grade."""
    usual = usual_options(page.store.settings["new_game"])
    if usual["kind"] == RANDOM or page.background.awaits(NEXT_DEAL_TOPIC):
        return []
    rules = rules_from(usual["rules"])
    grade = nearest_grade(rules, usual["kind"])
    if page.dealer.has_looked(rules, grade):
        return []
    return page.background.run(find_graded(page, NEXT_DEAL_TOPIC, rules, grade))


def grade_table(page: Page) -> Effects:
    """Start grading the deal on the table, if its game is open and it has no grade yet."""
    table = page.table
    if table.deal.grade or not table.is_open or page.background.awaits(GRADE_TOPIC):
        return []
    return page.background.run(_grade(page, table))


def _grade(page: Page, attempt: Attempt) -> Job:
    """Grade a game's deal, note that in each game of it, and show it in the heading of a daily."""
    grade, most_up = yield from ask(GRADE_TOPIC, attempt.game)
    for copy in page.games.of_deal(attempt.key):
        copy.learnt(Deal(grade=grade, most_up=most_up))
    yield page.mode.show_title()
