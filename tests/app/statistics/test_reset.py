import pytest

import canfield
from canfield import Rules
from tests.app.stand_in import TODAY, App
from tests.support import WIN

DRAW_1 = Rules(draw=1)


@pytest.fixture
def app():
    """With a win and a lost daily in Draw 3, a loss in Draw 1, and a game in progress."""
    app = App()
    app.deal(WIN.cards)
    app.play(WIN.moves)
    app.link(f"#daily={TODAY}")
    app.play("draw")
    return app.move_on(1, DRAW_1).move_on(2)


def played(app):
    return [app.figures(rules)["Played"] for rules in (Rules(), DRAW_1)]


def choices(app):
    offered = app.send("resets", rules=vars(Rules()))["resets"]
    return [(each["name"], each["cost"].partition(",")[0]) for each in offered]


@pytest.mark.parametrize(("rules", "left"), [(Rules(), "1"), (None, "0")])
def test_it_erases_one_rule_set_or_all_and_keeps_the_game_in_progress(app, rules, left):
    assert choices(app) == [("Draw 3", "This erases 2 games"), ("All rules", "This erases 3 games")]
    view = app.view
    app.reset(rules)
    app = app.reopened()
    assert (played(app), len(app.log), app.view) == (["0", left], int(left), view)
    assert app.figures(Rules()) == App().figures()
    calendar = app.send("calendar", logged=len(app.log))["calendar"]
    assert (dict(calendar["days"])[TODAY], calendar["recount"]) == ("unplayed", False)
    assert choices(app) == [("All rules", "This erases 1 game")] * int(left)
    assert played(app.move_on()) == ["1", left]


def test_a_game_that_was_just_left_goes_too(app):
    app.deal(3)
    assert choices(app)[0] == ("Draw 3", "This erases 3 games")
    app.reset()
    app.move_a_card()
    assert played(app) == ["0", "0"]


@pytest.mark.parametrize("since", ["", "6C:f"])
def test_its_backup_brings_everything_back(app, since):
    app.deal(3)
    before, backup = app.figures(), app.export()
    app.reset()
    app.play(since)
    assert app.recount(backup)["news"].startswith("Imported 4 new games.")
    assert (app.figures(), app.view["can_switch"]) == (before, False)


def test_a_tab_that_never_heard_of_it_brings_back_only_what_it_plays_afterwards(app):
    app.deal(3)
    idle = app.reopened()
    idle.log = {}  # A tab writes only the results that it adds.
    app.reset()
    for then, figures in (("draw", ["0", "0"]), ("6C:f", ["0", "0"]), (None, ["1", "0"])):
        idle.play(then) if then else idle.move_on(5)
        app.merge(idle)
        assert played(app) == figures


def test_a_deal_that_was_erased_counts_when_it_is_played_again(app):
    app.reset()
    app.deal(WIN.cards)
    app.play(WIN.moves)
    assert (app.practising, app.figures()["Won"]) == (False, "1")


@pytest.mark.parametrize("then", ["nothing", "restart"])
def test_an_erased_daily_that_is_still_on_the_table_can_be_won_again(then):
    app, win = App(), canfield.solve(canfield.deal(canfield.daily(TODAY).number)).moves
    app.new_game("deal", "daily")
    app.play(win)
    if then == "restart":
        app.send("restart")
        app.play("draw")
    before = app.view["places"]
    app.reset()
    assert (app.practising, app.view["places"]) == (True, before)
    if then == "nothing":
        assert "was practice" in app.ending["text"]
    app.new_game("deal", "daily")
    app.play(win)
    assert app.figures()["Daily deals won"] == "1"
