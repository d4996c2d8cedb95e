import pytest

import canfield
from canfield import Rules
from canfield.core.links import Link, read_link, write_link
from tests.app.stand_in import App
from tests.support import ALL_RULES, WIN, stacked


@pytest.fixture
def app():
    return App()


def test_a_first_visit_deals_draw_3_and_a_later_one_remembers(app):
    assert app.view["rules"] == "Draw 3"
    app.deal(rules=Rules(draw=1, passes=2))
    assert app.reopened().opened["settings"]["new_game"]["canfield"]["rules"]["draw"] == 1
    assert app.view["passes"] == "Pass 1 of 2"


def test_a_view_names_no_face_down_card(app):
    app.deal(WIN.cards)
    cards, text = WIN.cards.split(), str({**app.view, "link": ""})
    assert [card for card in cards if f"'{card}'" in text] == cards[12:18]


def test_a_tap_prefers_the_foundation(app):
    app.deal(stacked("7C", "8C 9H 2D 2H"))
    app.send("tap", card="8C")
    assert app.faces("foundation-C") == ["7C", "8C"]


def test_tapping_again_tries_each_pile_in_turn(app):
    app.deal(stacked("2C", "5D 9S 5H 9C", reserve="8H KD"))
    visited = []
    for _ in range(3):
        app.send("tap", card="8H")
        visited += [pile for pile in "1234" if "8H" in app.faces("pile-" + pile)]
    assert visited == ["2", "4", "2"]


def test_a_tap_reaches_a_space_only_after_the_filled_piles(app):
    clubs = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AD"
    app.deal(stacked("AC", "9D 9H AH AS", reserve=clubs, stock="4D 4H 8S"))
    app.play([f"{card}:f" for card in clubs.split()] + ["AH:f", "AS:f", "draw"])
    visited = []
    for _ in range(5):
        app.send("tap", card="8S")
        visited += [pile for pile in "1234" if "8S" in app.faces("pile-" + pile)]
    assert visited == ["1", "2", "3", "4", "1"]


def test_a_card_with_no_move_shakes(app):
    app.deal(stacked("2C", "5D 9S 5H 9C"))
    assert app.send("tap", card="5D") == {"shake": "5D", "say": "The 5 of diamonds has no move."}


def test_a_bad_move_or_deal_leaves_the_game_alone(app):
    app.deal(1)
    app.play("draw")
    assert list(app.send("move", move="JH:2")) == ["error"]
    assert app.deal(WIN.cards.replace("7D", "7H")) == {
        "error": "That cannot be dealt. 7H appears twice. 7D is missing."
    }
    assert "whole number" in app.deal("12x")["error"]


def test_the_clock_runs_from_the_first_move_to_the_win(app):
    app.deal(WIN.cards)
    app.play(WIN.moves, spent=1000)
    app.send("pause", spent=5000)
    assert app.reopened().view["elapsed"] == 1000 * (len(WIN.moves) - 1)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize("number", [None, 77])
def test_a_link_round_trips(rules, number):
    link = Link(
        rules,
        tuple(canfield.deal(77).cards.split()),
        number,
        None,
        ["draw"] * bool(number),
        ["7H:f"],
    )
    assert read_link(write_link(link)) == link


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#deal=0", "whole number"),
        ("#deal=1e3", "whole number"),
        ("#deal=1&draw=2", "draw must be 1 or 3"),
        ("#deal=1&passes=9", "passes must be"),
        ("#deal=1&deal=2", "deal is given twice"),
        ("#deal=1&whole-piles=no", "takes no value"),
        ("#deal=1&wholepiles", "'wholepiles' is not an option"),
        ("#draw=1", "one of deal=, cards= and daily="),
        pytest.param("#deal=1" + "&" * 100_000, "over 100 KB", id="long"),
        ("#cards=7H", "52 cards, not 1"),
    ],
)
def test_a_bad_link_names_the_cause_and_changes_nothing(app, fragment, cause):
    reply = app.link(fragment)
    assert list(reply) == ["error"]
    assert cause in reply["error"]


def test_a_link_asks_before_replacing_a_game_and_ignores_remembered_rules(app):
    app.deal(5, Rules(draw=1))
    app.play("draw")
    assert not app.link("#deal=5&draw=1").keys() & {"proposal", "write", "dealt"}
    assert app.link("#deal=6") == {"proposal": "This link opens Deal 6 (Draw 3)."}
    app.link("#deal=6", confirmed=True)
    assert (app.view["title"], app.view["rules"]) == ("Deal 6", "Draw 3")
