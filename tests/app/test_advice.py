"""Hints, finishing, deals and review, as the page's Python handles them."""

import json

import pytest

import canfield
from canfield import Rules
from canfield.advice.finishing import finishing_moves
from canfield.advice.review import Findings
from canfield.api.wasm import kernel
from canfield.app.advice_worker import AdviceWorker
from canfield.app.review_view import shown
from canfield.core.game import history_of
from canfield.core.notation import write_moves
from tests.app.page import App, worded
from tests.support import NEAR_MISS, NO_MOVE, WIN, before_finishing, played


def at(game):
    app = App()
    app.deal(game.cards, game.rules)
    app.play(game.moves)
    return app


def test_an_answer_for_a_position_that_was_left_is_dropped():
    app = App()
    asked = app.send("hint")
    app.play("draw")
    assert app.answer(asked) == {}
    assert not app.state["game"]["helped"]
    assert app.ask("hint")["advice"]["marks"]


@pytest.mark.parametrize(
    ("topic", "helped"), [("hint", "1"), ("verdict", "1"), ("review", "1"), ("outlook", "0")]
)
def test_statistics_tell_wins_with_help(topic, helped):
    app = at(played(WIN.cards, WIN.moves[:5]))
    app.ask(topic)
    app = app.reopened()
    app.send("undo")
    app.play(WIN.moves[4:])
    assert (app.figures()["Won"], app.figures()["Wins with help"]) == ("1", helped)


def test_finishing_is_offered_only_with_the_reserve_gone_and_always_wins():
    game, offers = canfield.deal(WIN.cards), 0
    for move in WIN.moves:
        if routine := finishing_moves(game.position):
            assert not game.position.reserve
            assert played(WIN.cards, game.moves + write_moves(routine)).won
            offers += 1
        game.play(move)
    assert offers > 10


def test_finishing_parks_a_waste_card_only_after_a_whole_pass():
    parked = 0
    for number in range(1, 30):
        game = canfield.deal(number)
        for move in canfield.solve(game, nodes=5000).moves:
            if not game.position.reserve:
                break
            game.play(move)
        for move in write_moves(finishing_moves(game.position)):
            if move[-1].isdigit():
                assert game.position.waste[-1] == move[:2]
                assert not any(legal[-1] == "f" for legal in game.legal_moves)
                parked += 1
            game.play(move)
    assert parked


def test_a_finish_is_counted_at_once_and_one_undo_takes_it_back():
    game = before_finishing()
    app = at(game)
    reply = app.ask("finish")
    assert (app.view["playback"], app.view["won"]) == ("finishing", False)
    assert app.reopened().view["won"]
    assert app.reopened().figures()["Wins without help"] == "1"
    steps = 1
    while "step_in" in reply:
        reply, steps = app.send("step"), steps + 1
    assert steps < len(finishing_moves(game.position))
    assert (app.view["won"], app.view["badges"]) == (True, ["First win", "Best score"])
    app.send("undo")
    assert app.view["moves"] == len(game.moves)


def test_an_interrupted_finish_stays_where_it_stopped():
    app = at(before_finishing())
    app.ask("finish")
    app.send("step")
    shown = app.view["places"]
    app.send("draw")
    assert app.send("step") == {}
    assert app.view["places"] == app.reopened().view["places"] == shown
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "1")


def test_a_finish_can_go_on_from_wherever_it_was_stopped():
    app, stops = at(before_finishing()), 0
    app.ask("finish")
    while not app.view["won"]:
        app.send("stop")
        assert app.send("outlook")["outlook"]["can_finish"]
        app.send("finish")
        stops += 1
    assert stops > 20


def deal_on_table(app):
    game = app.state["game"]
    return canfield.deal(game["cards"], Rules(**game["rules"]))


@pytest.mark.parametrize("rules", [Rules(), Rules(passes=3), Rules(draw=1, passes=2)], ids=str)
def test_a_winnable_deal_is_winnable_under_its_rules(rules):
    app = App()
    app.new_game("deal", "winnable", rules)
    assert deal_on_table(app).rules == rules
    assert canfield.solve(deal_on_table(app)).verdict == "winnable"
    assert app.state["settings"]["winnable"]


