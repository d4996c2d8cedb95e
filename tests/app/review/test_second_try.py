"""Try again keeps the player on a winning line until they win or close it."""

import pytest

import canfield
from tests.app.stand_in import App, at
from tests.support import careless, played


def tried_again(deal=5, kind="lost"):
    app = at(careless(deal))
    app.ask("review")
    app.open_moment(kind)
    return app, app.ask("try_again")["advice"]


def line_of(app):
    return app.state["game"]["moves"].split()[: app.view["moves"]]


@pytest.mark.parametrize("deal", [1, 21, 24, 29])
def test_following_every_hint_wins(deal):
    app, _ = tried_again(deal)
    while not app.view["won"]:
        assert app.ask("hint")
    assert (app.state["game"]["retry"], app.figures()["Wins with help"]) == (None, "1")


def test_the_better_line_is_pointed_out_and_then_only_what_hint_is_asked_for():
    app, advice = tried_again()
    assert advice["text"] == "Next, put the J♥ on the Q♠."
    for move in next(it for it in canfield.review(careless(5)).moments if it.kind == "lost").better:
        advice = app.send("move", move=move)["advice"]
    assert (advice["text"][:13], advice["arrows"]) == ("Trying again.", [])
    assert app.send("hint")["advice"]["arrows"]


def test_a_move_that_loses_is_told_at_once_and_undo_gets_back():
    app, advice = tried_again()
    astray = app.ask("move", move="QS:f")["advice"]
    assert (astray["text"][:25], astray["arrows"]) == ("No win is left from here.", [])
    assert app.send("hint")["advice"]["text"] == astray["text"]
    assert app.send("undo")["advice"] == advice


@pytest.mark.parametrize("astray", ["draw", "undo", "restart"])
def test_a_harmless_move_off_the_line_gets_a_new_win(astray):
    app, _ = tried_again()
    app.ask(astray)
    app.ask("draw")
    assert canfield.solve(played(5, line_of(app))).verdict == "winnable"
    app = app.reopened()
    while not app.view["won"]:
        assert app.ask("hint")


def test_hint_pressed_before_the_worker_has_answered_is_given_when_it_has():
    app, _ = tried_again()
    asked = app.send("draw")
    assert app.send("hint")["advice"]["arrows"] == []
    assert app.answer(asked)["advice"]["armed"]


def test_where_the_game_was_lost_already_it_says_so_and_ends_with_the_better_line():
    app = at(careless(24))
    app.ask("review")
    app.send("choose", row=2)
    assert app.ask("try_again")["advice"]["text"].startswith("No win is left from here, but")
    reserve = len(app.view["places"]["reserve"]["slots"])
    while app.state["game"]["retry"]:
        app.ask("hint")
    assert len(app.view["places"]["reserve"]["slots"]) == reserve - 1


def test_it_stands_through_a_reload_stays_closed_and_damage_costs_the_game_nothing():
    app, advice = tried_again()
    assert app.reopened().opened["advice"] == advice
    game = app.state["game"]
    for damage in ({"line": "KS:f"}, {"at": 999}, {"enough": None}):
        damaged = App({**app.state, "game": {**game, "retry": {**game["retry"], **damage}}})
        assert (damaged.view, damaged.aside, "advice" in damaged.opened) == (app.view, [], False)
    app.send("dismiss")
    assert "advice" not in app.reopened().opened


def test_advice_that_an_earlier_release_saved_is_carried_on_to_a_win():
    app, advice = tried_again()
    old = {"at": 72, "made": "QS:f", "line": app.state["game"]["retry"]["line"][:4], "enough": 1}
    app = App({**app.state, "game": app.state["game"] | {"retry": old | {"chances": [777, 0]}}})
    assert app.answer(app.opened)["advice"] == advice
    assert len(app.state["game"]["retry"]["line"]) > 100


def test_trying_a_logged_game_again_asks_first_and_is_practice():
    app = at(careless(5)).give_up()
    ((key, record),) = app.log.items()
    app.ask("review", entry=[key, record])
    app.open_moment("lost")
    assert "proposal" in app.send("try_again")
    assert app.send("try_again", confirmed=True)["advice"]["arrows"]
    assert (app.view["moves"], app.practising) == (72, True)
    app.play(canfield.solve(played(5, line_of(app))).moves)
    assert (app.figures()["Played"], app.figures()["Won"]) == ("2", "0")


def test_chances_does_not_call_its_move_the_hints_during_a_second_try():
    app, _ = tried_again()
    app.ask("chances")
    assert (len(app.rows) > 1, "(the hint)" in app.said) == (True, False)
