"""The page's Review: its report, its moments, and stepping through the game."""

import json
import re
from itertools import pairwise

import pytest

import canfield
from canfield import Rules
from tests.app.stand_in import App, at, question
from tests.support import FINISH_AT_RISK, NEAR_MISS, NO_MOVE, WIN, careless, played, shown


def reviewed(game):
    app = at(game)
    app.ask("review")
    return app


@pytest.fixture(scope="module")
def three_moments():
    return reviewed(careless(24))


@pytest.mark.parametrize("next_to_answer", [0, -1], ids=["in turn", "the second worker first"])
def test_both_workers_judge_choices_and_the_review_is_the_same(three_moments, next_to_answer):
    app = at(careless(24))
    waiting, answered = app.send("review")["questions"], []
    while waiting:
        waiting.sort(key=lambda it: (it["is_slow"] and next_to_answer == -1, it["id"]))
        answered.append(waiting.pop(next_to_answer))
        waiting += app.hear(answered[-1], app.think(answered[-1])).get("questions", [])
    choices = [it for it in answered if it["topic"].endswith("choice")]
    chart = app.send("show_report")["timeline"]["chart"]
    early = [it["given"][0] for it in choices if not it["is_slow"]]
    late = [it["given"][0] for it in choices if it["is_slow"]]
    assert (early[0], late[0]) == (0, len(careless(24).moves))
    assert early + late[::-1] == sorted({*early, *late})
    assert len(choices) == chart["stops"]
    assert [it["topic"] for it in answered].count("findings") == 1
    assert chart["chances"] == three_moments.send("show_report")["timeline"]["chart"]["chances"]
    assert app.rows == three_moments.rows


def test_the_report_opens_at_once_and_fills_in_without_moving_anything():
    app = at(careless(24))
    waiting, pages = app.send("review")["questions"], []
    assert app.said.startswith("You got 11 of 52 cards up.")
    while waiting:
        asked = waiting.pop(0)
        reply = app.hear(asked, app.think(asked))
        waiting += reply.get("questions", [])
        assert "view" not in reply
        pages.append(([it["tone"] for it in app.panel["sections"][:3]], app.rows))
    for (tones, rows), (later_tones, later_rows) in pairwise(pages):
        assert (tones, rows) == (later_tones, later_rows[: len(rows)])
    assert "This deal could be won. Where your chance went Mistakes: 19% Bad luck: 81%" in app.said
    assert not app.panel["is_busy"]


def test_what_cost_no_chance_is_listed_apart_with_no_figure(three_moments):
    three_moments.send("show_report")
    lists = [it["rows"] for it in three_moments.panel["sections"] if "rows" in it]
    assert [["figure" in row for row in rows] for rows in lists] == [[True, True], [False]]
    assert lists[1][0]["note"].count("no win was left by then") == 1


def test_each_moment_is_a_tap_away_and_is_the_librarys(three_moments):
    app, moments = three_moments, canfield.review(careless(24)).moments
    app.send("show_report")
    titles = [row["text"] for row in app.rows]
    assert titles == ["Move 17 lost, by bad luck", "Move 9: a mistake", "Move 32: a mistake"]
    for row, moment in enumerate([moments[1], moments[0], moments[2]]):
        app.send("show_report")
        arrows = app.send("choose", row=row)["advice"]["arrows"]
        assert (app.view["moves"], app.said.startswith(moment.text)) == (moment.at - 1, True)
        # The first was only bad luck, so it gets no cross.
        assert [arrow["kind"] for arrow in arrows] == ["loses" if row else "made", "keeps"]
        tones = [it["tone"] for it in app.panel["sections"][:2]]
        assert tones == ["wrong" if row else "plain", "right"]
        assert app.panel["actions"] == ["watch", "try_it"]


