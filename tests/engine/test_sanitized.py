"""The kernel, built so that undefined behaviour, such as an index out of bounds, stops it."""

import pytest
import wasmtime

import canfield
from canfield.advice.hints.planner import plan_from
from canfield.advice.proofs import Searches
from canfield.api.wasm import Instance, kernel
from canfield.engine.kernel import CASUAL, SKILLED, STEADY, Kernel
from canfield.engine.pruning import ALL_PRUNING
from canfield.engine.search import Search
from tests.support import ALL_RULES, LONG_PILE, RELATIVES, RELATIVES_RULES, played, size, wander
from tools.build import build_kernel


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    """Return a running copy of the kernel, built to stop on undefined behaviour."""
    wasm = tmp_path_factory.mktemp("kernel") / "sanitized.wasm"
    build_kernel(wasm, "-fsanitize=undefined,local-bounds", "-fsanitize-trap=all")
    return Instance(wasm)


def positions():
    """Yield a position with a very long pile, and then a position from each of many rule sets."""
    yield played(LONG_PILE.cards, LONG_PILE.moves, canfield.Rules(draw=1)).position
    rule_sets = ALL_RULES[:: size(3, long=1)] + RELATIVES + RELATIVES_RULES[:: size(13, long=1)]
    for number, rules in enumerate(rule_sets, 1):
        game = canfield.deal(number, rules)
        list(wander(game, number, number % 5 * 15))
        yield game.position


def test_it_searches_and_plans_as_the_released_one_does(instance):
    def answers(used, position):
        searches = [Search(used, 20_000).best(position, each) for each in (ALL_PRUNING, 0)]
        games = [used.games(position, player, 2) for player in (CASUAL, SKILLED, STEADY)]
        short = used.short_line(position, searches[0].cards_up, 30, 320, True)
        return searches, games, plan_from(Searches(used), position), short

    sanitized = Kernel(instance.exchange)
    for position in positions():
        assert answers(sanitized, position) == answers(kernel(), position)


def test_an_index_out_of_bounds_stops_it(instance):
    a_reserve_of_20 = bytes([0, 2, 4, 1, 3, 0, 0, 1, 0, 0, 0, 0, 0, 0, 20, *range(20)])
    with pytest.raises(wasmtime.Trap, match="unreachable"):
        instance.exchange(a_reserve_of_20)
