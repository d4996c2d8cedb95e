import pytest

import canfield
from tests.support import ALL_RULES, WIN, App, wander


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize("shortcut", ["kept", "lost"])
def test_a_save_round_trips_with_its_whole_history(rules, shortcut):
    app = App()
    app.deal(9, rules)
    app.play(list(wander(canfield.deal(9, rules), 1, 110)), spent=7)
    for _ in range(5):
        app.send("undo")
    if shortcut == "lost":
        app.state["game"]["shortcut"] = "64 0 1#123"
    again = app.reopened()
    assert again.view == app.view
    for intent in ["redo"] * 5 + ["undo"] * app.view["moves"]:
        assert again.send(intent)["view"] == app.send(intent)["view"]


@pytest.mark.parametrize(
    "damage",
    [
        {"cards": "7H"},
        {"moves": "draw " * 70 + "JH:2"},
        {"cursor": 999},
        {"cursor": -1},
        {"elapsed": "soon"},
        {"rules": {"draw": 2}},
        {"version": None},
        {"number": 0},
    ],
    ids=str,
)
def test_a_damaged_save_is_set_aside_and_the_rest_loads(damage):
    app = App()
    app.deal(WIN.cards)
    app.play(WIN.moves)
    app.deal(1)
    app.play(["draw"] * 71)
    app.state["game"].update(damage)
    again = app.reopened()
    assert again.aside == [app.state["game"]]
    assert "set aside" in again.opened["notice"]
    assert (again.view["moves"], again.figures()["Won"]) == (0, "1")


def test_a_newer_save_is_reported_and_not_set_aside():
    app = App({"game": {"version": 2}})
    assert (app.opened["newer"], app.aside) == (True, [])
