"""Leaving a game: what it counts as, and taking that back."""

import copy

import pytest

import canfield
from tests.app.page import App
from tests.support import TWELVE_UP, WIN, before_finishing


@pytest.fixture
def app():
    return App()


def preview(app, typed="", daily=False):
    return app.new_game("preview", "daily" if daily else "random", typed=typed)["preview"]["note"]


def test_undo_brings_back_the_whole_game_until_the_first_card_move_of_the_next(app):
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


def test_the_first_card_move_fixes_the_result_and_undoing_it_goes_no_further(app):
    app.deal(1)
    app.play("draw")
    app.deal(3)
    left_at = app.now
    app.play("6C:f")
    app.send("undo")
    app.send("undo")
    assert (app.view["title"], app.view["can_undo"]) == ("Deal 3", False)
    assert [(result["number"], result["ended"]) for result in app.log.values()] == [(1, left_at)]


@pytest.mark.parametrize("slips", [1, 3])
def test_a_deal_by_mistake_is_taken_back_though_its_stock_was_turned(app, slips):
    app.deal(WIN.cards)
    app.play(WIN.moves[:40])
    before = app.view, app.figures()
    for number in range(1, slips + 1):
        app.deal(number)
        app.play("draw draw")
    app = app.reopened()
    assert app.figures()["Played"] == str(slips)
    for _ in range(3 * slips):
        app.send("undo")
    assert (app.view, app.figures(), app.log) == (*before, {})


def test_of_a_long_run_of_deals_the_oldest_is_fixed_first(app):
    for number in range(1, 9):
        app.deal(number)
        app.play("draw")
    assert {each["number"] for each in app.log.values()} == {1, 2}
    assert app.figures()["Played"] == "7"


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
    assert app.move_on().figures()["Best score"] == "8"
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
    app.move_a_card()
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
    assert app.practising


def test_the_dead_ends_undo_takes_back_the_last_card_move(app):
    app.deal(3)
    app.play("6C:f draw QC:3 draw draw draw")
    for moves in (2, 0, 0):
        app.send("undo_card_move")
        assert app.view["moves"] == moves


def left_key(app):
    return app.send("statistics", logged=len(app.log))["statistics"]["recent"][0]


def test_a_replay_of_the_game_just_left_is_practice_and_can_be_taken_back(app):
    app.deal(WIN.cards)
    app.play(WIN.moves[:9])
    before = app.view
    app.deal(1)
    app.send("replay", entry=[left_key(app), None])
    assert app.practising
    assert app.reopened().send("undo")["view"] == before
    app.play(WIN.moves)
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "0")


@pytest.mark.parametrize("then", ["undo", "move"])
def test_looking_at_a_game_that_was_left_won_changes_nothing(app, then):
    app.deal(WIN.cards)
    app.play(before_finishing().moves)
    app.deal(1)
    stored = copy.deepcopy(app.state)
    app.send("review", entry=[left_key(app), None])
    app.send("stop")
    assert app.state == stored
    if then == "undo":
        app.send("undo")
        app.ask("finish")
    else:
        app.move_a_card()
    assert app.reopened().figures()["Wins without help"] == "1"


@pytest.mark.parametrize(
    ("moves", "button"),
    [(WIN.moves[:1], "Give up this game"), (before_finishing().moves, "End it as a win")],
    ids=["lost", "won"],
)
def test_the_button_that_ends_a_game_says_so(app, moves, button):
    app.deal(WIN.cards)
    app.play(moves)
    assert "proposal" in app.send("play_daily", day="2031-03-01", draw=3)
    assert app.send("leaving")["leaving"]["button"] == button


@pytest.mark.parametrize("help_by", ["verdict", "undone deal", "link", "export"])
def test_help_is_remembered_while_the_game_can_count(app, help_by):
    if help_by == "link":
        app.link(f"{WIN.link}&moves={','.join(WIN.moves)}")
    else:
        app.move_on(1) if help_by == "undone deal" else None
        app.deal(WIN.cards)
        app.ask("verdict")
    app.send("undo") if help_by == "undone deal" else app.move_on()
    if help_by == "export":
        app, file = App(), app.export()
        app.recount(file)
    app = app.reopened()
    app.deal(WIN.cards)
    app.play(WIN.moves)
    assert (app.figures()["Won"], app.figures()["Wins with help"]) == ("1", "1")
    assert app.state["waiting"]["helped"] == []


def test_replaying_a_game_that_was_left_won_is_practice(app):
    app.deal(WIN.cards)
    app.play(before_finishing().moves)
    app.deal(1)
    (key,) = app.send("statistics", logged=0)["statistics"]["recent"]
    app.send("replay", entry=[key, None])
    assert app.practising
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "1")


def test_the_lesson_neither_fixes_a_game_just_left_nor_takes_it_out_of_the_figures(app):
    app.move_on(3).deal(5)
    app.play("draw")
    before = app.view, app.figures()
    assert not app.send("lesson")["view"]["can_undo"]
    app.play("JS:f")
    app.send("leave_lesson")
    assert (app.view, app.figures(), app.log) == (*before, {})


def test_a_counted_win_keeps_its_figures_whatever_is_played_afterwards(app):
    app.deal(WIN.cards)
    app.play(before_finishing().moves, spent=1000)
    app.ask("finish")
    app = app.reopened()
    shared, elapsed = app.send("share")["sharings"][0], app.view["elapsed"]
    app.send("undo")
    app.play("draw")
    app.send("restart")
    app.play("draw draw", spent=500)
    assert app.view["elapsed"] == 500
    for _ in range(3):
        app.send("undo")
    assert (app.reopened().send("share")["sharings"][0], app.view["elapsed"]) == (shared, elapsed)


def test_new_warns_of_no_loss_for_a_link_to_the_deal_on_the_table(app):
    app.move_on(3)
    assert (preview(app, "#deal=3"), "count as lost" in preview(app, "#deal=4")) == ("", True)
