"""The three things that shorten long searches: the easier game, failed steps and learned order."""

from dataclasses import replace

import numpy as np
import pytest

import canfield
from canfield import Rules
from canfield.api.wasm import KERNEL, kernel
from canfield.engine import pruning as bits
from canfield.engine.codes import INPUTS, KINDS
from canfield.engine.kernel import LOST, RESERVE_DOWN_TO, WON
from canfield.engine.pruning import ALL_PRUNING
from canfield.engine.search import SMALL_TABLE, Search
from tests.engine.eager import eager_kernel
from tests.support import RELATIVES, size, wander
from tools import train

STUDIED, WHOLE = Rules(build_on_base=False), Rules(whole_piles=True)
STOREHOUSE, SUPERIOR, RAINBOW, CHAMELEON = RELATIVES


def searched(number, rules, nodes, off=0):
    """Return the deal's verdict and the nodes that it took, with some pruning rules off."""
    search = Search(kernel(), nodes, SMALL_TABLE)
    return search.decide(canfield.deal(number, rules).position, ALL_PRUNING & ~off)[0], search.nodes


@pytest.fixture(scope="module")
def eager(tmp_path_factory):
    return eager_kernel(tmp_path_factory.mktemp("kernel"))


def test_the_easier_game_and_failed_steps_lose_no_win_and_no_card(eager):
    whole_in_draw_1 = replace(WHOLE, draw=1)
    # These are won only with two twins laid the other way round.
    deals = [(number, whole_in_draw_1) for number in (9_000_845, 9_000_924, 9_001_275)]
    rule_sets = [Rules(), STUDIED, WHOLE, whole_in_draw_1, SUPERIOR, RAINBOW, Rules(passes=2)]
    rule_sets += [replace(SUPERIOR, whole_piles=True), replace(STOREHOUSE, draw=3, passes=None)]
    deals += [(number, it) for it in rule_sets for number in range(1, size(60, long=5000))]
    compared = 0
    for number, rules in deals:
        position, plain = canfield.deal(number, rules).position, Search(kernel(), 10_000)
        known = plain.best(position, ALL_PRUNING & ~(bits.EASIER_GAME | bits.FAILED_STEPS))
        found = Search(eager, 30_000).best(position)
        assert found.cards_up >= known.cards_up or not found.proved, (number, rules)
        assert found.verdict != "unwinnable" or known.verdict != "winnable", (number, rules)
        compared += found.proved and known.proved
    assert compared > len(deals) * 2 / 3


@pytest.mark.parametrize("rules", [Rules(), STUDIED, WHOLE, SUPERIOR], ids=str)
def test_in_mid_game_they_let_the_reserve_go_just_as_low(eager, rules):
    outcomes = []
    for number in range(1, size(80, long=5000)):
        game = canfield.deal(number, rules)
        list(wander(game, number, number % 40))
        position = game.position
        goal = RESERVE_DOWN_TO + number % (len(position.reserve) or 1)
        off = bits.EASIER_GAME | bits.FAILED_STEPS
        known = Search(kernel(), 10_000).run(position, goal, ALL_PRUNING & ~off)[0]
        outcomes.append({known, Search(eager, 30_000).run(position, goal)[0]})
    assert {WON, LOST} not in outcomes
    assert min(outcomes.count({WON}), outcomes.count({LOST})) > 3


@pytest.mark.parametrize(
    ("number", "rules"),
    [(9_000_451, STUDIED), (9_000_707, replace(STUDIED, draw=1)), (9_000_082, WHOLE)],
    ids=str,
)
def test_the_easier_game_proves_a_loss_that_the_search_alone_cannot(number, rules):
    assert searched(number, rules, 200_000)[0] == "unwinnable"
    assert searched(number, rules, 200_000, bits.EASIER_GAME)[0] == "unknown"


def test_leaving_out_failed_steps_saves_a_fifth_of_a_proof():
    verdict, nodes = searched(9_000_086, CHAMELEON, 2_000_000)
    assert verdict == "unwinnable"
    assert searched(9_000_086, CHAMELEON, nodes * 5 // 4, bits.FAILED_STEPS)[0] == "unknown"


@pytest.mark.parametrize("rules", [RAINBOW, CHAMELEON], ids=str)
def test_the_learned_order_finds_more_wins_than_stirring_does(rules):
    """This fails if the situations have changed since the weights were trained."""
    learned, stirred = (
        [searched(number, rules, 3000, off)[0] for number in range(1, 301)].count("winnable")
        for off in (0, bits.LEARNED_ORDER)
    )
    assert learned > stirred + 8


def test_training_learns_to_pick_the_steps_of_wins_that_it_has_not_seen():
    taught, fresh = (
        [choice for win in train.choices_in_wins(KERNEL, RAINBOW, 100, seed) for choice in win]
        for seed in (1, 2)
    )
    weights = np.frombuffer(train.packed(train.fitted(taught, np.zeros(KINDS * INPUTS))), np.int8)
    right = sum(weights[it.inputs].sum(axis=1).argmax() == it.taken for it in fresh)
    assert right > 1.5 * sum(1 / len(it.inputs) for it in fresh)
