import itertools
import json
from dataclasses import replace

import pytest

import canfield
from canfield import Rules
from canfield.api.wasm import Instance, kernel
from canfield.core.notation import write_moves
from canfield.core.position import position_with
from canfield.engine import pruning as bits
from canfield.engine.kernel import ALL_UP, LOST, Kernel
from canfield.engine.pruning import ALL_PRUNING, EACH_RULE, pruning_for
from canfield.engine.search import FIXED_BYTES, MEGABYTE, Search
from tests.support import (
    ALL_RULES,
    BASE_HELD_BACK,
    FIXTURES,
    LONG_PILE,
    NO_MOVE,
    played,
    size,
    table,
    wander,
)

STUDIED = Rules(build_on_base=False)
WHOLE = Rules(whole_piles=True)
HARD = 9_000_567
# Solvitaire 0.10.2, by Blake and Gent, decided these.
PEER = json.loads((FIXTURES / "solvitaire-verdicts.json").read_text(encoding="utf-8"))


def verdict(position, pruning=ALL_PRUNING, nodes=300_000, table_bytes=8 * MEGABYTE):
    """Return the solver's verdict on the position, from a small search with this pruning."""
    return Search(kernel(), nodes, table_bytes).decide(position, pruning)[0]


def with_less_pruning(rules):
    """Return sets of pruning bits: none at all, and all but each rule that the game uses."""
    return [0, *(ALL_PRUNING & ~rule for rule in EACH_RULE if rule & pruning_for(rules))]


def exhaustive(start, limit=2500):
    """Return the verdict from trying every legal move, or "unknown" after `limit` positions."""

    def key(position):
        return table(position), position.rules.passes and position.current_pass

    seen, stack = {key(start)}, [start]
    while stack and len(seen) < limit:
        position = stack.pop()
        if position.won:
            return "winnable"
        for move in sorted(position.legal_moves, key=lambda move: move[-1] == "f"):
            after = position.play(move)
            if key(after) not in seen:
                seen.add(key(after))
                stack.append(after)
    return "unknown" if stack else "unwinnable"


