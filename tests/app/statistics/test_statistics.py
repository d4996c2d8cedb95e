import json
import zlib

import pytest

from canfield import Rules
from tests.app.stand_in import App
from tests.support import BASE_HELD_BACK, WIN


@pytest.fixture
def app():
    return App()


def win(app, known=WIN, spent=1000):
    app.deal(known.cards)
    app.play(known.moves, spent)


def lose(app, number):
    app.give_up(number)


def test_a_game_with_a_move_counts_once_and_not_until_it_ends(app):
    app.deal(1)
    assert not app.send("statistics", logged=0)["statistics"]["pending"]
    for intent in ("draw", "undo", "draw", "restart", "draw", "undo"):
        app.send(intent)
        assert app.send("statistics", logged=0)["statistics"]["pending"]
        assert app.figures() == App().figures()
    app.deal(2)
    app.deal(3)
    assert app.figures()["Played"] == "1"


def test_every_figure(app):
    lose(app, 1)
    win(app)
    win(app, BASE_HELD_BACK, spent=10)
    assert app.badges == ["Best time", "Longest streak: 2"]
    lose(app, 2)
    assert app.figures()["Current streak"] == "2"
    app.deal(3)
    assert list(app.figures())[:4] == ["Played", "Won", "Win rate", "Current streak"]
    assert app.figures() == {
        "Played": "4",
        "Won": "2",
        "Win rate": "50%",
        "Wins without help": "2",
        "Wins with help": "0",
        "Wins without Undo": "2",
        "Winnable deals won": "–",
        "Daily deals won": "0",
        "Average cards up": "26.5",
        "Current streak": "0",
        "Longest streak": "2",
        "Best score": "208",
        "Best time": f"0:0{(len(BASE_HELD_BACK.moves) - 1) // 100}",
        "Fewest moves": str(len(WIN.moves)),
    }


def test_an_abandoned_game_can_set_the_best_score(app):
    app.deal(WIN.cards)
    app.play(WIN.moves[:120])
    score = app.view["score"]
    app.deal(1)
    assert app.figures()["Best score"] == str(score).replace("-", "−")


def test_winning_a_game_again_changes_nothing(app):
    win(app)
    before = app.figures()
    app.send("undo")
    assert app.practising
    app.send("redo")
    app.send("restart")
    app.play(WIN.moves)
    app.deal(1)
    win(app)
    assert app.figures() == before


def test_going_back_to_a_lost_game_is_practice(app):
    lose(app, WIN.cards)
    lose(app, 1)
    win(app)
    assert (app.figures()["Played"], app.figures()["Won"]) == ("2", "0")


def test_each_rule_set_has_its_own_figures(app):
    win(app)
    app.deal(WIN.cards, Rules(draw=1))
    app.play("draw")
    app.deal(1)
    assert app.figures(Rules())["Win rate"] == "100%"
    assert app.figures(Rules(draw=1))["Win rate"] == "0%"


def test_the_tally_is_derived_from_the_log(app):
    win(app)
    for number in range(1, 300):
        app.deal(number)
        app.play("draw")
    kept = app.send("statistics", logged=None)["statistics"]
    assert f"to −{47 * 298 - 208:,}." in kept["curve_text"]
    app.state["tally"]["text"] += " "
    again = app.reopened()
    assert again.opened["recount"]
    again.recount()
    assert again.send("statistics", logged=None)["statistics"] == kept


@pytest.mark.parametrize("damage", ["text", {"version": 1}, {"cards_up": 52}, {"moves": "9Z:f"}])
def test_one_damaged_result_is_set_aside_and_the_rest_stand(app, damage):
    for number in (1, 2, 3):
        lose(app, number)
    key = next(iter(app.log))
    bad = {**app.log[key], **damage} if damage not in ("text", {"version": 1}) else damage
    app.log[key] = bad
    app.recount()
    assert app.aside == [bad]
    assert app.figures()["Played"] == "1"


def test_a_replay_is_practice_even_if_the_page_closed_before_it_was_recognised():
    app = App()
    for number in (1, 2):
        lose(app, number)
    log, app.log = app.log, {}
    app.deal(1)
    assert App(app.state, log).practising


@pytest.mark.parametrize(
    "damage",
    [
        {"cards_up": 99},
        {"cards_up": 0},
        {"cards_up": 52},
        {"cards_up": 99, "moves": " ".join(["7H:f"] * 98)},
        {"cards": "7H"},
        {"number": 0},
        {"ended": 2**53 - 1},
    ],
    ids=lambda damage: str(damage)[:30],
)
def test_a_result_that_passes_its_checksum_is_still_checked(app, damage):
    lose(app, 1)
    lose(app, 2)
    bad = {**app.log.popitem()[1], **damage}
    key = bad["cards"].replace(" ", "")
    bad["check"] = zlib.crc32(f"{key} {bad['cards_up']} {bad['moves']}".encode())
    assert "Game 1 of its log" in app.recount({**app.export(), "log": [bad]})["error"]
    app.log[key] = bad
    app.recount()
    assert (app.aside, app.figures()["Played"]) == ([bad], "0")


@pytest.mark.parametrize(
    "damage",
    [
        {"spread": [1]},
        {"curve": []},
        {"stride": 0},
        {"played": 9},
        {"best_time": None},
        {"rules": 1},
    ],
    ids=str,
)
def test_totals_that_pass_their_checksum_but_make_no_sense_are_counted_afresh(app, damage):
    win(app)
    for number in range(1, 11):
        lose(app, number)
    before, totals = app.figures(), json.loads(app.state["tally"]["text"])
    totals["sets"][""].update(damage)
    text = json.dumps(totals)
    app.state["tally"].update(text=text, check=zlib.crc32(text.encode()))
    again = app.reopened()
    assert again.send("statistics", logged=len(app.log))["statistics"]["recount"]
    again.recount()
    assert again.figures() == before


def test_the_balance_is_told_from_its_start_to_its_end(app):
    for number in (1, 2, 3):
        lose(app, number)
    text = app.send("statistics", logged=None)["statistics"]["curve_text"]
    assert text.startswith("From 0 to −94.")


def test_a_game_is_among_the_recent_ones_as_soon_as_it_is_left(app):
    lose(app, 1)
    lose(app, 2)
    app.deal(3)
    rows = app.send("recent", entries=list(app.log.items()))["recent"]
    assert [row["title"] for row in rows] == ["Deal 1", "Deal 2"]
