"""Each sentence of a hint is true, as the public rules alone can show."""

import itertools
import re

import pytest

import canfield
from benchmarks.hinted import hints
from canfield import Rules
from canfield.core.cards import DECK
from tests.advice.truth import card_moves, enabled_by_first, failing, has_purpose, in_reach, made
from tests.support import played, shown, stacked

CARD = r"(\w+[♣♦♥♠])"
NAMED = {shown(card): card for card in DECK}
GAMES = [
    *((number, Rules()) for number in (3, 5, 8, 9, 10)),
    *((number, Rules(draw=1)) for number in (21, 22, 23)),
    (3, Rules(whole_piles=True)),
    (3, Rules(passes=3)),
    (3, Rules(draw=1, passes=2, build_on_base=False)),
]


@pytest.fixture(scope="module")
def given():
    """Every hint of these games, with its position."""
    games = [canfield.deal(*each) for each in GAMES]
    return [(game.position, hint) for game in games for hint in hints(game)]


def saying(given, pattern, least):
    """The hints with these words, each with the cards that they name."""
    found = [(*each, re.search(pattern, each[1].reason)) for each in given]
    found = [(*each, *map(NAMED.get, match.groups())) for *each, match in found if match]
    assert len(found) >= least
    return found


def test_the_move_that_a_reason_names_cannot_be_made_without_the_hinted_one(given):
    claims = [(position, hint) for position, hint in given if hint.enables]
    assert len(claims) > 1000
    for position, hint in claims:
        assert enabled_by_first(position, hint), hint
        assert shown(hint.enables[:2]) in hint.reason.partition(", ")[2]


def test_a_reason_that_enables_nothing_names_only_the_cards_of_its_own_move(given):
    for position, hint in given:
        if not hint.enables:
            own = {*sum(card_moves(position, hint.plan)[:1], ()), *position.reserve[-1:]}
            assert {NAMED[name] for name in re.findall(CARD, hint.reason.split(". ")[0])} <= own


def test_nearly_every_card_move_has_a_purpose(given):
    free = [each for each in given if each[1].move != "draw" and not each[0].rules.passes]
    assert sum(has_purpose(*each) for each in free) > 0.97 * len(free)


def test_no_hint_names_an_unseen_card(given):
    for position, hint in given:
        unseen = {*position.reserve[:-1], *(position.stock if position.current_pass == 1 else ())}
        named = {NAMED[name] for name in re.findall(CARD, hint.reason)}
        assert len(unseen) < 2 or not unseen & (named | {move[:2] for move in hint.plan})


def test_the_turns_are_counted_and_so_no_words_repeat(given):
    for _, hint, card in saying(given, rf"^Turn the stock [\w ]+? to the {CARD}", 500):
        turns = hint.reason.split()[3]
        turns = int({"once": 1, "twice": 2}.get(turns, turns))
        assert hint.plan[:turns] == ("draw",) * turns
        assert hint.plan[turns].startswith(card)
    for position, hint in saying(given, "still unseen", 100):
        assert f": {len(position.stock)} card" in hint.reason
    assert all(one[1].reason != other[1].reason for one, other in itertools.pairwise(given))


def test_a_seat_is_where_the_named_move_lands(given):
    for position, hint, *move in saying(given, rf"{CARD} can go on the {CARD}", 5):
        assert enabled_by_first(position, hint) == tuple(move)
    for position, hint, card in saying(given, rf"{CARD} can go on it", 200):
        assert enabled_by_first(position, hint) == (card, card_moves(position, hint.plan)[0][0])


def test_a_shift_brings_a_later_card_of_the_stock_into_reach(given):
    for position, hint, card in saying(given, rf"behind it and bring the {CARD}", 20):
        talon = position.waste + position.stock[::-1]
        assert talon.index(card_moves(position, hint.plan)[0][0]) < talon.index(card)


def test_a_step_toward_the_reserve_is_one_that_freeing_it_depends_on(given):
    for position, hint, card in saying(given, rf"helps to free the reserve’s {CARD}", 50):
        wanted = card_moves(position, hint.plan)
        end = played_from(position, hint.plan)
        assert (card, card in end.reserve) == (position.reserve[-1], False)
        assert wanted[-1] in failing(position, wanted[1:])


def played_from(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def test_a_card_that_is_held_back_could_go_up_and_is_built_on(given):
    for position, hint, card, other in saying(given, rf"Hold the {CARD} back: the {CARD}", 20):
        assert f"{card}:f" in position.legal_moves
        assert (other, card) in card_moves(position, hint.plan)


def test_a_move_that_is_passed_over_would_take_the_seat_of_one_in_the_plan(given):
    pattern = rf"Leave the {CARD} for now: the {CARD} needs the {CARD}"
    for position, hint, card, other, seat in saying(given, pattern, 5):
        assert made(position, card, seat).reserve != position.reserve
        assert (other, seat) in card_moves(position, hint.plan)


def test_a_card_that_is_not_taken_would_put_one_of_the_plans_out_of_reach(given):
    for position, _, card, other in saying(given, rf"Taking the {CARD} now .* the {CARD}", 2):
        assert not in_reach(position.play(f"{card}:f"), other)


def test_a_card_that_is_brought_into_reach_was_out_of_it(given):
    for position, _, card in saying(given, rf"bring the {CARD} into reach", 100):
        assert not in_reach(position, card)


def test_a_waste_card_that_will_not_come_again_is_not_said_to_wait():
    game = played(9, "TH:2 draw draw draw 2D:3 draw draw 2H:4 draw draw")
    assert not in_reach(game.position.play("draw"), "8D")
    assert "8♦ can wait" not in canfield.hint(game).reason


def test_a_plain_reserve_move_is_explained():
    hint = canfield.hint(played(stacked("2C", "9C 4D 4H KH", reserve="8H"), ""))
    assert hint == canfield.Hint(
        "8H:1", "Put the reserve’s 8♥ on the 9♣, to uncover the next card."
    )
    assert (hint.plan, hint.enables) == (("8H:1",), None)
