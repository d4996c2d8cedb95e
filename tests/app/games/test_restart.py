"""Restart is one more step, which Undo takes back."""

import pytest

from tests.app.stand_in import at
from tests.support import WIN, before_finishing


def press(app, button, times):
    for _ in range(times):
        app.send(button)


@pytest.mark.parametrize("later", [0, 1, 5])
def test_undo_takes_it_back_after_later_moves_and_it_costs_nothing(later):
    app = at(before_finishing())
    app.ask("outlook")
    before = app.send("pause") and app.reopened().view
    app.send("restart")
    app.play(["draw"] * later)
    app = app.reopened()
    press(app, "undo", later + 1)
    assert {**app.view, "can_redo": False} == before
    assert app.send("leaving")["leaving"]["button"] == "End it as a win"
    app.ask("finish")
    assert app.reopened().figures()["Wins without Undo"] == "1"


def test_redo_goes_on_through_it_to_the_later_line_until_another_move_is_made():
    app = at(before_finishing())
    for turns in (3, 2):
        app.send("restart")
        app.play(["draw"] * turns)
    end = app.view
    press(app, "undo", 2 + 1 + 3 + 1 + 4)
    app = app.reopened()
    press(app, "redo", 4 + 1 + 3 + 1 + 2)
    assert app.view == end
    press(app, "undo", 3)
    app.play("draw")
    assert (app.view["moves"], app.view["can_redo"]) == (4, False)


def test_a_win_after_it_is_without_undo_unless_there_was_one_before():
    for undos, wins in ((0, "1"), (1, "0")):
        app = at(before_finishing())
        press(app, "undo", undos)
        app.send("restart")
        app.play(WIN.moves)
        assert app.figures()["Wins without Undo"] == wins


def test_a_counted_win_comes_back_from_it_as_that_win():
    app = at(WIN.game())
    app.send("restart")
    app.play("draw")
    assert app.practising
    app = app.reopened()
    press(app, "undo", 2)
    assert (app.practising, app.badges) == (False, ["First win"])


def test_damage_to_the_line_before_it_is_refused_and_costs_this_one_nothing():
    app = at(before_finishing())
    app.send("restart")
    app.state["game"]["earlier"][0]["moves"] = "JH:2 " * 300
    app = app.reopened()
    before = app.view
    assert "error" in app.send("undo")
    assert app.reopened().view == before
