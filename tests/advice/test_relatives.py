"""The coach, in each of Canfield's relatives."""

from contextlib import suppress

import pytest

import canfield
from canfield.advice.deals.grades import scale_for
from canfield.advice.deals.winnable import graded_deal
from canfield.api.wasm import kernel
from canfield.engine.kernel import STEADY
from tests.claims.claim import check
from tests.claims.table import UndecidedError
from tests.claims.tours import Tour
from tests.support import RELATIVES, look_alike, played, wander

STOREHOUSE, SUPERIOR, RAINBOW, CHAMELEON = RELATIVES


@pytest.mark.parametrize("rules", RELATIVES, ids=str)
def test_what_is_said_is_true(rules):
    tour, kinds = Tour(canfield.deal(3, rules), 0.4, 1), set()
    for part in (tour.play(30, asking=0.5), tour.review()):
        for said, scene in part:
            kinds.add(said["id"])
            with suppress(UndecidedError):
                check(said, scene)
    assert len(kinds) > 8


@pytest.mark.parametrize("rules", RELATIVES, ids=str)
def test_the_hint_and_the_chance_rest_on_no_hidden_card(rules):
    game = canfield.deal(5, rules)
    list(wander(game, 1, 6))
    other = look_alike(game, 1)
    assert other.cards != game.cards
    assert canfield.hint(other) == canfield.hint(game)
    assert canfield.chances(other) == canfield.chances(game)


def test_with_an_open_reserve_one_look_at_the_stock_leaves_nothing_to_chance():
    assert canfield.chances(played(7, "draw×12", SUPERIOR)).chance == 1
    assert 0 < canfield.chances(played(7, "draw×12")).chance < 1


@pytest.mark.long
def test_with_an_open_reserve_the_hint_looks_at_the_stock_before_it_joins_piles():
    assert canfield.autoplay(canfield.deal(10065, SUPERIOR)).won


def test_in_suit_the_hint_passes_over_no_harmless_move():
    for number in range(1, 25):
        game = canfield.deal(number, STOREHOUSE)
        assert canfield.autoplay(game).cards_up >= kernel().games(game.position, STEADY, 1)[0]


@pytest.mark.parametrize("rules", RELATIVES, ids=str)
def test_each_grade_on_offer_is_found_and_can_be_won(rules):
    for wanted in scale_for(rules).grades:
        number, grade = graded_deal(kernel(), rules, 1, wanted)
        assert grade == wanted == canfield.grade(canfield.deal(number, rules)).grade
