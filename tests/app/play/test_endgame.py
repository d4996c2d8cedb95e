"""Help and finishing, as the page's Python handles them."""

import random

import pytest

import canfield
from canfield import Rules
from canfield.advice.finishing import finishing_moves
from canfield.core.notation import write_moves
from tests.app.stand_in import App, at
from tests.support import NEAR_MISS, WIN, before_finishing, played


def test_an_answer_for_a_position_that_was_left_is_dropped():
    app = App()
    asked = app.send("hint")
    app.play("draw")
    assert app.answer(asked) == {}
    assert not app.state["game"]["helped"]
    assert app.ask("hint")["advice"]["arrows"]


@pytest.mark.parametrize(
    ("topic", "helped"),
    [("hint", "1"), ("verdict", "1"), ("chances", "1"), ("review", "1"), ("outlook", "0")],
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
    assert (app.view["mode"], app.view["won"]) == ("finishing", False)
    assert app.reopened().view["won"]
    assert app.reopened().figures()["Wins without help"] == "1"
    steps = 1
    while reply.get("tick_in"):
        reply, steps = app.send("tick"), steps + 1
    assert steps < len(finishing_moves(game.position))
    assert (app.view["won"], app.badges) == (True, ["First win"])
    app.send("undo")
    assert app.view["moves"] == len(game.moves)


def test_an_interrupted_finish_stays_where_it_stopped():
    app = at(before_finishing())
    app.ask("finish")
    app.send("tick")
    shown = app.view["places"]
    app.send("draw")
    assert app.send("tick") == {}
    assert app.view["places"] == app.reopened().view["places"] == shown
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "1")


def test_a_finish_can_go_on_from_wherever_it_was_stopped():
    app, stops = at(before_finishing()), 0
    app.ask("finish")
    while not app.view["won"]:
        app.send("stop")
        assert app.view["can_finish"]
        app.ask("finish")
        for _ in range(9):
            app.send("tick")
        stops += 1
    assert stops > 2


def test_can_i_still_win():
    assert at(canfield.deal(WIN.cards)).ask("verdict")["verdict"]["text"].startswith("Yes.")
    assert at(NEAR_MISS.game()).ask("verdict")["verdict"]["text"].startswith("No.")


def test_finish_game_takes_a_shorter_way_than_its_routine():
    game = before_finishing()
    app = at(game)
    app.ask("finish")
    assert app.state["game"]["cursor"] < len(game.moves) + len(finishing_moves(game.position))


def offered(app):
    return app.ask("outlook")["outlook"]["can_finish"]


def first_offer(number, rules=None, short=True):
    """The deal on the table, with a win played as far as Finish game."""
    game = canfield.deal(number, rules or Rules())
    app = at(game)
    for move in canfield.solve(game, short=short).moves:
        app.play([move])
        game.play(move)
        if len(game.position.reserve) < 3 and offered(app):
            return app, game
    raise AssertionError("never offered")


def test_finish_game_stays_for_exactly_as_long_as_the_game_can_be_won():
    beyond_routine = lost = 0
    for number in (49, 78, 14):
        app, game = first_offer(number, short=False)
        chooser = random.Random(number)
        for _ in range(60):
            moves = [each for each in game.legal_moves if each[-1] != "f"] or game.legal_moves
            if not moves:
                break
            move = chooser.choice(moves)
            app.play([move])
            game.play(move)
            winnable = canfield.solve(game).verdict == "winnable"
            assert offered(app) == app.reopened().view["can_finish"] == winnable
            beyond_routine += winnable and not finishing_moves(game.position)
            lost += not winnable
        while game.moves:
            game.undo()
            app.send("undo")
            assert not (app.view["can_finish"] and game.position.reserve)
    assert beyond_routine > 10
    assert lost


@pytest.mark.parametrize("number", [1, 2, 3])
def test_in_draw_1_it_comes_as_soon_as_nothing_is_hidden_and_leaving_then_wins(number):
    app, game = first_offer(number, Rules(draw=1))

    def hidden(position):
        return position.reserve[1:] or (position.current_pass == 1 and position.stock)

    assert not hidden(game.position) or finishing_moves(game.position)
    game.undo()
    assert hidden(game.position) or finishing_moves(
        game.position.play(app.state["game"]["moves"].split()[-1])
    )
    app = app.reopened()
    app.move_on()
    (result,) = app.log.values()
    assert played(result["cards"], result["moves"], Rules(draw=1)).won


def test_a_saved_finish_that_does_not_win_is_not_counted():
    app = at(played(3, "draw"))
    app.state["game"] |= {"offered_from": 0, "finish": "6C:f " * 51}
    app = app.reopened()
    app.deal(9)
    assert app.figures()["Won"] == "0"
