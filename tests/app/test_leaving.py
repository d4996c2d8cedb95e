"""Leaving a game: what it counts as, and taking that back."""

import pytest

import canfield
from tests.app.page import App
from tests.support import TWELVE_UP, WIN, before_finishing


@pytest.fixture
def app():
    return App()


def preview(app, typed="", daily=False):
    return app.new_game("preview", "daily" if daily else "random", typed=typed)["preview"]["note"]


def test_undo_brings_back_the_whole_game_until_the_first_move_of_the_next(app):
    app.deal(WIN.cards)
    app.play(WIN.moves[:40], spent=1000)
    app.ask("hint")
    app.send("undo")
    before, saved = app.view, app.state["game"]
    for number in (5, 6):
        app.deal(number)
    app = app.reopened()
    assert app.view["can_undo"]
    app.send("undo")
    assert (app.view, app.state["game"], app.log) == (before, saved, {})


def test_the_first_move_fixes_the_result_and_undoing_it_goes_no_further(app):
    app.deal(1)
    app.play("draw")
    app.deal(2)
    left_at = app.now
    app.play("draw")
    app.send("undo")
    app.send("undo")
    assert (app.view["title"], app.view["can_undo"]) == ("Deal 2", False)
    assert [(result["number"], result["ended"]) for result in app.log.values()] == [(1, left_at)]


def test_a_streak_survives_leaving_that_is_taken_back(app):
    app.deal(WIN.cards)
    app.play(WIN.moves)
    app.deal(1)
    app.play("draw")
    before = app.figures()
    app.deal(2)
    assert (app.figures()["Played"], app.figures()["Current streak"]) == ("2", "0")
    app.send("undo")
    assert app.figures() == before
    assert before["Current streak"] == "1"


def test_asking_for_the_deal_just_left_brings_it_back(app):
    app.deal(1)
    app.play("draw draw")
    app.deal(2)
    assert preview(app, "1") == "You have begun that deal. Deal goes back to it."
    app.link("#deal=1")
    assert (app.view["moves"], app.practising, app.log) == (2, False, {})


def test_a_review_of_the_game_just_left_counts_as_help_if_it_comes_back(app):
    app.deal(WIN.cards)
    app.play(WIN.moves[:9])
    app.deal(2)
    (key,) = app.send("statistics", logged=0)["statistics"]["recent"]
    app.ask("review", entry=[key, None])
    app.send("play_on")
    app.play(WIN.moves[9:])
    assert (app.figures()["Played"], app.figures()["Wins with help"]) == ("1", "1")


@pytest.mark.parametrize("then", ["", "draw", "draw " * 40])
def test_a_result_is_the_furthest_that_the_game_got(app, then):
    app.deal(223)
    app.play(TWELVE_UP.moves)
    app.send("restart")
    app.play(then)
    app = app.reopened()
    assert app.figures()["Best score"] == "8"
    app.deal(1)
    app.play("draw")
    (result,) = app.log.values()
    assert (result["cards_up"], result["moves"].split()) == (12, TWELVE_UP.moves)


def test_a_later_line_that_gets_further_is_the_result(app):
    app.deal(WIN.cards)
    app.play(WIN.moves[:30])
    app.send("restart")
    app.play(WIN.moves)
    assert [result["moves"].split() for result in app.log.values()] == [WIN.moves]


def test_a_game_left_while_finish_game_is_on_offer_is_won(app):
    game = before_finishing()
    app.deal(game.cards)
    app.play(game.moves[:-1])
    assert "will count as lost" in preview(app)
    app.play(game.moves[-1:])
    assert "will count as won" in preview(app)
    app.deal(1)
    assert app.figures()["Won"] == "1"
    app.play("draw")
    (result,) = app.log.values()
    won = canfield.deal(game.cards)
    won.play(result["moves"])
    assert won.won


def test_the_daily_deal_goes_on_when_it_is_asked_for_again(app):
    app.new_game("deal", "daily")
    app.play("draw draw")
    assert "goes back to it" in preview(app, daily=True)
    assert "count as lost" in preview(app)
    app.new_game("deal", "daily")
    assert (app.view["title"], app.view["moves"], app.log) == ("Daily deal", 2, {})


def test_a_stopped_finish_is_still_the_win_after_a_reload(app):
    game = before_finishing()
    app.deal(game.cards)
    app.play(game.moves, spent=1000)
    app.ask("finish")
    app.send("stop")
    app = app.reopened()
    assert not app.practising
    app.play(app.state["game"]["moves"].split()[app.view["moves"] :], spent=1000)
    assert app.badges == ["First win", "Best score"]
    assert [app.view["elapsed"]] == [result["elapsed"] for result in app.log.values()]
    app.send("restart")
    assert (app.practising, app.state["game"]["badges"]) == (True, [])


def test_the_dead_ends_undo_takes_back_the_last_card_move(app):
    app.deal(3)
    app.play("6C:f draw QC:3 draw draw draw")
    for moves in (2, 0, 0):
        app.send("undo_card_move")
        assert app.view["moves"] == moves


def test_replaying_a_game_that_was_left_won_is_practice(app):
    app.deal(WIN.cards)
    app.play(before_finishing().moves)
    app.deal(1)
    (key,) = app.send("statistics", logged=0)["statistics"]["recent"]
    app.send("replay", entry=[key, None])
    assert app.practising
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "1")
