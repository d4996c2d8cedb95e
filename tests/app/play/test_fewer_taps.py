"""Several moves for one gesture, and two taps for one move."""

import pytest

from canfield import Rules
from canfield.app.hints.lesson import LESSON_MOVES
from tests.app.stand_in import App, at
from tests.support import WIN, before_finishing, played, stacked

# Once the 7♥ and the 7♠ are up, the 8♥ is safe. The 9♥ under it in the reserve is not.
CASCADE = stacked("7C", "7H 7S 2C 2D", reserve="KS KC 8H 9H KD", stock="3C 3D 4H")


def line(app):
    return " ".join(app.state["game"]["moves"].split()[: app.view["moves"]])


def assert_one_step(app, before):
    """For Undo and Redo, after a reload too."""
    after, app = line(app), app.reopened()
    app.send("undo")
    assert line(app) == before
    app.send("redo")
    assert line(app) == after


def hold(app):
    app.send("draw")
    for _ in range(50):
        app.send("turn_on")


@pytest.mark.parametrize(
    ("rules", "turns"),
    [(Rules(), 12), (Rules(passes=2), 12), (Rules(draw=1, passes=3), 34)],
    ids=str,
)
def test_holding_the_stock_turns_to_the_end_of_the_pass_as_one_step(rules, turns):
    app = at(played(3, "6C:f draw", rules))
    hold(app)
    assert line(app) == "6C:f" + " draw" * turns
    assert_one_step(app, "6C:f draw")


@pytest.mark.parametrize(("passes", "turns"), [(None, 25), (2, 13)])
def test_a_hold_on_the_empty_stock_does_not_run_through_a_limited_pass(passes, turns):
    app = at(played(3, "draw " * 12, Rules(passes=passes)))
    hold(app)
    assert app.view["moves"] == turns


@pytest.mark.parametrize("between", ["undo", "restart", "review", "all_up"])
def test_a_hold_does_not_go_on_past_anything_else(between):
    app = at(played(3, "draw"))
    app.send("draw")
    app.send(between)
    moves = app.view["moves"]
    assert (app.send("turn_on"), app.view["moves"]) == ({}, moves)


def test_a_hint_stays_up_while_the_stock_is_held():
    app = at(played(3, "6C:f QC:3" + " draw" * 13))
    card = next(
        arrow["card"] for arrow in app.ask("hint")["advice"]["arrows"] if arrow["turns"] > 2
    )
    app.send("draw")
    assert app.send("turn_on")["advice"]["arrows"][0]["card"] == card


@pytest.mark.parametrize("rules", [Rules(), Rules(passes=3), Rules(draw=1, passes=3)], ids=str)
def test_a_tap_on_the_strip_turns_to_its_card_and_asks_before_spending_a_pass(rules):
    game = played(3, "draw " * (18 if rules.draw == 3 else 66), rules)
    start, asked = at(game, stock_strip=True), 0
    strip = start.view["strip"]
    for part in ("waste", "stock"):
        for chip in [chip for turn in strip[part] for chip in turn][1::2]:
            app = start.reopened()
            reply = app.send("turn_to", card=chip["card"])
            if rules.passes and part == "waste" and chip["turns"]:
                assert reply == {"proposal": reply["proposal"]}
                assert reply["proposal"].endswith("would begin pass 3 of 3.")
                asked += bool(app.send("turn_to", card=chip["card"], confirmed=True))
            assert app.view["moves"] == len(game.moves) + (chip["turns"] or 0)
            if chip["turns"]:
                assert app.faces("waste")[-1] == chip["card"]
                assert_one_step(app, " ".join(game.moves))
    assert bool(asked) == bool(rules.passes)


def test_the_strip_cannot_turn_to_a_card_that_has_not_been_seen():
    game = played(3, "draw")
    assert at(game, stock_strip=True).send("turn_to", card=game.position.stock[-3]) == {}


