"""The page's Review: its timeline, its marks, and what can be done at each."""

import re
from itertools import pairwise

import pytest

import canfield
from canfield import Rules
from tests.app.stand_in import App, at, question
from tests.support import FINISH_AT_RISK, HINTED_LOSS, NEAR_MISS, NO_MOVE, WIN, played, shown

BLUNDER = "draw " * 5 + "4C:f" + " draw" * 8


def marks_of(app, timeline):
    """For each idea: its mark's kind, its place in the game, and its advice."""
    return [
        (kind, app.view["moves"], idea)
        for stop, kind in timeline["moments"]
        for idea in app.ideas_at(stop)
    ]


@pytest.fixture(scope="module")
def near_miss():
    app = at(NEAR_MISS.game())
    return app, app.view, app.ask("review")


def test_it_opens_at_once_and_then_goes_to_the_librarys_losing_move():
    game = played(42, BLUNDER)
    app, review = at(game), canfield.review(game)
    opened = app.send("review")
    assert (opened["view"]["moves"], set(opened["timeline"]["chances"])) == (14, {None})
    advice = app.answer(opened)["advice"]
    assert (app.view["moves"], advice["moment"]) == (review.lost_at - 1, "lost")
    ideas = [advice] + [app.send("forward")["advice"] for _ in range(4)]
    assert ideas.pop(2)["text"] == "The habit for this: “Look through the stock first”."
    assert advice["text"] == "You sent the 4♣ up. Move 6 lost the game."
    assert ideas[1]["text"].startswith(f"{review.reason} That was a mistake")
    pointed = [[(mark["kind"], mark["card"]) for mark in idea["arrows"]] for idea in ideas]
    assert pointed[:2] + pointed[3:] == [[("loses", "4C")]] * 2 + [
        [("keeps", review.better[0][:2])]
    ]
    assert [kind for kind, _ in pointed[2]] == ["keeps"]
    assert [idea["actions"][-1] for idea in ideas] == ["cost", "more", "more", "more"]
    assert (app.send("back")["advice"], app.view["moves"]) == (ideas[2], review.lost_at - 1)
    assert app.ideas_at(app.send("next_mark")["timeline"]["stop"])[-1]["actions"][-1] == "win"


def told_at_the_opening(app):
    return [idea["text"] for idea in app.ideas_at(app.ask("review")["timeline"]["stop"])]


def test_it_tells_what_could_be_seen_from_what_the_hidden_cards_allow():
    app = at(played(42, "5S:f " + BLUNDER))
    *_, seen, unseen = told_at_the_opening(app)
    assert seen == "On the cards seen, it was better to turn the stock."
    assert unseen.startswith("Knowing the hidden cards")


def test_a_chance_that_stays_high_after_the_losing_move_is_called_a_look():
    app = at(played(7, "draw×4 JD:f draw 3H:4 draw×5 JC:f draw"))
    timeline = app.ask("review")["timeline"]
    assert "chance of winning" in timeline["label"]
    assert "lost, but it looked" in app.send("seek", stop=timeline["stop"] + 1)["timeline"]["label"]


def test_it_stays_where_the_player_has_put_it():
    app = at(played(42, BLUNDER))
    opened = app.send("review")
    app.send("back")
    app.send("forward")
    assert not app.answer(opened)["timeline"]["busy"]
    assert app.view["moves"] == 14


def test_it_steps_by_card_move_and_each_chance_is_the_librarys(near_miss):
    app, _, reply = near_miss
    moves, chances = NEAR_MISS.moves, reply["timeline"]["chances"]
    places = [app.send("seek", stop=stop)["view"]["moves"] for stop in range(len(chances))]
    between = [moves[start:end] for start, end in pairwise(places)]
    assert max(len(each) - each.count("draw") for each in between) == 1
    assert places[-1] == len(moves)
    for place, chance in list(zip(places, chances, strict=True))[::4]:
        assert chance == round(
            100 * canfield.chances(played(NEAR_MISS.cards, moves[:place])).chance
        )


