"""The hint's reasons as a whole. tests/claims/ tries what each sentence says."""

import itertools
import re

import pytest

import canfield
from benchmarks.hinted import has_purpose, hints
from canfield import Rules
from canfield.advice.hints.coach import Coach
from canfield.advice.hints.reasons import reason_for
from canfield.api.wasm import kernel
from canfield.core.cards import DECK
from canfield.core.notation import read_moves, spelled_out
from canfield.core.visible import disguised
from canfield.text.catalogue import english
from tests.claims.table import Table
from tests.support import played, shown, size, stacked

CARD = r"(\w+[♣♦♥♠])"
NAMED = {shown(card): card for card in DECK}
GAMES = [
    *((number, Rules()) for number in size((5,), long=(3, 5, 8))),
    *((number, Rules(draw=1)) for number in size((21,), long=(21, 22))),
    (3, Rules(draw=1, passes=2, build_on_base=False)),
]


@pytest.fixture(scope="module")
def given():
    """Every hint of these games, with its table."""
    found = []
    for game in itertools.starmap(canfield.deal, GAMES):
        table = Table.dealt(game.cards, game.rules)
        for hint in hints(game):
            found.append((table, hint))
            table = table.play(hint.move)
    return found


def test_the_move_that_a_reason_names_cannot_be_made_without_the_hinted_one(given):
    claims = [(table, hint) for table, hint in given if hint.enables]
    assert len(claims) > 200
    for table, hint in claims:
        _, *steps = table.steps(hint.plan)
        moves = [move for move in hint.plan if move != "draw"][1:]
        named = [step[:2] for step, move in zip(steps, moves, strict=True) if move == hint.enables]
        assert any(step[:2] in named for step in table.failing(steps)), hint
        assert shown(hint.enables[:2]) in hint.reason.partition(", ")[2]


def test_a_reason_that_enables_nothing_names_only_the_cards_of_its_own_move(given):
    for table, hint in given:
        if not hint.enables:
            own = {*next(table.steps(hint.plan), ())[:2], *table.reserve[-1:]}
            assert {NAMED[name] for name in re.findall(CARD, hint.reason.split(". ")[0])} <= own


def test_nearly_every_card_move_has_a_purpose(given):
    free = [each for each in given if each[1].move != "draw" and not each[0].rules.passes]
    assert sum(has_purpose(*each) for each in free) > 0.97 * len(free)


def test_no_hint_names_an_unseen_card(given):
    for table, hint in given:
        named = {NAMED[name] for name in re.findall(CARD, hint.reason)}
        assert not set(table.hidden) & (named | {move[:2] for move in hint.plan})


def test_the_turns_are_counted_and_so_no_words_repeat(given):
    assert all(one[1].reason != other[1].reason for one, other in itertools.pairwise(given))


def test_a_waste_card_that_will_not_come_again_is_not_said_to_wait():
    game = played(9, "TH:2 draw draw draw 2D:3 draw draw 2H:4 draw draw")
    assert not Table.dealt(game.cards, game.rules).play(*game.moves, "draw").in_reach("8D")
    assert "8♦ can wait" not in canfield.hint(game).reason


def reason_given(game, plan):
    moves = read_moves(spelled_out(plan.split()))
    return english(*reason_for(disguised(game.position), moves, Coach(kernel()).estimate)[0])


def test_a_card_that_comes_into_reach_only_later_is_not_said_to_be_brought_there():
    game = played(7, "draw×17 JD:f draw 3H:4 draw×6 QD:f KD:f 2C:4 9D:1 8S:1 7H:1")
    plan = "draw×5 6S:1 draw×2 AH:4 draw×12 5H:1 4C:1"
    assert "the 5♥ is in reach when it is needed" in reason_given(game, plan)


def test_a_plain_reserve_move_is_explained():
    game = played(stacked("2C", "9C 4D 4H KH", reserve="8H"), "")
    assert reason_given(game, "8H:1") == "Put the reserve’s 8♥ on the 9♣, to uncover the next card."