@pytest.mark.parametrize("deal", [21, 24, 114, pytest.param(201, marks=pytest.mark.long)])
def test_every_card_that_a_moment_names_is_on_show(deal):
    app = reviewed(careless(deal))
    for row in range(len(app.rows)):
        app.send("show_report")
        app.send("choose", row=row)
        strip, places = app.view["strip"], app.view["places"].values()
        cards = [chip["card"] for turn in strip["waste"] + strip["stock"] for chip in turn]
        cards += [card for place in places for card in place["faces"]]
        told, _, listed = app.said.partition("Next in the reserve")
        listed += " ".join(re.findall(r"face-down \S+", told))
        named = set(re.findall(r"\w+[♣♦♥♠]", told))
        assert named <= {*map(shown, cards), *re.findall(r"\w+[♣♦♥♠]", listed)}


def test_a_better_line_is_watched_in_its_own_panel_and_leaves_the_game_alone(three_moments):
    app, stored = three_moments, json.dumps(three_moments.state)
    app.send("show_report")
    there, title = app.send("choose", row=2)["view"], app.panel["title"]
    playing = app.send("watch")
    while playing["tick_in"]:
        assert [row["is_current"] for row in app.rows].count(True) == 1
        playing = app.send("tick")
    reserves = [len(view["places"]["reserve"]["slots"]) for view in (there, app.view)]
    assert (reserves[0] - reserves[1], app.panel["title"]) == (1, title)
    assert app.send("choose", row=1)["advice"]["arrows"][0]["card"] == "3H"
    assert (app.send("stop")["view"], json.dumps(app.state)) == (there, stored)


def test_a_whole_win_can_be_watched_from_the_losing_move(three_moments):
    app = three_moments
    app.open_moment("lost")
    app.ask("watch_win")
    assert app.send("seek", stop=999)["view"]["score"] == 208
    app.send("stop")


def test_playing_pauses_at_each_moment_and_next_moment_goes_round(three_moments):
    app = three_moments
    app.send("seek", stop=0)
    playing = app.send("play_or_pause")
    while playing["tick_in"]:
        playing = app.send("tick")
    assert app.panel["title"] == "Move 9: a mistake"
    assert [app.send("next_moment")["view"]["moves"] for _ in range(3)] == [16, 31, 8]


def test_it_steps_by_card_move_and_each_chance_is_the_librarys():
    app, moves = reviewed(NEAR_MISS.game()), NEAR_MISS.moves
    chances, places = app.send("show_moves")["timeline"]["chart"]["chances"], []
    for row in range(len(chances)):
        app.send("choose", row=row)
        places.append(app.send("show_moves")["view"]["moves"])
        assert app.rows[row]["is_current"]
    between = [moves[start:end] for start, end in pairwise(places)]
    assert max(len(each) - each.count("draw") for each in between) == 1
    assert places[-1] == len(moves)
    for place, chance in list(zip(places, chances, strict=True))[::4]:
        game = played(NEAR_MISS.cards, moves[:place])
        is_open = canfield.solve(game).verdict == "winnable"
        assert chance == (round(100 * canfield.chances(game).chance) if is_open else 0)


def test_a_chance_that_stays_high_after_the_losing_move_is_called_a_look(three_moments):
    chart = three_moments.open_moment("lost")["timeline"]["chart"]
    assert "chance of winning" in chart["label"]
    assert "lost, but it looked" in three_moments.send("forward")["timeline"]["chart"]["label"]


def test_it_stays_where_the_player_has_put_it():
    app = at(careless(24))
    opened = app.send("review")
    places = app.send("seek", stop=3)["view"]["moves"]
    app.answer(opened)
    assert (app.view["moves"], app.panel["title"]) == (places, "All moves")


def test_exploring_shows_the_chance_after_each_move_and_changes_no_record(three_moments):
    app, game = three_moments, played(24, careless(24).moves[:8])
    app.open_moment("mistake")
    there, stored = app.view, json.dumps([app.state, app.log])
    for move, verdict in (("2S:f", "It can still be won"), ("AH:f", "It can still be won")):
        app.ask("move", move=move)
        game.play([move])
        percent = round(10 * canfield.chances(game).chance) * 10
        assert (app.view["mode"], app.said.startswith(verdict)) == ("explore", True)
        assert app.rows[-1]["figure"] in (f"about {percent}%", "over 95%")
    app.send("undo")
    app.ask("draw")
    app.ask("draw")
    assert [row["text"] for row in app.rows] == ["Send the 2♠ up.", "Turn the stock."]
    assert app.send("hint")["advice"]["armed"]
    app.ask("hint")
    assert app.view["moves"] > 11
    assert (app.send("stop")["view"], json.dumps([app.state, app.log])) == (there, stored)