def test_bad_luck_names_the_card_that_came_to_light(near_miss):
    app, _, reply = near_miss
    unlucky = [each for each in marks_of(app, reply["timeline"]) if each[0] == "luck"]
    assert unlucky
    for _, place, advice in unlucky:
        now, before = (played(NEAR_MISS.cards, NEAR_MISS.moves[:n]) for n in (place, place - 1))
        assert now.position.reserve != before.position.reserve
        assert f"the {shown(now.position.reserve[-1])} came up" in advice["text"]


def test_playing_pauses_at_a_mark_and_watching_the_win_leaves_the_game_alone(near_miss):
    app, before, reply = near_miss
    app.send("seek", stop=0)
    playing = app.send("play_or_pause")
    while playing["tick_in"]:
        playing = app.send("tick")
    assert playing["timeline"]["stop"] == reply["timeline"]["moments"][0][0]
    while playing["advice"]["moment"] != "lost":
        playing = app.send("next_mark")
    there = app.view
    app.send("watch")
    app.send("tick")
    assert app.send("draw")["tick_in"] == 0
    assert app.send("tick") == {}
    playing = app.send("draw")
    while playing["tick_in"]:
        playing = app.send("tick")
    assert app.view["score"] == 208
    assert app.view["moves"] - there["moves"] < 170
    assert app.send("stop")["view"] == there
    assert app.reopened().view == before
    assert app.log == {}


def test_the_hints_own_game_has_no_mistake():
    app = at(canfield.autoplay(canfield.deal(HINTED_LOSS.cards)))
    marks = marks_of(app, app.ask("review")["timeline"])
    assert "lost" in [kind for kind, _, _ in marks]
    assert [advice["text"] for _, _, advice in marks if "mistake" in advice["text"]] == []


def test_trying_again_keeps_the_advice_up_until_its_line_is_played():
    game = played(42, BLUNDER)
    app, review = at(game), canfield.review(game)
    app.ask("review")
    assert review.reason in app.send("play_on")["advice"]["text"]
    astray = app.send("move", move="4C:f")["advice"]
    assert (astray["arrows"], "Undo" in astray["text"]) == ([], True)
    reply = app.send("undo")
    for move in review.better:
        assert review.reason in reply["advice"]["text"]
        reply = app.send("draw") if move == "draw" else app.send("tap", card=move[:2])
    assert "advice" not in reply
    assert app.state["game"]["moves"].split() == game.moves[:5] + list(review.better)


def tried_again():
    app = at(played(42, BLUNDER))
    app.ask("review")
    return app, app.send("play_on")["advice"]


def test_reviews_advice_stands_through_a_reload_and_a_hint_makes_its_move():
    app, advice = tried_again()
    app = app.reopened()
    assert app.opened["advice"] == advice
    assert app.send("hint")["advice"] == {**advice, "armed": True}
    app.send("hint")
    better = canfield.review(played(42, BLUNDER)).better
    assert app.state["game"]["moves"].split()[5:] == list(better[: app.view["moves"] - 5]) != []


def test_reviews_advice_stays_closed_and_damage_to_it_costs_the_game_nothing():
    app, _ = tried_again()
    game = app.state["game"]
    for damage in ({"line": "KS:f"}, {"at": 99}, {"chances": ["x"]}, {"enough": None}):
        damaged = App({**app.state, "game": {**game, "retry": {**game["retry"], **damage}}})
        assert (damaged.view, damaged.aside, "advice" in damaged.opened) == (app.view, [], False)
    app.send("dismiss")
    assert "advice" not in app.reopened().opened


@pytest.mark.parametrize("back", ["undo", "restart"])
def test_redo_is_the_way_back_to_the_better_line_from_before_it(back):
    app, advice = tried_again()
    reply = app.send(back)
    while app.view["moves"] < 5:
        assert reply["advice"]["text"].endswith("Redo to get back to the better line.")
        reply = app.send("redo")
    assert reply["advice"] == advice


