"""The library as Python programmers expect it, and games with cards not yet seen."""

import copy
import gc
import io
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import canfield
from canfield import CanfieldError, Rules
from canfield.api.wasm import kernel
from tests.support import played


def test_rules_and_positions_are_values():
    game = played(3, "6C:f draw")
    for value, name in ((game.rules, "draw"), (game.position, "piles"), (game.position, "waste")):
        with pytest.raises(AttributeError):
            setattr(value, name, 1)
        again = pickle.loads(pickle.dumps(value))
        assert (again, hash(again)) == (value, hash(value))
    assert canfield.deal(1).rules == Rules(draw=3)


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_a_copy_has_a_history_of_its_own(copied):
    game = played(3, "6C:f draw")
    game.undo()
    other = copied(game)
    assert other.redo() == "draw"
    other.undo()
    other.play("QC:3")
    assert (game.moves, game.redo(), other.moves) == (["6C:f"], "draw", ["6C:f", "QC:3"])


def test_what_is_reasonable_is_accepted():
    game = canfield.deal(np.int64(3), Rules(draw=np.int8(3), whole_piles=np.False_))
    assert (game.position, type(game.rules.draw)) == (canfield.deal("3").position, int)
    assert canfield.survey(np.arange(3, 5), nodes=np.int64(9999)) == canfield.Survey(1, 1)
    assert canfield.hint(game.position) == canfield.hint(game)
    assert canfield.chances(game.position) == canfield.chances(game)
    for source in (io.StringIO("3\r\n"), "#deal=3"):
        assert [each.cards for each in canfield.read_games(source)] == [game.cards]


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: canfield.deal(3, 1), r"such as Rules\(draw=1\)"),
        (lambda: canfield.solve(3), r"such as canfield.deal\(3\)"),
        (lambda: canfield.hint("3"), "needs a Game"),
        (lambda: canfield.review(canfield.deal(3).position), "not a Position"),
        (lambda: canfield.grade(3), "needs a Game"),
        (lambda: canfield.autoplay(None), "needs a Game"),
        (lambda: canfield.Game(3), "52 cards as text"),
        (lambda: canfield.read_games(3), "a path, a link or a stream"),
        (lambda: canfield.read_games("file", 1), "rules must be"),
        (lambda: canfield.survey(100), "such as range"),
    ],
)
def test_the_wrong_type_is_named_at_the_call(call, advice):
    with pytest.raises(TypeError, match=advice):
        call()


def as_seen(game):
    position = game.position
    hidden = {*position.reserve[:-1], *(position.stock if position.current_pass == 1 else ())}
    cards = " ".join("??" if card in hidden else card for card in game.cards.split())
    return played(cards, game.moves, game.rules)


@pytest.mark.parametrize("moves", ["", "6C:f draw draw", "6C:f QC:3" + " draw" * 13])
def test_advice_needs_only_the_cards_seen(moves):
    game = played(3, moves)
    seen = as_seen(game)
    assert "??" in seen.cards
    assert (str(seen), seen.legal_moves) == (str(game), game.legal_moves)
    assert vars(canfield.hint(seen)) == vars(canfield.hint(game))
    assert canfield.chances(seen) == canfield.chances(game)
    for needs_all in (canfield.solve, canfield.review, canfield.grade):
        with pytest.raises(CanfieldError, match="needs every card"):
            needs_all(seen)


def test_a_turn_names_every_card_that_it_uncovers():
    with pytest.raises(CanfieldError, match="fill in card 19 and card 20 and card 21 of"):
        as_seen(canfield.deal(3)).play("draw")


def test_filling_in_each_card_that_is_asked_for_plays_a_whole_game():
    whole = canfield.deal(3).cards.split()
    cards, asked = as_seen(canfield.deal(3)).cards.split(), 0
    line = canfield.solve(canfield.deal(3)).moves
    while True:
        try:
            assert played(" ".join(cards), line).won
            break
        except CanfieldError as error:
            at = int(str(error).split("fill in card ")[1].split()[0]) - 1
        assert cards[at] == "??"
        cards[at], asked = whole[at], asked + 1
    # The last is known by elimination.
    assert asked == 45


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("6S", "??", "Card 14 of the deal lies face up"), ("5C", "QC", "QC appears twice.$")],
)
def test_a_deal_with_unseen_cards_is_still_checked(old, new, cause):
    with pytest.raises(canfield.NotationError, match=cause):
        canfield.deal(as_seen(canfield.deal(3)).cards.replace(old, new))


def test_a_thread_that_has_ended_leaves_no_kernel_behind():
    def hinted():
        canfield.hint(canfield.deal(3))
        return weakref.ref(kernel())

    with ThreadPoolExecutor(1) as thread:
        its_kernel = thread.submit(hinted).result()
    gc.collect()
    assert its_kernel() is None
