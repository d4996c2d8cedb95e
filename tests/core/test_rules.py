import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import canfield
from canfield import IllegalMoveError, NotationError, Rules
from canfield.core.cards import DECK, RANKS
from canfield.core.position import turned_to, wanted_by
from tests.support import (
    ALL_RULES,
    BASE_HELD_BACK,
    LONG_PILE,
    NO_MOVE,
    WIN,
    played,
    stacked,
    wander,
)

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
games = st.builds(canfield.deal, st.integers(1, 2**32), st.sampled_from(ALL_RULES))


@seeded
@given(games, st.integers())
def test_there_are_always_52_distinct_cards(game, seed):
    for _ in wander(game, seed, 150):
        p = game.position
        stacks = [p.reserve, p.stock, p.waste, *p.piles, *p.foundations]
        assert sorted(card for stack in stacks for card in stack) == sorted(DECK)


@seeded
@given(games, st.lists(st.tuples(st.integers(0, 70), st.integers(0, 70)), max_size=5))
def test_undo_and_redo_restore_the_exact_position(game, bursts):
    trail = [game.position]
    for forward, back in bursts:
        trail += [game.position for _ in wander(game, forward, forward)]
        back = min(back, len(trail) - 1)
        for steps in range(1, back + 1):
            game.undo()
            assert game.position == trail[-1 - steps] != trail[-steps]
        for steps in range(back, back // 2, -1):
            game.redo()
            assert game.position == trail[-steps]
        del trail[len(trail) - back // 2 :]
    assert played(game.cards, " ".join(game.moves), game.rules).position == trail[-1]


@settings(seeded, max_examples=25)
@given(games, st.integers(0, 200))
def test_exactly_the_listed_moves_can_be_played(game, count):
    list(wander(game, count, count))
    accepted = []
    for move in ["draw", *(f"{card}:{target}" for card in DECK for target in "f1234")]:
        try:
            game.position.play(move)
        except IllegalMoveError:
            continue
        accepted.append(move)
    assert sorted(accepted) == sorted(game.legal_moves)


def test_a_game_runs_from_minus_47_to_208():
    game = canfield.deal(WIN.cards)
    assert (game.score, game.cards_up, game.won) == (-47, 1, False)
    game.play(WIN.moves)
    assert (game.score, game.cards_up, game.won, game.legal_moves) == (208, 52, True, [])


def test_a_king_goes_on_an_ace_and_a_six_on_a_base_seven():
    game = canfield.deal(stacked("7C", "AS KH 7D 6S", reserve="9H"))
    assert game.legal_moves == ["KH:1", "7D:f", "6S:3", "draw"]


def test_a_foundation_climbs_from_king_to_ace():
    game = played(stacked("QH", "KH AH 2H 9S"), "KH:f AH:f 2H:f")
    assert game.position.foundations[2] == ("QH", "KH", "AH", "2H")


def test_a_move_and_its_refill_are_one_step():
    game = played(stacked("2C", "9S 8H 5D 5H", reserve="KD QD"), "8H:1")
    assert game.position.piles[:2] == (("9S", "8H"), ("KD",))
    assert game.undo() == "8H:1"
    assert game.position == canfield.deal(game.cards).position


def test_the_stock_turns_in_threes_and_comes_back_in_order():
    game = canfield.deal(1)
    order = tuple(game.cards.split()[18:])
    game.play("draw")
    assert game.position.waste == order[:3]
    game.play(["draw"] * 11)
    assert (game.position.waste, game.position.stock) == (order, ())
    game.play("draw")
    assert (game.position.waste, game.position.stock) == ((), order[::-1])


@pytest.mark.parametrize(("passes", "turns"), [(1, 12), (2, 25), (3, 38)])
def test_passes_run_out(passes, turns):
    game = played(NO_MOVE.cards, ["draw"] * turns, Rules(passes=passes))
    assert game.legal_moves == []
    with pytest.raises(IllegalMoveError, match="no passes are left"):
        game.play("draw")


def test_whole_piles_forbids_moving_part_of_one():
    cards = stacked("2C", "9S 9C 5D 5H", reserve="8H KD")
    assert "8H:2" in played(cards, "8H:1").legal_moves
    with pytest.raises(IllegalMoveError, match="only whole piles"):
        played(cards, "8H:1 8H:2", Rules(whole_piles=True))


def test_building_on_a_base_card_is_an_option():
    assert played(BASE_HELD_BACK.cards, BASE_HELD_BACK.moves).won
    with pytest.raises(IllegalMoveError, match="nothing is built on a base card"):
        played(BASE_HELD_BACK.cards, BASE_HELD_BACK.moves, Rules(build_on_base=False))


def test_a_pile_can_hold_51_cards():
    game = played(LONG_PILE.cards, LONG_PILE.moves, Rules(draw=1))
    assert max(map(len, game.position.piles)) == 51


@pytest.mark.parametrize("move", ["", "7H", "7H:5", "1H:f", "7H:f:f", "7H8H:1", "undo", 7, None])
def test_a_malformed_move_is_not_an_illegal_one(move):
    with pytest.raises(NotationError, match="is not a move"):
        canfield.deal(1).play([move])


def test_a_refused_move_leaves_the_game_and_its_redo_alone():
    game = played(1, "draw draw")
    game.undo()
    with pytest.raises(IllegalMoveError, match="move 2: JH does not go on 5H"):
        game.play("draw JH:2")
    assert (game.moves, game.redo()) == (["draw"], "draw")


@pytest.mark.parametrize(
    "options", [{"draw": 2}, {"passes": 0}, {"draw": True}, {"whole_piles": 1}]
)
def test_rules_are_checked(options):
    with pytest.raises(canfield.CanfieldError, match="must"):
        Rules(**options)


@pytest.mark.parametrize("rank", RANKS)
def test_every_base_rank_starts_every_foundation(rank):
    game = canfield.deal(
        stacked(rank + "C", f"{rank}D {rank}H {rank}S {RANKS[RANKS.index(rank) - 1]}C")
    )
    assert [move for move in game.legal_moves if move.endswith("f")][-3:] == [
        f"{rank}{suit}:f" for suit in "DHS"
    ]


@pytest.mark.parametrize("rules", ALL_RULES[::4], ids=str)
def test_turning_to_a_card_at_once_is_turning_to_it_step_by_step(rules):
    game = canfield.deal(5, rules)
    for _ in wander(game, 5, 60):
        start = position = game.position
        reached = {}
        for turns in range(70):
            reached.setdefault(position.waste[-1:], (turns, position))
            if "draw" in position.legal_moves:
                position = position.play("draw")
        for card in start.waste + start.stock:
            assert turned_to(start, card) == reached.get((card,))


def test_a_complete_foundation_wants_nothing():
    assert [wanted_by(WIN.game().position, suit) for suit in "CDHS"] == [None] * 4


def test_forbidding_base_cards_leaves_every_other_card_to_build_on():
    game = canfield.deal(stacked("2C", "9C 4D 4H KH", reserve="8H"), Rules(build_on_base=False))
    assert "8H:1" in game.legal_moves
