"""Leaving a game: what it counts as, and taking that back."""

import copy

import pytest

import canfield
from canfield.advice.finishing import finishing_moves
from tests.app.stand_in import App
from tests.support import TWELVE_UP, WIN, before_finishing, played


@pytest.fixture
def app():
    return App()


def preview(app, typed="", daily=False):
    return app.new_game("preview", "daily" if daily else "random", typed=typed)["preview"][
        "warning"
    ]


def test_undo_brings_back_the_whole_game(app):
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
    assert app.view == before
    for name in ("moves", "cursor", "elapsed", "helped", "undone"):
        assert app.state["game"][name] == saved[name]


def press(app, button, times):
    for _ in range(times):
        reply = app.send(button)
    return reply


def test_a_result_is_logged_as_the_game_is_left_and_the_table_says_how_to_go_back(app):
    app.deal(1)
    app.play("draw")
    assert app.deal(3)["aside"] == "Undo brings back your last game."
    assert [(result["number"], result["ended"]) for result in app.log.values()] == [(1, app.now)]
    app.play("draw")
    assert app.send("restart")["aside"] == "Undo takes back the Restart."


@pytest.mark.parametrize(("card_moves", "count"), [(1, "0"), (3, "0"), (4, "1"), (30, "1")])
def test_undo_goes_back_past_stray_moves_and_a_few_of_them_are_no_game(app, card_moves, count):
    app.deal(3)
    app.play("6C:f draw")
    before = app.view["places"]
    app.deal(WIN.cards)
    moves = WIN.moves[: [at for at, it in enumerate(WIN.moves, 1) if it != "draw"][card_moves - 1]]
    app.play(moves)
    press(app, "undo", len(moves))
    app.play("draw")
    app = app.reopened()
    press(app, "undo", 2)
    assert (app.view["places"], app.practising, app.figures()["Played"]) == (before, False, count)


def test_one_undo_too_many_is_redone_and_a_held_key_stops_short_of_it(app):
    app.move_on(3).deal(WIN.cards)
    app.play(WIN.moves[:40])
    before = app.view["places"], app.figures()
    for _ in range(50):
        app.send("undo", held=True)
    assert (app.view["title"], app.view["moves"]) == ("Custom deal", 0)
    assert "Redo returns" in app.send("undo")["aside"]
    assert (app.view["title"], app.view["can_redo"]) == ("Deal 3", True)
    press(app, "redo", 41)
    assert (app.view["places"], app.figures()) == before
    app.play(WIN.moves[40:])
    assert (app.figures()["Played"], app.figures()["Won"]) == ("2", "1")


@pytest.mark.parametrize(("first", "back"), [("6C:f", "Deal 3"), ("draw", "Deal 8")])
def test_undo_goes_back_to_the_last_game_with_a_card_move_or_else_with_any(app, first, back):
    app.deal(3)
    app.play(first)
    for number in (7, 8):
        app.deal(number)
        app.play("draw")
    for number in (9, 10):
        app.deal(number)
    assert app.figures()["Played"] == "3"
    assert app.reopened().send("undo")["view"]["title"] == back


def test_a_game_that_was_brought_back_has_one_result_which_only_improves(app):
    app.deal(WIN.cards)
    app.play(WIN.moves[:90])
    app.deal(5)
    (first,) = app.log.values()
    app.send("undo")
    assert (app.figures()["Played"], list(app.log.values())) == ("0", [first])
    app.send("restart")
    app.play("draw")
    app.deal(5)
    assert [each["moves"] for each in app.log.values()] == [first["moves"]]
    app.send("undo")
    app.send("restart")
    app.play(WIN.moves)
    figures = app.figures()
    assert (figures["Played"], figures["Won"], app.badges[0]) == ("1", "1", "First win")
    app.recount()
    assert app.figures() == figures


def test_an_older_game_is_practice(app):
    app.move_on(1).move_on(2).move_on(3).deal(1)
    assert app.practising


def test_asking_for_the_game_that_was_left_says_what_it_costs_a_real_game(app):
    app.move_on(3).deal(WIN.cards)
    app.play(WIN.moves[:40])
    assert "count as lost" in preview(app, "3")
    assert "proposal" in app.link("#deal=3")


