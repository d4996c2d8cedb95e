import json
import zlib

import pytest

import canfield
from canfield.app.storage.records import VERSION
from canfield.app.storage.shortcut import read_shortcut, write_shortcut
from canfield.core import history
from canfield.core.game import history_of
from canfield.core.position import after
from tests.app.page import App
from tests.support import ALL_RULES, FIXTURES, FORMAT_1, WIN, size, wander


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
        {"left": {"version": 2}},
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


def test_format_1_opens_whole_and_is_saved_again_in_todays_format():
    app = App(FORMAT_1["state"], FORMAT_1["log"])
    assert "write" not in app.opened
    assert app.opened["recount"]
    assert app.opened["settings"]["chosen"] == ["rules", "theme", "left_handed"]
    app.send("pause")
    kept = {name: app.state["game"][name] for name in FORMAT_1["state"]["game"]}
    rules = FORMAT_1["state"]["game"]["rules"] | {"variant": "canfield"}
    assert kept == {**FORMAT_1["state"]["game"], "version": VERSION, "rules": rules}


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


def test_format_3_with_a_restart_and_a_run_of_deals_opens_whole():
    saved = json.loads((FIXTURES / "format-3-restart-save.json").read_text(encoding="utf-8"))
    app, seen = App(saved["state"], saved["log"]), []
    for _ in range(7):
        view = app.send("undo")["view"]
        seen.append((view["title"], view["moves"]))
    dealt = [("Deal 6", 0), ("Deal 5", 1), ("Deal 5", 0)]
    assert seen == dealt + [("Custom deal", moves) for moves in (2, 1, 0, 40)]
    app.deal(7)
    assert app.state["game"]["helped"]
