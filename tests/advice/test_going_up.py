"""Cards that go up by themselves. `run.py long safe_up` tries 10,000 positions."""

from itertools import islice

import pytest

from benchmarks.safe_up import verdicts_after
from canfield import Rules
from canfield.advice.going_up import all_up, safely_up
from canfield.core.notation import write_moves
from tests.support import played, stacked


def verdicts(rules, rule):
    return {verdict for _, verdict in islice(verdicts_after([rules], rule), 40)}


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(draw=1, passes=3), Rules(whole_piles=True, build_on_base=False)],
    ids=str,
)
def test_a_game_that_could_be_won_still_can(rules):
    assert verdicts(rules, safely_up) == {"winnable"}


def test_that_check_finds_fault_with_sending_up_every_card():
    assert "unwinnable" in verdicts(Rules(passes=3), all_up)


@pytest.mark.parametrize(("build_on_base", "going"), [(True, []), (False, ["7H:f", "7D:f"])])
def test_a_base_card_waits_if_the_rules_let_a_card_land_on_it(build_on_base, going):
    deal = stacked("7C", "7H 2S 2C 2D", reserve="7D KS KC")
    position = played(deal, "", Rules(build_on_base=build_on_base)).position
    assert write_moves(safely_up(position)) == going


def test_a_card_waits_until_both_that_could_land_on_it_are_up():
    game = played(stacked("7C", "7H 8H 7S 2D", reserve="KS KC KD"), "7H:f")
    assert safely_up(game.position) == []
    game.play("7S:f")
    assert write_moves(safely_up(game.position)) == ["8H:f"]


@pytest.mark.parametrize(("draw", "turns", "going"), [(1, 3, ["8H:f"]), (3, 1, [])])
def test_the_wastes_card_waits_if_taking_it_would_regroup_the_stock(draw, turns, going):
    deal = stacked("7C", "7H 7S 2C 2D", reserve="KS KC KD", stock="3C 3D 8H")
    game = played(deal, "7H:f 7S:f" + " draw" * turns, Rules(draw=draw))
    assert write_moves(safely_up(game.position)) == going
