import statistics

import pytest

import canfield
from canfield import Rules
from canfield.api.wasm import kernel
from canfield.engine.shortening import WIDTH
from tests.support import ALL_RULES, LONG_PILE, WIN, played


def both(game):
    """Check that the short win is sound, and return the lengths of the plain and the short win."""
    plain, short = (canfield.solve(game, nodes=100_000, short=short) for short in (False, True))
    assert short.verdict == plain.verdict
    assert len(short.moves) <= len(plain.moves)
    end = played(game.cards, [*game.moves, *short.moves], game.rules)
    assert end.won == (plain.verdict == "winnable")
    return len(plain.moves), len(short.moves)


@pytest.mark.parametrize("rules", ALL_RULES[::3], ids=str)
def test_a_short_win_wins_wherever_a_plain_one_does(rules):
    for number in (1, 2, 3):
        both(canfield.deal(number, rules))


@pytest.mark.parametrize(("draw", "most"), [(3, 135), (1, 150)])
def test_short_wins_are_short(draw, most):
    lengths = [both(canfield.deal(number, Rules(draw=draw)))[1] for number in range(1, 13)]
    assert statistics.median(filter(None, lengths)) <= most


def test_where_the_beam_finds_nothing_it_goes_on_from_part_of_the_plain_win():
    games = (canfield.deal(number) for number in range(1, 60))
    winnable = (each for each in games if canfield.solve(each, nodes=100_000).moves)
    game = next(
        each for each in winnable if not kernel().short_line(each.position, 52, WIDTH[3], 320, True)
    )
    plain, short = both(game)
    assert short < plain


def test_the_ends_of_the_range():
    assert both(WIN.game()) == (0, 0)
    assert both(played(WIN.cards, WIN.moves[:-1])) == (1, 1)
    assert both(played(LONG_PILE.cards, LONG_PILE.moves, Rules(draw=1)))[1] >= 51
