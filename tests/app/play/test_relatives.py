"""Canfield's relatives in the page: New, the table, Help, statistics and saves."""

import pytest

import canfield
from canfield import Rules
from tests.app.stand_in import App, at
from tests.support import RELATIVES, played, stacked

STOREHOUSE, SUPERIOR, RAINBOW, CHAMELEON = RELATIVES


def preview(app, kind, rules):
    return app.new_game("preview", kind, rules)["preview"]


def test_new_lists_the_games_and_remembers_the_last_with_its_options():
    app = App()
    app.deal(1, Rules(variant="rainbow", passes=2))
    sheet = app.reopened().send("new_sheet")["new_sheet"]
    options = {game["name"]: tuple(game["options"].values()) for game in sheet["games"]}
    assert (sheet["play"], sheet["remembered"]["other"]["rules"]["variant"]) == ("other", "rainbow")
    assert options == {
        "Storehouse": (1, 3),
        "Superior": (3, None),
        "Rainbow": (1, 2),
        "Chameleon": (1, 1),
    }


def test_new_offers_only_the_deals_that_a_game_has():
    app = App()
    assert list(dict(preview(app, "hard", STOREHOUSE)["kinds"])) == ["easy", "random"]
    assert preview(app, "easy", CHAMELEON)["kind"] == "hard"
    assert preview(app, "easy", RAINBOW)["draws"] == ["Much harder", "The usual"]
    assert preview(app, "easy", RAINBOW)["summary"] == ""
    app.new_game("deal", "easy", CHAMELEON)
    assert (app.view["game"], app.view["title"]) == ("Chameleon", "Hard deal")
    assert app.offered() == ("other", "easy")


def test_a_dailys_cards_in_another_game_are_just_a_deal():
    app = App()
    app.link("#daily=2031-03-09&variant=superior")
    assert (app.view["game"], app.state["game"]["daily"]) == ("Superior", "")


def test_the_view_shows_an_open_reserve_and_no_other():
    app = at(canfield.deal(3, SUPERIOR))
    assert app.faces("reserve") == canfield.deal(3).cards.split()[:13]
    label = app.view["places"]["reserve"]["label"]
    assert label.startswith("Reserve, 13 cards, from the top: 6 of clubs, Queen of hearts")
    assert app.send("tap", card="QH")["aside"] == "Only the reserve’s top card can be played."
    app.deal(3, CHAMELEON)
    assert (app.faces("reserve"), "pile-4" in app.view["places"]) == (["QH"], False)
    assert app.send("activate", place="pile-4")["say"] == "No move from here."


def test_a_refusal_says_what_the_pile_takes_in_this_game():
    app = at(canfield.deal(stacked("5D", "9H 9S 9D KC", reserve="8H"), RAINBOW))
    refusal = app.send("misdrop", card="8H", place="pile-4")["aside"]
    assert refusal == "The K♣ takes any Queen, and nothing else."
    app.deal(3, STOREHOUSE)
    refusal = app.send("misdrop", card="6S", place="pile-1")["aside"]
    assert refusal == "The 5♣ takes only the 4♣."


@pytest.mark.parametrize("rules", RELATIVES, ids=str)
def test_each_has_its_own_statistics_and_its_wins_count(rules):
    games = (canfield.deal(number, rules) for number in range(1, 60))
    game = next(it for it in games if canfield.solve(it, nodes=5000).moves)
    win = canfield.solve(game).moves
    app = at(played(game.cards, win[:70], rules))
    assert app.reopened().view == app.view
    app.play(win[70:])
    assert app.ending["main"] == "new"
    app.deal(60, rules)
    app.play("draw")
    app.move_on()
    other = App()
    other.recount(app.export())
    for each in (app, other):
        figures = each.figures(rules)
        assert (figures["Played"], figures["Won"], each.figures(Rules())["Played"]) == (
            "2",
            "1",
            "0",
        )
        assert figures["Best score"] == "208"


def test_only_a_limit_that_the_game_does_not_usually_have_opens_the_casino():
    assert App().deal(1, STOREHOUSE)["balance"] == []
    assert App().deal(1, Rules(variant="superior", passes=3))["balance"] == [0]


def test_finish_game_does_not_take_over_an_open_reserve():
    app = at(played(7, "draw×34", Rules(variant="superior", draw=1)))
    assert app.ask("verdict")["verdict"]["text"] == "Yes. There is a way to win from here."
    assert not app.ask("outlook")["outlook"]["can_finish"]
