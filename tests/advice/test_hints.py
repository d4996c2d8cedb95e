import pytest

import canfield
from canfield import Rules
from canfield.advice.dead_ends import is_dead_end
from canfield.advice.hints.coach import Coach
from canfield.api.wasm import kernel
from canfield.core.game import history_of
from canfield.core.notation import write_moves
from canfield.core.visible import unknowns
from tests.support import ALL_RULES, NO_MOVE, WIN, look_alike, played, size, stacked, table, wander


@pytest.mark.parametrize("rules", ALL_RULES[:: size(13, long=3)], ids=str)
def test_the_hint_and_the_dead_end_never_peek(rules):
    differed = 0
    for seed in range(2, 4):
        moves = canfield.autoplay(canfield.deal(seed, rules)).moves
        for count in size((3, 14, 40), long=(0, 3, 14, 40, 70)):
            game = played(canfield.deal(seed).cards, moves[:count], rules)
            list(wander(game, seed, 4 * (seed - 2)))
            twin = look_alike(game, count)
            assert canfield.hint(twin) == canfield.hint(game)
            assert is_dead_end(kernel(), twin.position) == is_dead_end(kernel(), game.position)
            differed += twin.cards != game.cards
    assert differed >= 4


@pytest.mark.parametrize("rules", ALL_RULES[:: size(7, long=1)], ids=str)
def test_followed_blindly_it_ends_and_never_goes_round(rules):
    for seed in (11, 12):
        game = canfield.deal(seed, rules)
        list(wander(game, seed, 30 * (seed - 11)))
        coach, visited = Coach(kernel()), []
        while plan := write_moves(coach.plan(history_of(game))):
            # The first pass is for looking, so its positions may come up once more.
            now = table(game.position), min(game.position.current_pass, rules.passes or 2)
            assert now not in visited
            visited.append(now)
            game.play(plan[0])
        if not game.won:
            assert canfield.hint(game) == canfield.Hint(None, "There is no useful move.", (), None)
            assert canfield.solve(game).verdict == "unwinnable"
            assert is_dead_end(kernel(), game.position) or not game.legal_moves


@pytest.mark.parametrize(("number", "detour"), [(5, 0), (6, 37), (8, 20)])
def test_hints_without_a_memory_end_too_and_match_autoplay(number, detour):
    game = canfield.deal(number)
    list(wander(game, number, detour))
    # Until the next card comes to light, each of these hints plans afresh, and autoplay does not.
    hidden = unknowns(game.position)
    while detour and unknowns(game.position) == hidden:
        game.play(canfield.hint(game).move)
        assert len(game.moves) < 200
    expected = canfield.autoplay(game)
    while (move := canfield.hint(game).move) and len(game.moves) < 600:
        game.play(move)
    assert game.moves == expected.moves


def test_it_keeps_to_its_plan_after_the_player_strays():
    game, coach, long_plans = canfield.deal(7), Coach(kernel()), 0
    for seed in range(6):
        game.play(["draw"] * 13)
        list(wander(game, seed, 1))
        plan = write_moves(coach.plan(history_of(game)))
        long_plans += len(set(plan)) > 2
        while plan:
            assert write_moves(coach.plan(history_of(game))) == plan
            game.play(plan.pop(0))
    assert long_plans


def test_turning_past_the_card_does_not_change_the_plan():
    game, coach = played(canfield.deal(3).cards, "6C:f QC:3" + " draw" * 13), Coach(kernel())
    plan = write_moves(coach.plan(history_of(game)))
    assert plan[0] == "draw"
    game.play(["draw"] * (next(at for at, move in enumerate(plan) if move != "draw") + 1))
    again = write_moves(coach.plan(history_of(game)))
    assert [move for move in again if move != "draw"] == [move for move in plan if move != "draw"]


def test_a_safe_card_going_up_does_not_hide_a_plain_reserve_move():
    cards = stacked("2C", "9C 3H 4H KH", reserve="2S 8H")
    game = played(cards, "2S:2", Rules(build_on_base=False))
    assert canfield.autoplay(game).moves[1:3] == ["2S:f", "8H:1"]


def test_hints_without_a_memory_never_send_a_run_back_and_forth():
    game = played(56, canfield.solve(canfield.deal(56)).moves[:111])
    list(wander(game, 56, 6))
    while (move := canfield.hint(game).move) and len(game.moves) < 600:
        game.play(move)
    assert canfield.hint(game) == canfield.Hint(None, "The game is won.", (), None)


def test_it_wins_most_games():
    assert canfield.survey(range(1, 7), player="hint").won >= 4


def test_a_dead_end_is_shown_once_it_is_proved_and_never_while_a_win_exists():
    stuck = canfield.deal(NO_MOVE.cards)
    assert not is_dead_end(kernel(), stuck.position)
    stuck.play(["draw"] * 12)
    assert is_dead_end(kernel(), stuck.position)
    game = canfield.deal(WIN.cards)
    for move in WIN.moves:
        game.play(move)
        assert not is_dead_end(kernel(), game.position)


def can_progress(start):
    seen, stack = {table(start)}, [start]
    while stack:
        position = stack.pop()
        if (position.cards_up, position.reserve) != (start.cards_up, start.reserve):
            return True
        for after in map(position.play, position.legal_moves):
            if (key := table(after)) not in seen:
                seen.add(key)
                stack.append(after)
    return False


@pytest.mark.parametrize("rules", [Rules(), Rules(draw=1), Rules(whole_piles=True)], ids=str)
def test_dead_ends_match_a_plain_search(rules):
    found = []
    for seed in range(1, 25):
        game = canfield.deal(seed, rules)
        list(wander(game, seed, 400))
        found.append(is_dead_end(kernel(), game.position))
        assert game.won or found[-1] != can_progress(game.position)
    assert any(found)
