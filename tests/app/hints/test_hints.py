"""Following a hint, its plan, Chances and careful taps."""

import json

import pytest

import canfield
from canfield import Rules
from canfield.advice.chances.percentages import in_round_figures
from canfield.advice.hints.coach import Coach
from canfield.api.wasm import kernel
from canfield.core.game import history_of
from canfield.core.notation import write_moves
from tests.app.stand_in import at, worded
from tests.support import careless, look_alike, played, stacked

TURNS_AWAY = "6C:f QC:3" + " draw" * 13


def line_of(app):
    return app.state["game"]["moves"].split()[: app.view["moves"]]


def test_a_tap_on_the_hinted_card_always_makes_the_hinted_move():
    expected, differed = canfield.autoplay(canfield.deal(5005)).moves, 0
    app = at(canfield.deal(5005))
    for move in expected:
        if move == "draw":
            app.send("draw")
            continue
        unhinted = app.reopened()
        unhinted.send("tap", card=move[:2])
        differed += line_of(unhinted)[-1] != move
        app.ask("hint")
        app.send("tap", card=move[:2])
        assert line_of(app)[-1] == move
    assert differed


@pytest.mark.parametrize("draw", [3, 1])
def test_hint_alone_wins_the_game_that_autoplay_does(draw):
    game = canfield.deal(3, Rules(draw=draw))
    app, presses = at(game), 0
    while not app.view["won"]:
        app.follow_hint()
        presses += 2
    moves = canfield.autoplay(game).moves
    assert line_of(app) == moves
    assert presses <= 2 * (len(moves) - moves.count("draw") + 34 // draw + 1)


def test_a_move_and_its_turns_are_one_step_for_undo_and_redo_even_after_a_reload():
    app = at(played(3, TURNS_AWAY))
    (arrow,) = app.ask("hint")["advice"]["arrows"]
    assert (arrow["turns"] > 1, app.view["moves"]) == (True, 15)
    app.send("hint")
    end = app.view["moves"]
    assert end == 15 + arrow["turns"] + 1
    app = app.reopened()
    assert [app.send(each)["view"]["moves"] for each in ("undo", "redo", "undo")] == [15, end, 15]
    app.play(["draw"] * (end - 15))
    assert app.send("undo")["view"]["moves"] == end - 1


def test_a_hint_counts_down_the_turns_and_a_press_between_answers_makes_the_rest():
    app = at(played(3, TURNS_AWAY))
    (first,) = app.ask("hint")["advice"]["arrows"]
    advice = app.send("draw")["advice"]
    assert advice["arrows"] == [{**first, "turns": first["turns"] - 1}]
    assert f"{first['turns'] - 1} times" in advice["text"]
    app.send("hint")
    assert line_of(app)[15:-1] == ["draw"] * first["turns"]


@pytest.mark.parametrize("between", ["undo", "dismiss", "restart"])
def test_a_hint_that_is_no_longer_up_is_not_made(between):
    app = at(played(3, TURNS_AWAY))
    app.ask("hint")
    app.send(between)
    moves = app.view["moves"]
    assert "questions" in app.send("hint")
    assert app.send("hint") == {}
    assert app.view["moves"] == moves


def test_a_double_tap_on_hint_leaves_the_hint_to_be_read():
    app = at(played(3, TURNS_AWAY))
    app.ask("hint")
    shown_at = next(json.loads(text)["now"] for text, reply in app.sent if "advice" in reply)
    app.now = shown_at - 800  # An intent comes a second after that.
    assert (app.send("hint"), app.view["moves"]) == ({}, 15)
    app.send("hint")
    assert app.view["moves"] > 15


def plan_shown(game):
    app = at(game)
    assert "show_plan" in app.ask("hint")["advice"]["actions"]
    app.send("show_plan")
    steps = [app.send("seek", stop=stop) for stop in range(12)]
    return app, [(each["advice"], [each["view"]["places"], each["panel"]]) for each in steps]


def test_the_plan_is_shown_move_by_move_with_no_hidden_card_and_leaves_the_hint_up():
    game = played(3, TURNS_AWAY)
    app, steps = plan_shown(game)
    cards = [move[:2] for move in canfield.hint(game).plan if move != "draw"]
    assert [advice["arrows"][0]["card"] for advice, _ in steps[: len(cards)]] == cards
    assert json.dumps(plan_shown(look_alike(game, 1))[1]) == json.dumps(steps)
    assert app.send("stop")["advice"]["armed"]
    assert line_of(app) == game.moves


def test_a_proved_win_can_be_played_out_as_help_before_finish_game_is_offered():
    app = at(canfield.deal(3))
    while "play_out" not in app.ask("hint")["advice"]["actions"]:
        assert app.send("play_out") == {}
        app.send("hint")
    assert len(app.view["places"]["reserve"]["slots"]) <= 2
    moves = app.view["moves"]
    app.send("play_out")
    app = app.reopened()
    assert (app.view["won"], app.figures()["Wins with help"]) == (True, "1")
    assert app.send("undo")["view"]["moves"] == moves


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "0%"),
        (0.001, "under 5%"),
        (0.05, "about 10%"),
        (0.649, "about 60%"),
        (0.949, "about 90%"),
        (0.999, "over 95%"),
        (1, "100%"),
    ],
)
def test_chances_are_round_figures(chance, words):
    assert worded(in_round_figures(chance)) == words