def test_a_hint_that_is_asked_for_while_explore_thinks_comes_with_the_answer(three_moments):
    app = three_moments
    app.open_moment("mistake")
    thinking = app.send("explore")
    assert "advice" not in app.send("hint")
    assert app.answer(thinking)["advice"]["armed"]
    app.send("draw")
    app.send("hint")
    app.send("draw")
    assert "advice" not in app.answer(app.send("draw"))
    app.send("stop")


def test_the_report_of_a_win_does_not_say_where_the_chance_went():
    assert "Where your chance went" not in reviewed(WIN.game()).said


def test_a_better_line_can_be_explored_but_a_hints_plan_cannot(three_moments):
    three_moments.open_moment("lost")
    three_moments.send("choose", row=1)
    assert three_moments.ask("explore")
    assert three_moments.view["mode"] == "explore"
    assert three_moments.send("stop")["view"]["mode"] == "review"
    app = at(played(3, "6C:f QC:3" + " draw" * 13))
    app.ask("hint")
    app.send("show_plan")
    assert (app.send("explore"), app.send("draw"), app.view["targets"]) == ({}, {}, {})


def test_what_review_found_under_one_set_of_rules_is_not_used_for_another():
    app = App()
    assert app.think(question("report", played(4, "draw")))["dealt"] == "unwinnable"
    assert app.think(question("report", played(4, "draw", Rules(draw=1))))["dealt"] == "winnable"


def test_the_loss_of_finish_game_is_explained_with_no_word_of_hidden_cards():
    app = at(played(FINISH_AT_RISK.cards, FINISH_AT_RISK.moves, Rules(whole_piles=True)))
    assert app.ask("outlook")["outlook"]["can_finish"]
    app.play("6S:3")
    assert app.ask("outlook")["outlook"]["text"].startswith("Finish game has gone")
    app.ask("review")
    app.open_moment("lost")
    assert ("This line keeps the win." in app.said, "hidden" in app.said) == (True, False)
    app.send("stop")
    assert app.ask("verdict")["verdict"]["text"] == "No. There is no way to win from here."


def test_a_win_is_set_against_the_solvers():
    app, par = reviewed(WIN.game()), canfield.solve(canfield.deal(WIN.cards), short=True).moves
    told = f"You won, at move {len(WIN.moves)}. The solver’s short win takes {len(par)}."
    assert app.said.startswith(told)
    assert app.send("stop")["view"]["won"]
    assert app.figures()["Wins without help"] == "1"


@pytest.mark.long
def test_review_and_can_i_still_win_agree_on_a_hard_deal():
    app = at(played(6, "draw", Rules(whole_piles=True)))
    assert app.ask("verdict")["verdict"]["text"].startswith("No.")
    app.ask("review")
    assert "cannot be won" in app.said


def test_no_move_is_blamed_without_proof():
    assert "can never leave it" in reviewed(played(NO_MOVE.cards, "draw")).said
    assert reviewed(played(WIN.cards, WIN.moves[:9])).rows[0]["text"] == "A win is still there"


def test_a_review_goes_on_working_under_a_puzzle_and_is_whole_when_that_closes():
    app = at(NEAR_MISS.game())
    questions = app.send("review")["questions"]
    opened = app.ask("practise")
    assert (app.view["mode"], "dropped" in opened) == ("puzzle", False)
    assert "panel" not in app.answer({"questions": questions})
    assert app.send("stop")["panel"]["is_busy"] is False


def test_closing_a_review_drops_all_of_its_questions():
    app = at(NEAR_MISS.game())
    asked = [each["id"] for each in app.send("review")["questions"]]
    assert sorted(app.send("stop")["dropped"]) == asked