def late_games(rules, count):
    """Yield positions reached by part of a good line and then random moves, which spoil many."""
    for seed in range(1, count + 1):
        easy = replace(rules, passes=None, build_on_base=False)
        line = canfield.solve(canfield.deal(seed, easy), nodes=5000).moves
        game = canfield.deal(seed, rules)
        for move in line[: len(line) * (4 + seed % 6) // 10]:
            if move not in game.legal_moves:
                break
            game.play(move)
        list(wander(game, seed, seed % 4 * 12))
        yield game.position


@pytest.mark.parametrize("rules", ALL_RULES[:: size(3, long=1)], ids=str)
def test_pruned_unpruned_and_plain_searches_agree(rules):
    compared = 0
    for position in late_games(rules, size(14, long=100)):
        found = verdict(position)
        for pruning in with_less_pruning(rules):
            assert {found, verdict(position, pruning, 40_000)} != {"winnable", "unwinnable"}
        plain = exhaustive(position)
        assert plain in (found, "unknown")
        compared += plain == found
    assert compared >= 5


def never_called_lost(rules, numbers, nodes, pruning):
    """Check that full pruning calls no position of a win lost, and return how many were checked.

    The wins are found with only the given `pruning`.
    """
    checked = 0
    for number in numbers:
        position = canfield.deal(number, rules).position
        for move in write_moves(Search(kernel(), nodes).decide(position, pruning)[1]):
            assert kernel().start(position, ALL_UP, ALL_PRUNING, MEGABYTE)[0] != LOST
            position = position.play(move)
            checked += 1
    return checked


@pytest.mark.parametrize("rules", [Rules(), STUDIED, Rules(draw=1, passes=3), WHOLE], ids=str)
def test_no_position_on_a_winning_line_is_called_lost(rules):
    exact = bits.SKIP_TURNS | bits.SHARE_REACH | bits.LOOSE_RUNS | bits.SAFE_UP
    checked = never_called_lost(rules, [1086, *range(1, size(60, long=1000))], 50_000, exact)
    assert checked > 1500


@pytest.mark.parametrize("number", [769, 1132, 1886, 5104, 5520, 6059])
def test_a_stock_card_may_be_laid_only_to_uncover_its_twin(number):
    rules = Rules(draw=1, build_on_base=False)
    assert canfield.solve(canfield.deal(number, rules)).verdict == "winnable"


@pytest.mark.parametrize(
    ("name", "options"),
    [("draw3", {}), ("draw1", {"draw": 1}), ("whole_piles", {"whole_piles": True})],
)
def test_verdicts_match_another_solver(name, options):
    rules = Rules(build_on_base=False, **options)
    found = {cards: canfield.solve(canfield.deal(cards, rules)).verdict for cards in PEER[name]}
    assert found == PEER[name]


def test_with_whole_piles_a_win_that_builds_on_a_base_card_is_found():
    strict = Rules(whole_piles=True, build_on_base=False)
    verdicts = [verdict(canfield.deal(60, rules).position) for rules in (strict, WHOLE)]
    assert verdicts == ["unwinnable", "winnable"]


def test_a_base_card_that_is_built_on_links_its_run_though_its_twin_may_not():
    suits = ("23456789TJQ", "S"), ("345678TJQK", "H"), ("45689TJQK", "C")
    waste = ["AC", "QD", *(rank + suit for ranks, suit in suits for rank in ranks)][::-1]
    piles = ("2C", "AH", "KS"), ("3C", "2H", "AS", "KD"), ("9H",), ("7C",)
    rules = Rules(draw=1, passes=1, whole_piles=True)
    position = position_with(rules, "A", (), piles, (0, 11, 0, 0), tuple(waste), len(waste))
    assert verdict(position) == "winnable"


def test_edge_cases():
    assert canfield.solve(canfield.deal(NO_MOVE.cards)).verdict == "unwinnable"
    assert canfield.solve(canfield.deal(BASE_HELD_BACK.cards)).verdict == "winnable"
    long_pile = played(LONG_PILE.cards, LONG_PILE.moves, Rules(draw=1))
    long_pile.play(canfield.solve(long_pile).moves)
    assert long_pile.won
    assert canfield.solve(long_pile).moves == ()


@pytest.mark.parametrize("rules", [Rules(), Rules(draw=1), Rules(whole_piles=True)], ids=str)
def test_a_line_wins_and_never_returns_to_a_position(rules):
    lines = 0
    for number in range(1, 40):
        position = canfield.deal(number, rules).position
        moves = canfield.solve(position, nodes=100_000).moves
        tables, last = [table(position)], None
        for move in moves:
            assert last != "draw" or move == "draw" or move[:2] == position.waste[-1]
            position, last = position.play(move), move
            assert table(position) not in tables
            tables.append(table(position))
        assert position.won == bool(moves)
        assert all(a == "draw" or a[:2] != b[:2] for a, b in itertools.pairwise(moves))
        lines += position.won
    assert lines >= 20


def test_a_full_table_changes_no_verdict():
    positions = [canfield.deal(number, STUDIED).position for number in range(1, 120)]
    pairs = [(verdict(each), verdict(each, table_bytes=1024)) for each in positions]
    assert {("winnable", "unwinnable"), ("unwinnable", "winnable")}.isdisjoint(pairs)
    assert pairs.count(("unwinnable", "unwinnable")) > 10


def test_memory_stays_under_its_ceiling():
    instance = Instance()
    search = Search(Kernel(instance.exchange), 1_500_000, 12 * MEGABYTE - FIXED_BYTES)
    assert search.decide(canfield.deal(HARD, STUDIED).position)[0] == "unknown"
    assert 5 * MEGABYTE < instance.size <= 12 * MEGABYTE


def test_budgets_give_unknown_and_repeat_exactly():
    game = canfield.deal(1086, STUDIED)
    first = canfield.solve(game)
    canfield.solve(canfield.deal(2))
    again = canfield.solve(game, nodes=first.nodes)
    assert (again.verdict, again.moves, again.nodes) == ("winnable", first.moves, first.nodes)
    assert canfield.solve(game, nodes=20).verdict == "unknown"
    assert canfield.solve(game, seconds=1e-9).verdict == "unknown"


@pytest.mark.parametrize("limit", [{"nodes": 0}, {"seconds": float("nan")}, {"megabytes": 2}])
def test_a_senseless_limit_is_refused(limit):
    with pytest.raises(canfield.CanfieldError, match=next(iter(limit))):
        canfield.solve(canfield.deal(1), **limit)