def test_what_review_found_under_one_set_of_rules_is_not_used_for_another():
    app = App()
    app.think(question("turning_point", played(4, "draw")))
    assert app.think(question("report", played(4, "draw", Rules(draw=1))))[0]["win"]


def test_the_loss_of_finish_game_is_explained_with_no_word_of_hidden_cards():
    app = at(played(FINISH_AT_RISK.cards, FINISH_AT_RISK.moves, Rules(whole_piles=True)))
    assert app.ask("outlook")["outlook"]["can_finish"]
    app.play("6S:3")
    assert app.ask("outlook")["outlook"]["text"].startswith("Finish game has gone")
    told = " ".join(told_at_the_opening(app))
    assert ("To win, " in told, "hidden" in told) == (True, False)
    app.send("stop")
    assert app.ask("verdict")["verdict"]["text"] == "No. There is no way to win from here."


def test_trying_a_logged_game_again_asks_first_and_is_practice():
    app = at(played(42, BLUNDER))
    app.give_up()
    ((key, record),) = app.log.items()
    app.ask("review", entry=[key, record])
    assert "proposal" in app.send("play_on")
    assert app.send("next_mark")["timeline"]["stops"] > 1
    assert app.send("play_on", confirmed=True)["advice"]["arrows"]
    assert (app.view["moves"], app.practising) == (5, True)
    app.play(canfield.solve(played(42, "draw " * 5)).moves)
    assert (app.figures()["Played"], app.figures()["Won"]) == ("2", "0")


def test_a_win_has_its_closest_call_and_its_par():
    app = at(WIN.game())
    reply = app.ask("review")
    timeline, par = (
        reply["timeline"],
        len(canfield.solve(canfield.deal(WIN.cards), short=True).moves),
    )
    assert timeline["chances"][timeline["stop"]] == min(timeline["chances"]) < 90
    *_, closest, against = (idea["text"] for idea in app.ideas_at(timeline["stop"]))
    assert re.match(r"The closest call: .*%\. You (turned|put|sent)", closest)
    assert against == f"You won in {len(WIN.moves)} moves. Par is {par}."
    assert app.send("stop")["view"]["won"]
    assert app.figures()["Wins without help"] == "1"


def test_review_and_can_i_still_win_agree_on_a_hard_deal():
    app = at(played(6, "draw", Rules(whole_piles=True)))
    assert app.ask("verdict")["verdict"]["text"].startswith("No.")
    assert "cannot be won" in app.ask("review")["advice"]["text"]


def test_no_move_is_blamed_without_proof():
    assert "cannot be won" in at(played(NO_MOVE.cards, "draw")).ask("review")["advice"]["text"]
    assert (
        "can still be won" in at(played(WIN.cards, WIN.moves[:9])).ask("review")["advice"]["text"]
    )


def test_chances_says_why_it_differs_from_the_hint_of_a_second_try():
    app = at(NEAR_MISS.game())
    app.ask("review")
    app.send("play_on")
    odds = app.ask("chances")["odds"]
    assert "better moves from Review" in odds["note"]
    assert [order for order, _ in odds["options"] if "(the hint)" in order] == []


def test_redo_leads_to_the_better_line_after_a_restart_that_was_taken_back():
    app, advice = tried_again()
    for button in ("undo", "restart", "undo"):
        app.send(button)
    assert app.send("redo")["advice"] == advice


def test_a_review_goes_on_working_under_a_puzzle_and_is_whole_when_that_closes():
    app = at(NEAR_MISS.game())
    questions = app.send("review")["questions"]
    opened = app.ask("practise")
    assert (app.view["mode"], "dropped" in opened) == ("puzzle", False)
    assert "timeline" not in app.answer({"questions": questions})
    assert app.send("stop")["timeline"]["busy"] is False


def test_closing_a_review_drops_all_of_its_questions():
    app = at(NEAR_MISS.game())
    asked = [each["id"] for each in app.send("review")["questions"]]
    assert sorted(app.send("stop")["dropped"]) == asked