def test_chances_sums_up_moves_that_are_alike_and_says_why_a_tempting_one_is_worse():
    game = played(21, careless(21).moves[:68])
    app, found = at(game), canfield.chances(game)
    figure = app.ask("chances")["panel"]["figure"]
    assert figure == [f"Chance of winning: {worded(in_round_figures(found.chance))}"]
    best, tempting, *_ = app.rows
    assert (best["text"][-10:], best["note"]) == ("(the hint)", "One other move is about as good.")
    assert (tempting["text"], tempting["figure"]) == ("Send the A♠ up", "0%")
    assert tempting["note"] == "That takes away the card that the K♦ needs to land on."
    app.send("choose", row=1)
    app.send("hint")
    assert (line_of(app)[68:], app.send("choose", row=1)) == (["AS:f"], {})


def test_chances_stays_open_through_play_until_it_is_closed_and_does_not_peek():
    game = played(3, TURNS_AWAY)
    app, other = at(game), at(look_alike(game, 1))
    for each in (app, other):
        each.ask("chances")
        each.ask("draw")
    assert (app.panel, app.view["depth"]) == (other.panel, 1)
    assert (bool(app.rows), app.panel["is_busy"]) == (True, False)
    for intent in ("stop", "dismiss", "chances"):
        assert (app.send(intent)["view"]["depth"], app.panel) == (0, None)
        app.send("chances")
    assert app.deal(5)
    assert app.panel is None


def test_where_a_win_is_unlikely_chances_and_hint_speak_of_cards():
    game = canfield.deal(3, Rules(draw=1, passes=1))
    found, app = canfield.chances(game), at(game)
    panel, expect = app.ask("chances")["panel"], f"Expect about {found.mean_cards_up:.1f} cards up"
    figures = [option.mean_cards_up for option in found.options]
    assert figures == sorted(figures, reverse=True) != figures[::-1]
    assert {row["figure"] for row in app.rows} <= {f"about {it:.1f} cards" for it in figures}
    assert (panel["figure"], expect in app.said) == (["Chance of winning: under 5%"], True)
    assert expect in canfield.hint(game).reason
    assert "Expect" not in canfield.hint(canfield.deal(3)).reason


@pytest.mark.long
def test_a_hints_second_sentence_is_never_about_the_card_that_its_first_is_about():
    pairs = 0
    for number in range(1, 7):
        game, coach = canfield.deal(number), Coach(kernel())
        while (hint := coach.hint(history_of(game))).plan and game.position.reserve[1:]:
            first, *rest = [said["values"] for said in hint.reason]
            pairs += len(rest)
            assert not {it.get("other", "") for it in rest} & {
                first.get("card"),
                first.get("other"),
            }
            game.play(write_moves(hint.plan[:1]))
    assert pairs > 20


@pytest.mark.parametrize(("careful", "move"), [(False, "4C:f"), (True, "4C:2")])
def test_a_careful_tap_keeps_a_card_that_one_in_the_waste_needs(careful, move):
    app = at(played(42, "draw " * 5), careful_taps=careful)
    reply = app.send("tap", card="4C")
    assert line_of(app)[-1] == move
    assert ("the 3♦ could go on it" in reply.get("aside", "")) == careful


@pytest.mark.parametrize(
    ("piles", "reserve", "kept"),
    [
        ("5C 9D KS JH", "4H", True),
        ("5C 4D KS JH", "9H", True),
        ("5C 5S KS JH", "4H", False),  # It has the twin to go on.
        ("5C 9D KS JH", "8H 4H", False),  # It has not been seen.
    ],
)
def test_a_careful_tap_leaves_a_needed_card_in_its_pile_until_it_is_tapped_again(
    piles, reserve, kept
):
    app = at(canfield.deal(stacked("5D", piles, reserve)), careful_taps=True)
    app.send("tap", card="5C")
    assert line_of(app) == ([] if kept else ["5C:f"])
    app.send("tap", card="5C")
    assert line_of(app) == ["5C:f"]
