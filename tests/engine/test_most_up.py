"""The most cards up, in a game that cannot be won."""

import json

import pytest

import canfield
from canfield import Rules
from canfield.api.wasm import kernel
from canfield.core.visible import unknowns
from canfield.engine.pruning import ALL_PRUNING
from canfield.engine.search import MEGABYTE, Search
from tests.engine.test_search import late_games, with_less_pruning
from tests.support import ALL_RULES, FIXTURES, WIN, command, played, size, table

# From an exhaustive search with no pruning, by another program.
KNOWN = json.loads((FIXTURES / "most-up.json").read_text(encoding="utf-8"))
ONE_PASS = Rules(draw=1, passes=1)


def best(position, pruning=ALL_PRUNING, nodes=100_000):
    """Return the verdict and the line with the most cards up, from a small search."""
    return Search(kernel(), nodes, 8 * MEGABYTE).best(position, pruning)


def exhaustive(start, limit=400):
    """Return the most cards up over every legal line, or None if there are too many positions."""
    seen, waiting = set(), [start]
    for position in waiting:
        for after in map(position.play, position.legal_moves):
            key = table(after), after.rules.passes and after.current_pass
            if key not in seen:
                seen.add(key)
                waiting.append(after)
        if len(waiting) > limit:
            return None
    return max(position.cards_up for position in waiting)


@pytest.mark.parametrize(("name", "rules"), [("draw3", Rules()), ("draw1-one-pass", ONE_PASS)])
def test_known_answers_are_found_proved_and_played(name, rules):
    for cards, most in KNOWN[name].items():
        game = canfield.deal(cards, rules)
        plain, short = (canfield.solve(game, best=True, short=each) for each in (False, True))
        assert len(short.moves) <= len(plain.moves)
        for found in (plain, short):
            assert (found.verdict, found.cards_up, found.proved) == ("unwinnable", most, True)
            assert played(cards, found.moves, rules).cards_up == most


@pytest.mark.parametrize("rules", ALL_RULES[:: size(3, long=1)], ids=str)
def test_no_pruning_rule_loses_a_card(rules):
    deals = [canfield.deal(number, rules).position for number in range(1, size(12, long=300))]
    compared = 0
    for position in [*deals, *late_games(rules, size(8, long=100))]:
        found = best(position)
        if found.proved and found.cards_up < 52:
            for pruning in with_less_pruning(rules):
                other = best(position, pruning, 10_000)
                assert other.cards_up <= found.cards_up
                assert other.cards_up == found.cards_up or not other.proved
                compared += other.proved
            assert exhaustive(position) in (found.cards_up, None)
    assert compared >= 5


def test_a_win_is_the_best_and_a_short_budget_proves_nothing():
    won = canfield.solve(canfield.deal(WIN.cards), best=True)
    assert (won.verdict, won.cards_up, won.proved) == ("winnable", 52, True)
    game = canfield.deal(26)
    whole, verdict = canfield.solve(game, best=True), canfield.solve(game)
    assert (verdict.moves, verdict.cards_up, verdict.proved) == ((), 1, False)
    cut = canfield.solve(game, best=True, nodes=verdict.nodes + 1)
    assert (cut.verdict, cut.proved, whole.proved) == ("unwinnable", False, True)
    assert played(26, cut.moves).cards_up == cut.cards_up <= whole.cards_up


def test_the_command_gives_a_whole_line_that_replays():
    given = ("--deal", 26, "--moves", "QH:f")
    line = command("solve", *given, "--best", "--json")[1]
    found, replayed = json.loads(line), json.loads(command("replay", "-", "--json", given=line)[1])
    assert (found["moves"][0], found["proved"]) == ("QH:f", True)
    assert found["cards_up"] == replayed["cards_up"] >= 12
    assert f"{found['cards_up']} cards up in" in command("solve", *given, "--best")[1]


def test_the_hint_plays_for_cards_where_it_cannot_win():
    assert canfield.autoplay(canfield.deal(26)).cards_up >= 12


def test_once_nothing_is_hidden_the_hint_gets_every_card():
    tried = 0
    for number in range(1, 25):
        game = canfield.deal(number, Rules(draw=1, passes=2))
        for move in canfield.solve(game, nodes=5000).moves:
            if len(game.position.reserve) > 2:
                game.play(move)
        # Turning past the rest of the stock throws the win away.
        while "draw" in game.legal_moves:
            game.play("draw")
        most = canfield.solve(game, best=True)
        if not unknowns(game.position) and game.cards_up < most.cards_up < 52:
            assert canfield.autoplay(game).cards_up == most.cards_up
            tried += 1
    assert tried >= 3
