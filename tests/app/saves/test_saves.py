import zlib

import pytest

import canfield
from canfield.app.saves.shortcut import read_shortcut, write_shortcut
from canfield.core import history
from canfield.core.game import history_of
from canfield.core.position import after
from tests.app.stand_in import App
from tests.support import ALL_RULES, WIN, size, wander


@pytest.mark.parametrize("rules", ALL_RULES[:: size(3, long=1)], ids=str)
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
        {"furthest": "JH:2"},
        {"finished_from": 999},
        {"won_at": "soon"},
        {"badges": [1]},
        {"steps": [[3, 999]]},
        {"steps": [7]},
        {"offered_from": 999},
        {"standing": "open", "reason": "lesson"},
        {"daily": "soon"},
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
    app = App({"game": {"version": 99}})
    assert (app.opened["newer"], app.aside) == (True, [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda table: table.replace("64 ", "65 ", 1),
        lambda table: table.replace("/", " 99/", 1),
        lambda table: table.replace(" ", " x", 1),
        lambda table: table[:-2] + "ZZ",
        lambda table: " ".join(["64", "99", *table.split(" ")[2:]]),
        lambda table: "",
    ],
)
def test_a_shortcut_that_passes_its_checksum_but_makes_no_sense_is_not_taken(damage):
    app = App()
    app.deal(WIN.cards)
    app.play(WIN.moves[:70])
    game = app.state["game"]
    table = damage(game["shortcut"].partition("#")[0])
    text = WIN.cards.replace(" ", "") + game["moves"] + table
    game["shortcut"] = f"{table}#{zlib.crc32(text.encode())}"
    assert app.reopened().view == app.view


@pytest.mark.parametrize("name", ["game", "left", "waiting-0", "waiting-1", "helped", "settings"])
def test_a_damaged_record_goes_aside_by_itself(name):
    app = App().move_on(1).move_on(2)
    for number in (7, 8):
        app.recount(App().move_on(number).export())
    damaged = {**app.state[name], "cursor": -1, "deals": "none", "theme": "plaid"}
    others = {each: app.state[each] for each in app.state.keys() - {name, "game"}}
    again = App({**app.state, name: damaged}, app.log)
    assert again.aside == [damaged]
    assert (again.view == app.view) == (name != "game")
    again.send("draw")
    assert {each: again.state[each] for each in others} == others
    assert again.reopened().aside == []


@pytest.mark.parametrize(("draw", "turns"), [(1, 33), (3, 65)], ids=["first pass", "empty stock"])
def test_a_long_game_opens_without_being_replayed(monkeypatch, draw, turns):
    app = App()
    app.deal(1, canfield.Rules(draw=draw))
    app.play(["draw"] * turns)
    replayed = []
    monkeypatch.setattr(history, "after", lambda *step: replayed.append(step) or after(*step))
    assert app.reopened().view == app.view
    assert len(replayed) == 1


def test_a_shortcut_to_a_place_that_is_never_marked_is_not_taken():
    game = canfield.deal(1)
    game.play(["draw"] * 70)
    table = write_shortcut(history_of(game), "").partition("#")[0]
    for at, taken in (("64", True), ("65", False)):
        text = at + table[2:]
        fresh = history_of(canfield.deal(1))
        assert read_shortcut(f"{text}#{zlib.crc32(text.encode())}", fresh, "") == taken