@pytest.mark.parametrize("then", ["turn", "undo and redo", "reload"])
def test_a_game_is_won_if_finish_game_shows_though_the_worker_has_not_answered(app, then):
    game = canfield.deal(3, canfield.Rules(draw=1))
    app.deal(3, game.rules)
    for move in ["draw"] * 35 + list(canfield.solve(played(3, ["draw"] * 35, game.rules)).moves):
        app.play([move])
        game.play(move)
        if len(game.position.reserve) == 1 and app.ask("outlook")["outlook"]["can_finish"]:
            break
    app.play("draw")
    assert not finishing_moves(played(3, [*game.moves, "draw"], game.rules).position)
    if then == "undo and redo":
        press(app, "undo", 1), press(app, "redo", 1)
    app = app.reopened() if then == "reload" else app
    assert app.view["can_finish"]
    app.deal(5)
    (result,) = app.log.values()
    assert played(3, result["moves"], game.rules).won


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
    assert (app.view["moves"], app.practising, app.figures()["Played"]) == (2, False, "0")


def test_a_review_of_the_game_just_left_counts_as_help_if_it_comes_back(app):
    app.deal(WIN.cards)
    app.play(WIN.moves[:9])
    app.deal(2)
    (key,) = app.send("statistics", logged=0)["statistics"]["recent"]
    app.ask("review", entry=[key, app.log[key]])
    app.send("try_again")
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
    assert app.badges == ["First win"]
    assert [app.view["elapsed"]] == [result["elapsed"] for result in app.log.values()]
    app.send("restart")
    assert app.practising


def test_the_dead_ends_undo_takes_back_the_last_card_move(app):
    app.deal(3)
    app.play("6C:f draw QC:3 draw draw draw")
    for moves in (2, 0, 0):
        app.send("undo_card_move")
        assert app.view["moves"] == moves


def last_entry(app):
    key = app.send("statistics", logged=len(app.log))["statistics"]["recent"][0]
    return [key, app.log[key]]


def test_a_replay_of_the_game_just_left_is_practice_and_can_be_taken_back(app):
    app.deal(WIN.cards)
    app.play(WIN.moves[:9])
    before = app.view
    app.deal(1)
    app.send("replay", entry=last_entry(app))
    assert app.practising
    assert app.reopened().send("undo")["view"] == before
    app.play(WIN.moves)
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "0")


@pytest.mark.parametrize("then", ["undo", "move"])
def test_looking_at_a_game_that_was_left_won_changes_nothing(app, then):
    app.deal(WIN.cards)
    app.play(before_finishing().moves)
    app.deal(1)
    logged = copy.deepcopy(app.log)
    app.send("review", entry=last_entry(app))
    app.send("stop")
    assert app.log == logged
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
    assert "proposal" in app.send("play_daily", day="2031-03-01", kind="draw3")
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
    assert app.state["helped"]["deals"] == []


def test_replaying_a_game_that_was_left_won_is_practice(app):
    app.deal(WIN.cards)
    app.play(before_finishing().moves)
    app.deal(1)
    app.send("replay", entry=last_entry(app))
    assert app.practising
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "1")


def test_the_lesson_changes_neither_the_figures_nor_the_game_that_undo_brings_back(app):
    app.move_on(3).deal(5)
    app.play("draw")
    before = app.view, app.figures()
    assert not app.send("lesson")["view"]["can_undo"]
    app.play("JS:f")
    app.send("leave_lesson")
    assert (app.view, app.figures()) == before
    assert press(app, "undo", 2)["view"]["title"] == "Deal 3"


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


@pytest.mark.parametrize("looked_at", ["link", "replay"])
def test_moves_that_the_player_did_not_make_never_take_the_place_of_their_game(app, looked_at):
    app.move_on(3).deal(WIN.cards)
    entry = last_entry(app)
    app.play(WIN.moves[:60])
    if looked_at == "link":
        app.link("#deal=3&moves=6C:f", confirmed=True)
    else:
        app.send("replay", entry=entry, confirmed=True)
    app.deal(77)
    assert (app.send("undo")["view"]["moves"], app.practising) == (60, False)
