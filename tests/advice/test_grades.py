import random

import pytest

import canfield
from benchmarks.grades import wins
from canfield import Rules
from canfield.advice.deals.grades import GRADES
from canfield.advice.deals.winnable import graded_deal
from canfield.api.wasm import kernel
from tests.support import NO_MOVE, played


@pytest.mark.parametrize("rules", [Rules(), Rules(draw=1), Rules(whole_piles=True)], ids=str)
@pytest.mark.parametrize("grade", GRADES)
def test_a_deal_found_for_a_grade_has_it_and_a_par(rules, grade):
    number, found = graded_deal(kernel(), rules, 500, grade)
    game = canfield.deal(number, rules)
    graded = canfield.grade(game)
    assert found == graded.grade == grade
    assert graded.par == len(canfield.solve(game, short=True).moves)


@pytest.mark.parametrize(("draw", "least", "most"), [(3, 0.2, 0.02), (1, 0.75, 0.25)])
def test_another_player_wins_easy_deals_and_not_expert_ones(draw, least, most):
    rules, dice, rates = Rules(draw=draw), random.Random(1), []
    for grade in ("easy", "expert"):
        numbers = [graded_deal(kernel(), rules, 1000 * at, grade)[0] for at in range(1, 41)]
        rates.append(sum(wins(canfield.deal(n, rules).position, dice) for n in numbers * 2) / 80)
    assert (rates[0] >= least, rates[1] <= most) == (True, True), rates


def test_a_grade_is_the_deals_whatever_has_been_played():
    assert canfield.grade(played(42, "draw " * 5 + "4C:f")) == canfield.grade(canfield.deal(42))
    assert canfield.grade(canfield.deal(NO_MOVE.cards)) == canfield.Grade("unwinnable", None)
