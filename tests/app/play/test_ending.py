"""The sheet at the end of a game, and the mark on the card that last moved."""

import canfield
from tests.app.stand_in import at
from tests.support import NEAR_MISS, WIN, played


def test_a_loss_that_could_have_been_a_win_leads_to_review():
    game = NEAR_MISS.game()
    ending = at(game).ending
    assert ending["text"].endswith("This deal could have been won, and Review shows how.")
    assert (ending["main"], ending["others"]) == ("review", ["undo", "restart", "new", "daily"])
    assert ending["figures"]["Cards up"] == f"{game.cards_up} of 52"


def test_a_game_that_can_go_on_has_no_ending():
    assert at(played(3, "6C:f draw")).ending is None


def test_a_win_leads_to_new_and_gives_no_score_nor_a_hidden_clock():
    ending = at(WIN.game()).ending
    assert (ending["main"], ending["badges"]) == ("new", ["First win"])
    assert list(ending["figures"]) == ["Time", "Moves", "Solver’s moves", "Win streak"]
    assert "Time" not in at(WIN.game(), hide_figures=True).ending["figures"]


def test_a_win_that_was_saved_with_the_badge_for_best_score_no_longer_shows_it():
    app = at(WIN.game())
    app.state["game"]["badges"] = ["first-win", "best-score"]
    assert app.reopened().badges == ["First win"]


def test_todays_daily_is_offered_until_it_is_played_or_another_is_won():
    for other in ("easy", "draw1"):
        app = at(NEAR_MISS.game())
        assert "daily" in app.ending["others"]
        app.send("play_daily", kind=other, confirmed=True)
        game = canfield.deal(
            app.state["game"]["cards"], canfield.Rules(**app.state["game"]["rules"])
        )
        app.play(["draw"] if other == "easy" else canfield.solve(game).moves)
        app.deal(WIN.cards)
        app.play(WIN.moves)
        assert "daily" not in app.ending["others"]


def test_the_card_that_last_moved_is_marked_with_any_that_filled_its_space():
    app = at(played(3, "6C:f"))
    assert app.view["moved"] == ["6C"]
    assert app.send("move", move="QC:3")["view"]["moved"] == ["QC", "QH"]
    assert app.send("draw")["view"]["moved"] == []
    assert app.send("undo")["view"]["moved"] == ["QC", "QH"]
