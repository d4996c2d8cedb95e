"""Every released format opens whole. Never edit their fixtures: a new format gets its own."""

import copy
import json
import zlib

import pytest

from canfield import Rules
from canfield.app.saves.records import VERSION
from tests.app.stand_in import App
from tests.support import FIXTURES, FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4


def fixture(name):
    return json.loads((FIXTURES / f"format-{name}.json").read_text(encoding="utf-8"))


def opened(saved):
    app = App(copy.deepcopy(saved["state"]), copy.deepcopy(saved["log"]))
    if app.opened["recount"]:
        app.recount()
    return app


def imported(file):
    app = App()
    assert "error" not in app.recount(file)
    return app


def undone(app, times):
    views = [app.send("undo").get("view", app.view) for _ in range(times)]
    return [(view["title"], view["moves"]) for view in views]


@pytest.mark.parametrize("saved", [FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4], ids="1234")
def test_an_old_save_is_converted_once_and_loses_nothing(saved):
    app, old = opened(saved), saved["state"]["game"]
    records = [*app.state.values(), *app.log.values()]
    assert ({each["version"] for each in records}, app.aside) == ({VERSION}, [])
    for name in ("cards", "moves", "cursor", "elapsed", "helped", "number"):
        assert app.state["game"][name] == old[name]
    for key, result in saved["log"].items():
        kept = result.keys() - {"version", "rules", "daily"}
        assert {it: app.log[key][it] for it in kept} == {it: result[it] for it in kept}
    waiting = saved["state"].get("waiting", {"games": []})["games"]
    assert [app.state[f"waiting-{at}"]["moves"] for at in range(len(waiting))] == [
        each["moves"] for each in waiting
    ]
    again = app.reopened()
    assert ("write" in again.opened, again.opened["recount"]) == (False, False)


def test_format_1_takes_a_setting_that_is_not_the_default_as_chosen():
    assert opened(FORMAT_1).opened["settings"]["chosen"] == ["new_game", "theme", "left_handed"]


def test_games_that_were_just_left_become_results_and_undo_brings_back_the_one_with_card_moves():
    app = opened(fixture("3-restart-save"))
    assert sorted(each["number"] or 0 for each in app.log.values()) == [0, 5]
    assert undone(app, 5) == [("Deal 6", 0), *[("Custom deal", moves) for moves in (2, 1, 0, 40)]]
    app.deal(7)
    assert app.state["game"]["helped"]


def test_a_damaged_game_that_was_just_left_costs_no_other():
    saved = fixture("3-restart-save")
    left = saved["state"]["game"]["left"]
    left["cursor"] = "x"
    app = opened(saved)
    assert (app.aside, app.view["title"], len(app.log)) == ([left], "Deal 6", 1)


def test_format_4_opens_whole():
    export = fixture("4-export")
    relatives = [Rules(), Rules(variant="storehouse"), Rules(variant="superior")]
    for app in (opened(FORMAT_4), imported(export)):
        assert (app.aside, app.view["game"], app.view["moves"]) == ([], "Chameleon", 40)
        assert app.unfinished()[1]["detail"].endswith("Rainbow, no limit on passes")
        assert [app.figures(it)["Won"] for it in relatives] == ["0", "1", "0"]
        assert app.figures(relatives[2])["Played"] == "1"
        assert app.ask("practise")["view"]["title"] == "From your own game"
        practice = app.export()["practice"]
        assert [mark[:4] for mark in practice["marks"]] == export["practice"]["marks"]
        assert practice["own"] == export["practice"]["own"]


def test_format_5_opens_whole():
    for app in (opened(fixture("5-save")), imported(fixture("5-export"))):
        figures = app.figures(Rules())
        assert (app.aside, figures["Played"], figures["Won"]) == ([], "2", "1")
        assert app.state["settings"]["felt"] == "blue"
        overview = app.send("practice_overview")["practice_overview"]
        assert (overview["rating"] > 800, overview["has_last"]) == (True, True)
        assert overview["due"] == ["Mistakes saved for a later day: 1."]
        assert [game["title"] for game in app.unfinished()] == ["Deal 5", "Deal 7"]
        assert undone(app, 3) == [("Deal 5", 1), ("Deal 5", 0), ("Deal 3", 3)]
        assert (app.practising, app.figures(Rules())["Played"]) == (False, "1")
        app.deal(9)
        assert app.state["game"]["helped"]


def with_journal(revision, **fields):
    """Format 4, where a tab had turned the stock and logged a result that the database lacks."""
    state, (key, result), *others = copy.deepcopy(FORMAT_4["state"]), *FORMAT_4["log"].items()
    game = state["game"] | {"cursor": 3, "moves": "draw draw draw", "shortcut": None}
    write = {"state": {"game": game}, "log": {key: result}, "amended": {}, "aside": []}
    journal = {"tab": "2", "revision": revision, "write": write, "played": True, "blind": False}
    app = App(log=dict(others))
    app.state = state | {"revision": "1:7"} | fields
    reply = app.send("open", records=app.state, old_journals=[journal, None, {"write": 1}])
    app.recount()
    return app, reply


def test_an_old_journal_that_follows_on_is_taken_as_it_is():
    app, reply = with_journal("2:1 1:7")
    assert (app.view["moves"], len(app.log), len(app.unfinished())) == (3, 2, 2)
    assert "choose" not in reply


def test_an_old_journal_that_went_another_way_is_merged():
    app, reply = with_journal("2:1 1:6")
    assert (app.view["moves"], len(app.log), reply["choose"]) == (40, 2, True)
    assert app.unfinished()[-1]["detail"].startswith("3 moves")


def test_an_old_journal_brings_back_no_result_that_a_reset_erased():
    key, result = next(iter(FORMAT_4["log"].items()))
    erased = {"version": 4, "results": [zlib.crc32(f"{key} {result['ended']}".encode())]}
    app, _ = with_journal("2:1 1:6", erased=erased)
    assert (key in app.log, "erased" in app.state) == (False, False)
