import pytest

import canfield
from canfield import Rules
from canfield.core.visible import unknowns
from tests.support import NEAR_MISS, NO_MOVE, WIN, look_alike, played, wander


def part_played(number, rules, count):
    game = canfield.deal(number, rules)
    list(wander(game, number, count))
    return game


@pytest.mark.parametrize("count", [0, 7, 30])
@pytest.mark.parametrize("rules", [Rules(), Rules(draw=1), Rules(passes=3)], ids=str)
def test_options_can_be_played_and_the_hints_is_among_the_best_without_peeking(rules, count):
    game = part_played(11, rules, count)
    found, plan = canfield.chances(game), canfield.hint(game).plan
    assert found == canfield.chances(look_alike(game, 1))
    (hinted,) = [each for each in found.options if each.moves == plan[: len(each.moves)]][-1:]
    assert hinted.chance == found.chance > found.options[0].chance - 0.08
    chances = [option.chance for option in found.options]
    assert chances == sorted(chances, reverse=True)
    assert len({option.moves for option in found.options}) == len(chances)
    for option in found.options:
        assert set(option.moves[:-1]) <= {"draw"}
        assert option.moves[-1] != "draw" or len(option.moves) == 1
        played(game.cards, [*game.moves, *option.moves], rules)


@pytest.mark.parametrize(("number", "line"), [(29, "AH:2 2H:4 2S:1 draw×6"), (42, "draw×14")])
def test_a_moves_chance_is_the_one_given_once_it_is_made(number, line):
    game = played(number, line)
    ends = {
        each: played(number, [*game.moves, *each.moves]) for each in canfield.chances(game).options
    }
    quiet = [each for each in ends if unknowns(ends[each].position) == unknowns(game.position)]
    assert quiet
    assert [each.chance for each in quiet] == [canfield.chances(ends[it]).chance for it in quiet]


def test_with_nothing_hidden_each_chance_is_what_the_hints_then_do():
    outcomes = set()
    for number in range(1, 30):
        game = canfield.deal(number, Rules(whole_piles=True))
        line = iter(canfield.solve(game, nodes=20_000).moves)
        while len(game.position.reserve) > 2 and (move := next(line, None)):
            game.play(move)
        if len(game.position.reserve) == 2 and game.position.current_pass > 1:
            for option in canfield.chances(game).options[-1:]:
                game.play(option.moves)
                assert option.chance == canfield.autoplay(game).won
                outcomes.add(option.chance)
        if len(outcomes) == 2:
            return
    pytest.fail(f"only {outcomes} came up")


def test_a_win_is_certain_and_a_dead_end_is_hopeless():
    assert canfield.chances(WIN.game()) == canfield.Chances(1, (), 52)
    assert canfield.chances(played(NO_MOVE.cards, "draw " * 12)) == canfield.Chances(0, (), 1)
    assert canfield.chances(NEAR_MISS.game()).chance == 0


def test_the_chance_at_the_deal_follows_the_rules():
    def at_the_deal(rules):
        return sum(canfield.chances(canfield.deal(n, rules)).chance for n in range(1, 7)) / 6

    assert at_the_deal(Rules(draw=1)) > 0.9 > at_the_deal(Rules()) > 0.65
    assert at_the_deal(Rules(passes=3)) < 0.25