def test_safe_cards_go_up_only_if_asked_and_as_one_step_with_the_move_that_freed_them():
    assert line(at(played(CASCADE, "7H:f 7S:f"))) == "7H:f 7S:f"
    app = at(played(CASCADE, "7H:f"), auto_up=True)
    said = app.send("tap", card="7S")["say"]
    assert line(app) == "7H:f 7S:f 8H:f"
    assert said.startswith("Sent up: 7 of spades, 8 of hearts.")
    assert said.endswith("Reserve, 10 cards: 9 of hearts.")
    assert_one_step(app, "7H:f")
    assert [app.send(it)["say"] for it in ("undo", "redo")] == [
        "Undone: 2 moves.",
        "Redone: 2 moves.",
    ]


def test_cards_that_go_up_by_themselves_can_win_and_are_no_help():
    app = at(played(WIN.cards, WIN.moves[:-3]))
    app.send("settings", changes={"auto_up": True})
    app.play(WIN.moves[-3:-2])
    assert app.figures()["Wins without help"] == "1"


def test_a_stray_turn_in_a_new_game_sends_nothing_up_that_would_end_the_old_one():
    app = at(played(3, "6C:f"), auto_up=True)
    app.deal(stacked("7C", "2H 2S 2C 2D", stock="7H"), Rules(draw=1, build_on_base=False))
    for intent in ("draw", "undo", "undo"):
        app.send(intent)
    assert (line(app), app.figures()["Played"]) == ("6C:f", "0")


def test_no_card_goes_up_by_itself_in_the_lesson():
    app = App()
    app.send("settings", changes={"auto_up": True})
    app.send("lesson")
    app.play([move for move, _ in LESSON_MOVES])
    assert app.view["moves"] == len(LESSON_MOVES)


def test_one_action_sends_up_all_that_can_go_and_all_that_this_frees():
    app = at(played(CASCADE, "draw"))
    app.send("all_up")
    assert sorted(line(app).split()) == ["7H:f", "7S:f", "8H:f", "9H:f", "draw"]
    assert app.send("all_up") == {"aside": "No card can go up now."}
    assert_one_step(app, "draw")


def test_a_tap_can_pick_a_card_up_for_a_second_to_put_down():
    app = at(played(3, ""), pick_up=True)
    assert (app.send("tap", card="QC", place="pile-2")["picked"], line(app)) == (["QC"], "")
    app.send("tap", card="KD", place="pile-4")
    app.send("tap", card="5C", place="pile-1")
    app.send("tap", card="6C", place="pile-2")
    app.send("tap", card="6S", place="foundation-S")
    assert line(app) == "QC:4 6C:f"


@pytest.mark.parametrize(
    ("intent", "fields"),
    [
        ("tap", {}),
        ("tap", {"card": "QC", "place": "pile-2"}),
        ("tap", {"card": "5C", "place": "pile-1"}),
        ("tap", {"card": "6C", "place": "reserve"}),
        ("dismiss", {}),
        ("draw", {}),
        ("settings", {"changes": {"sounds": True}}),
    ],
)
def test_a_card_that_is_picked_up_is_put_back_by_anything_else(intent, fields):
    app = at(played(3, ""), pick_up=True)
    app.send("tap", card="QC", place="pile-2")
    reply = app.send(intent, **fields)
    assert "view" in reply or reply["picked"] == ["6C"] * (fields.get("card") == "6C")
    assert ("takes only" in reply.get("aside", "")) == (fields.get("card") == "5C")
    app.send("tap", card="KD", place="pile-4")
    assert "QC" not in line(app)


@pytest.mark.parametrize("speed", ["normal", "off"])
def test_redo_of_a_finish_is_one_step_as_its_undo_is(speed):
    game = before_finishing()
    app = at(game, speed=speed)
    assert app.ask("finish")["view"]["won"] == (speed == "off")
    if speed == "normal":
        app.send("tick")
        app.send("stop")
        assert app.send("redo")["view"]["won"]
    assert_one_step(app, " ".join(game.moves))
