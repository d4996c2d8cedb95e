"""The one search, in each of Canfield's relatives."""

import json
from dataclasses import replace

import pytest

import canfield
from canfield.engine.pruning import LOOSE_RUNS, SHARE_REACH, SKIP_TURNS
from canfield.engine.steps import expanded
from tests.engine.test_most_up import best, exhaustive
from tests.engine.test_search import late_games, never_called_lost, with_less_pruning
from tests.support import FIXTURES, RELATIVES, RELATIVES_RULES, command, played, size

# Verdicts by Solvitaire where nothing is built on a base card. The rest, with the most cards up,
# are from an exhaustive search by another program.
KNOWN = json.loads((FIXTURES / "relatives.json").read_text(encoding="utf-8"))
PLAIN = SKIP_TURNS | SHARE_REACH | LOOSE_RUNS


@pytest.mark.parametrize("flags", KNOWN)
def test_known_answers(flags):
    given = "\n".join(KNOWN[flags])
    lines = command("solve", "-", "--best", "--json", "--jobs=1", *flags.split(), given=given)[1]
    for line, (verdict, most) in zip(lines.splitlines(), KNOWN[flags].values(), strict=True):
        found = json.loads(line)
        assert (found["verdict"], found["cards_up"]) == (verdict, most or found["cards_up"])


@pytest.mark.parametrize("rules", RELATIVES + RELATIVES_RULES[:: size(11, long=1)], ids=str)
def test_no_pruning_rule_loses_a_win_or_a_card(rules):
    compared = 0
    for position in late_games(rules, size(10, long=100)):
        found = best(position)
        assert expanded(position, found.steps)[1].cards_up == found.cards_up
        for pruning in with_less_pruning(rules) if found.proved else ():
            other = best(position, pruning, 5000)
            assert expanded(position, other.steps)[1].cards_up <= found.cards_up
            assert other.cards_up == found.cards_up or not other.proved
            compared += other.proved
        assert not found.proved or exhaustive(position, 150) in (found.cards_up, None)
    assert compared >= 10


@pytest.mark.parametrize("rules", RELATIVES, ids=str)
def test_no_position_on_a_winning_line_is_called_lost(rules):
    checked = never_called_lost(rules, range(1, size(60, long=3000)), 30_000, PLAIN)
    assert checked > 500


@pytest.mark.parametrize("rules", RELATIVES, ids=str)
def test_a_short_win_wins(rules):
    for each in (rules, replace(rules, whole_piles=True, passes=None)):
        games = (canfield.deal(number, each) for number in range(1, 60))
        game = next(it for it in games if canfield.solve(it, nodes=5000).moves)
        plain, short = (canfield.solve(game, short=it).moves for it in (False, True))
        assert len(short) <= len(plain)
        assert played(game.cards, short, each).won