def test_where_wins_are_rare_the_search_gives_up_and_says_so():
    app = at(played(1, "draw"))
    rare = Rules(passes=1, whole_piles=True, build_on_base=False)
    assert "no winnable deal" in app.new_game("deal", "winnable", rare)["error"]
    assert app.view["moves"] == 1


@pytest.mark.parametrize(("draw", "number"), [(3, 203103093000), (1, 203103091000)])
def test_the_daily_deal_is_pinned_and_marked_once_won(draw, number):
    app = App()
    app.new_game("deal", "daily", Rules(draw=draw, passes=1))
    assert (app.view["title"], app.state["game"]["number"]) == ("Daily deal", number)
    assert app.view["rules"] == f"Draw {draw}"
    app.play(canfield.solve(deal_on_table(app)).moves)
    assert app.state["settings"]["dailies_won"] == [f"2031-03-09/{draw}"]


def test_can_i_still_win():
    assert at(canfield.deal(WIN.cards)).ask("verdict")["verdict"]["text"].startswith("Yes.")
    assert at(NEAR_MISS.game()).ask("verdict")["verdict"]["text"].startswith("No.")


def test_review_shows_the_losing_move_and_a_short_win_that_starts_with_the_better_line():
    game = NEAR_MISS.game()
    review, app = canfield.review(game), at(game)
    question = app.send("review")["question"]
    answer = json.loads(AdviceWorker(kernel()).send(json.dumps(question)))
    before = played(game.cards, game.moves[: review.lost_at - 1])
    assert f"at move {review.lost_at}." in worded(answer["advice"])["text"]
    assert tuple(answer["moves"][: len(review.better)]) == review.better
    assert len(answer["moves"]) < len(canfield.solve(before).moves)
    assert played(game.cards, before.moves + answer["moves"]).won


def test_review_and_can_i_still_win_agree_on_a_hard_deal():
    app = at(played(6, "draw", Rules(whole_piles=True)))
    assert app.ask("verdict")["verdict"]["text"].startswith("No.")
    assert "cannot be won" in app.ask("review")["advice"]["text"]


def test_finish_game_takes_a_shorter_way_than_its_routine():
    game = before_finishing()
    app = at(game)
    app.ask("finish")
    assert app.state["game"]["cursor"] < len(game.moves) + len(finishing_moves(game.position))


def test_review_blames_no_move_without_proof():
    def said(game, nodes=100_000):
        return worded(shown(Findings(kernel(), history_of(game), nodes)))["text"]

    assert "cannot be won" in said(played(NO_MOVE.cards, "draw"))
    assert "can still be won" in said(played(WIN.cards, WIN.moves[:9]))
    assert "undecided" in said(NEAR_MISS.game(), nodes=3)


def test_reviewing_and_watching_leave_the_game_alone():
    app = at(NEAR_MISS.game())
    before = app.view
    marks = app.ask("review")["advice"]["marks"]
    assert [mark["kind"] for mark in marks] == ["keeps", "loses"]
    reply = app.send("watch")
    while "step_in" in reply:
        app.send("draw")
        reply = app.send("step")
    assert app.view["score"] == 208
    app.send("stop")
    assert app.view == before
    assert app.log == {}


def test_playing_on_from_a_logged_game_asks_first_and_is_practice():
    app = at(NEAR_MISS.game())
    app.deal(1)
    app.play("draw")
    ((key, record),) = app.log.items()
    app.ask("review", entry=[key, record])
    there = app.view["moves"]
    assert "offer" in app.send("play_on")
    app.send("play_on", confirmed=True)
    assert (app.view["moves"], app.practising) == (there, True)
    app.play(canfield.solve(played(record["cards"], record["moves"].split()[:there])).moves)
    assert (app.figures()["Played"], app.figures()["Won"]) == ("2", "0")


def test_a_won_game_has_no_review():
    assert "no losing move" in at(played(WIN.cards, WIN.moves)).send("review")["error"]
