"""The casino: its deals, its balance, a game's end, and what a lost deal allowed."""

import functools

import pytest

import canfield
from canfield import Rules
from tests.app.stand_in import App, at
from tests.support import FORMAT_3, played

ONE_PASS = Rules(draw=1, passes=1)
HOUR = 3_600_000


@functools.cache
def best_line(number, rules=ONE_PASS):
    """The most cards up, and then whatever is left to do."""
    game = canfield.deal(number, rules)
    game.play(canfield.solve(game, best=True, short=True).moves)
    return canfield.autoplay(game)


def balance_of(app):
    return next(reply["balance"] for _, reply in reversed(app.sent) if "balance" in reply)


def today(app, hours):
    return app.send("takings", midnight=(app.now // HOUR - hours) * HOUR)["aside"]


@pytest.mark.parametrize(
    ("draw", "name"), [(1, "Draw 1, one pass"), (3, "Draw 3, three passes")], ids=str
)
def test_the_casino_deals_an_old_game_and_leaves_canfields_options_as_they_were(draw, name):
    app = App()
    assert balance_of(app) == []
    before = app.send("new_sheet")["new_sheet"]["remembered"]["canfield"]
    reply = app.casino(draw)
    assert (reply["view"]["rules"], reply["balance"]) == (name, [0])
    assert app.send("new_sheet")["new_sheet"]["remembered"]["canfield"] == before
    assert app.casino(draw)["view"]["deal"] != reply["view"]["deal"]
    assert app.send("draw")["balance"] == [-47]


def test_a_game_ends_with_what_it_paid_and_deals_again_with_no_loss_of_money():
    game = best_line(3)
    app, count, score = at(game), game.cards_up, f"{game.score}".replace("-", "−")
    assert app.ending == {
        "title": "Game over",
        "text": "No move can send up another card or free one from the reserve."
        f" You sent up as many cards as this deal allows: {count}.",
        "figures": {"Cards up": f"{count} of 52", "This game": score, "Balance": score},
        "badges": [],
        "main": "again",
        "others": ["undo", "review", "daily"],
    }
    assert app.send("leaving")["leaving"]["text"].startswith(
        f"The game on the table ends at {score}"
    )
    dealt = app.send("deal_again")
    assert (dealt["view"]["moves"], dealt["view"]["rules"]) == (0, "Draw 1, one pass")
    assert (dealt["balance"], app.send("deal_again")) == ([game.score], {})
    assert app.figures(ONE_PASS)["Casino balance"] == score
    assert list(app.figures(ONE_PASS))[:4] == [
        "Played",
        "Average cards up",
        "Best score",
        "Casino balance",
    ]
    assert app.send("undo")["view"]["moves"] == len(game.moves)
    assert balance_of(app) == balance_of(app.reopened()) == [game.score]


def test_the_balance_is_what_the_log_will_hold_through_undo_restart_and_practice():
    game = best_line(3)
    app = at(game)
    assert app.send("undo_card_move")["balance"] == app.send("restart")["balance"] == [game.score]
    app.give_up(5, ONE_PASS)
    assert balance_of(app) == [game.score - 47]
    app.deal(3, ONE_PASS)
    app.play(game.moves)
    assert (app.practising, balance_of(app)) == (True, [game.score - 47])
    assert "was practice" in app.ending["text"]
    assert "Balance" not in app.ending["figures"]
    assert app.casino(3)["balance"] == [0]
    app.reset(ONE_PASS)
    assert app.casino(1)["balance"] == [0]


def test_a_win_shows_the_new_balance_and_deals_again():
    rules = Rules(draw=1, passes=3)
    app = at(played(3, canfield.solve(canfield.deal(3, rules)).moves, rules))
    assert (app.ending["figures"]["Balance"], app.ending["main"]) == ("208", "again")
    assert app.send("deal_again")["balance"] == [208]


def test_todays_total_begins_at_the_players_midnight_and_survives_a_recount():
    app = App()
    app.casino(1)
    assert today(app, 1) == "No game yet today under these rules."
    for number in (5, 6, 7):
        app.move_on(number, ONE_PASS)
        app.now += 10 * HOUR
    expected = [
        "No game yet today under these rules.",
        "Today, under these rules: −47 in 1 game.",
        "Today, under these rules: −94 in 2 games.",
    ]
    assert [today(app, hours) for hours in (1, 11, 21)] == expected
    app.recount()
    assert [today(app, hours) for hours in (1, 11, 21)] == expected


def test_last_nights_game_is_not_todays_though_it_is_left_today():
    app = at(best_line(3))
    app.now += 24 * HOUR
    app = app.reopened()
    app.send("deal_again")
    assert today(app, 12) == "No game yet today under these rules."
    app.move_on(5, ONE_PASS).recount()
    assert today(app, 12) == "Today, under these rules: −47 in 1 game."


def test_after_a_restart_it_is_the_best_try_that_is_paid_and_the_ending_says_so():
    game, app = best_line(3), at(best_line(3))
    app.send("restart")
    app.play(canfield.autoplay(played(3, "draw×34", ONE_PASS)).moves)
    assert "your best try" in app.ending["text"]
    assert app.ending["figures"]["Cards up"] == f"{game.cards_up} of 52"
    sheet = app.send("statistics", logged=0)["statistics"]
    assert sheet["running"] == [f"With it, your balance is −{-game.score}."]


def test_a_game_ends_when_the_hints_do_though_the_stocks_last_card_is_not_turned():
    moves = (
        "AC:f draw×4 AH:f 2H:f draw×2 JD:4 draw×2 AD:f 2D:f draw×6 8S:1 draw×2 2C:f draw×2 3D:f "
        "draw TS:4 9D:4 9S:1 draw×2 6H:2 draw×2 4D:f 5D:f 5S:2 TD:3 draw 2S:f draw×3 3C:f 4C:f "
        "draw×3 8D:3 7S:3 9H:2 3H:f QD:1 JC:1 draw×3"
    )
    game = played(7000046, moves, ONE_PASS)
    assert (len(game.position.stock), canfield.hint(game).move) == (1, None)
    assert at(game).ending["figures"]["This game"] == "18"


def test_with_one_pass_the_hint_frees_the_reserve_before_it_turns_a_card_away():
    assert canfield.hint(played(336629892, "draw", ONE_PASS)).move != "draw"


def test_totals_from_the_last_release_are_counted_afresh_before_they_are_trusted():
    assert App(FORMAT_3["state"], FORMAT_3["log"]).opened["recount"]
    assert not at(best_line(3)).move_on().reopened().opened["recount"]


def test_a_dead_end_and_the_history_give_the_most_only_for_a_deal_that_cannot_be_won():
    game = canfield.autoplay(played(271, "9C:f"))
    most = canfield.solve(canfield.deal(271), best=True).cards_up
    app = at(game)
    assert app.ending["text"].endswith(f"cannot be won. Perfect play gets {most} cards up.")
    assert app.ending["main"] == "new"
    (row,) = app.move_on().send("recent", entries=list(app.log.items()))["recent"]
    assert row["outcome"] == f"{game.cards_up} up, of {most} possible"


def test_review_of_a_lost_deal_shows_where_the_game_fell_behind_and_the_line():
    game = played(271, "draw×13 9C:f draw")
    found, app = canfield.review(game), at(game)
    assert (found.dealt, found.lost_at, found.behind_at) == ("unwinnable", None, 14)
    assert list(found.best[:13]) == game.moves[:13]
    assert played(271, found.best).cards_up == found.most_up == 11
    app.ask("review")
    assert "This deal cannot be won." in app.said
    assert "Perfect play gets 11 cards up." in app.said
    app.open_moment("behind")
    assert "Move 14 cut the best that you could get to 7 cards up." in app.said
    assert "It gets 11 cards up." in app.said
    app.send("watch")
    assert app.send("seek", stop=999)["view"]["score"] == 5 * 11 - 52
    app.ask("try_again")
    app = app.reopened()
    while app.view["moves"] < len(found.best):
        app.send("hint")
    assert app.view["score"] == 5 * 11 - 52


def test_review_of_a_game_that_got_the_most_blames_no_move():
    game = best_line(271, Rules())
    found = canfield.review(game)
    assert (found.most_up, found.behind_at, list(found.best)) == (11, None, game.moves)
    assert found.reason.endswith("as many cards as this deal allows: 11.")


@pytest.mark.parametrize(
    ("rules", "is_casino", "has_dailies"),
    [
        (Rules(), False, True),
        (Rules(draw=1), False, True),
        (Rules(passes=2), True, False),
        (Rules(variant="rainbow"), False, False),
        (Rules(variant="rainbow", passes=2), True, False),
        (Rules(variant="rainbow", passes=None), False, False),
        (Rules(variant="superior", passes=1), True, False),
    ],
    ids=str,
)
def test_the_table_and_statistics_agree_on_what_a_casino_game_is(rules, is_casino, has_dailies):
    app = at(canfield.deal(3, rules))
    assert bool(app.send("draw")["balance"]) == is_casino
    figures = app.move_on().figures(rules)
    assert ("Casino balance" in figures, "Daily deals won" in figures) == (is_casino, has_dailies)
    sheet = app.send("statistics", rules=vars(rules), logged=None)["statistics"]
    assert bool(sheet["curve"]) == is_casino
