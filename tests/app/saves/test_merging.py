"""Imports, and tabs that went their own ways: no play is discarded, and none counts twice."""

import copy

import pytest

import canfield
from canfield import Rules
from tests.app.stand_in import App
from tests.support import TWELVE_UP, WIN, before_finishing, played


def playing(deal, moves, spent=0):
    app = App()
    app.deal(deal)
    app.play(moves, spent)
    return app


def give_up(app, next_deal=999):
    return app.give_up(next_deal)


def finish_every_game(app):
    for game in app.unfinished():
        app.send("switch", game=game["id"])
        app.deal(12345)


def results_of(app, cards):
    return [each["cards"] for each in app.log.values()].count(cards)


def other_line(shared, more):
    """Parts from the known win at its first card move after `shared` moves."""
    at = next(at for at in range(shared, len(WIN.moves)) if WIN.moves[at] != "draw")
    return WIN.moves[:at] + ["draw"] * more


def details(app):
    return [game["detail"].split(",")[0] for game in app.unfinished()]


@pytest.mark.parametrize(("here", "there"), [(90, 5), (5, 90), (90, 90)])
def test_the_line_that_extends_the_other_is_kept_whatever_the_clocks_say(here, there):
    app = playing(WIN.cards, WIN.moves[:here], spent=100_000 // here**2)
    file = playing(WIN.cards, WIN.moves[:there], spent=100_000 // there**2).export()
    assert not app.recount(file)["choose"]
    assert (details(app), app.log) == (["90 moves"], {})


@pytest.mark.parametrize("deal", [WIN.cards, 7], ids=["another line", "another game"])
def test_two_games_in_progress_are_both_kept_and_neither_is_lost(deal):
    line = other_line(10, 3) if deal == WIN.cards else ["draw"]
    app, file = playing(deal, line), playing(WIN.cards, WIN.moves[:90]).export()
    for _ in range(2):
        assert app.recount(file)["choose"]
        assert details(app) == [f"{len(line)} move" + "s" * (len(line) > 1), "90 moves"]
    app.send("switch", game=app.unfinished()[1]["id"])
    app = app.reopened()
    assert (app.view["moves"], app.practising, len(app.unfinished())) == (90, False, 2)
    assert (app.figures()["Played"], app.log) == ("0", {})
    assert not app.recount(file)["choose"]
    app.play(WIN.moves[90:])
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "1")
    assert app.view["can_switch"] == (deal == 7)


def test_unfinished_games_travel_in_an_export():
    app = playing(7, "draw")
    app.recount(playing(8, "draw draw").export())
    fresh = App()
    assert not fresh.recount(app.export())["choose"]
    assert details(fresh) == ["1 move", "2 moves"]


@pytest.mark.parametrize("helped", ["here", "there"])
@pytest.mark.parametrize("there", [5, 20])
def test_help_taken_on_either_side_is_remembered(helped, there):
    apps = {"here": playing(WIN.cards, WIN.moves[:3]), "there": playing(WIN.cards, WIN.moves[:3])}
    apps[helped].ask("hint")
    app = apps["here"]
    app.play(WIN.moves[3:10])
    apps["there"].play(WIN.moves[3:there])
    app.recount(apps["there"].export())
    app.play(WIN.moves[app.view["moves"] :])
    assert (app.figures()["Won"], app.figures()["Wins with help"]) == ("1", "1")


def test_a_repeated_import_resets_no_setting_and_brings_back_no_finished_game():
    source = playing(WIN.cards, other_line(10, 3))
    source.send("settings", changes={"theme": "dark", "sounds": True})
    file, app = source.export(), App()
    news = app.recount(file)["news"]
    assert news.endswith("the file: choices for new games, light or dark table, card sounds.")
    app.send("settings", changes={"theme": "system"})
    app.send("restart")
    app.play(WIN.moves)
    app.deal(5)
    before = copy.deepcopy((app.state["settings"], app.view, app.log))
    ended = "The file’s game in progress has already ended here."
    assert app.recount(file)["news"] == f"Imported 0 new games. {ended} No setting changed."
    assert (app.state["settings"], app.view, app.log) == before


def test_a_game_given_up_elsewhere_goes_on_here_unless_it_was_carried_on_from_here():
    file = give_up(playing(WIN.cards, WIN.moves[:30])).export()
    ahead, behind = playing(WIN.cards, WIN.moves[:60]), playing(WIN.cards, WIN.moves[:10])
    for app in (ahead, behind):
        app.recount(file)
    assert (ahead.view["moves"], ahead.practising, ahead.figures()["Played"]) == (60, False, "1")
    ahead.play(WIN.moves[60:])
    assert (ahead.figures()["Played"], ahead.figures()["Won"]) == ("1", "1")
    assert (behind.view["title"], behind.figures()["Played"]) == ("Deal 999", "1")


def test_importing_an_export_made_just_after_a_slip_leaves_the_game_open():
    app = playing(WIN.cards, WIN.moves[:30])
    app.deal(5)
    file = app.export()
    app.send("undo")
    app.recount(file)
    assert (app.view["moves"], app.practising, app.figures()["Played"]) == (30, False, "0")
    assert App().recount(file)["news"].startswith("Imported 1 new game.")


@pytest.mark.parametrize("ended", [True, False])
def test_a_result_gives_way_only_to_one_that_got_further(ended):
    short, long = playing(WIN.cards, WIN.moves[:9]), playing(WIN.cards, WIN.moves[:120])
    files = [(give_up(app) if ended else app).export() for app in (short, long)]
    best = str(played(WIN.cards, WIN.moves[:120]).score).replace("-", "−")
    for mine, file in ((9, files[1]), (120, files[0])):
        app = playing(WIN.cards, WIN.moves[:mine])
        app.send("restart")
        give_up(app).recount(file)
        finish_every_game(app)
        assert (results_of(app, WIN.cards), app.figures()["Best score"]) == (1, best)


def test_a_loss_elsewhere_does_not_cost_the_furthest_line_here():
    app = playing(223, TWELVE_UP.moves)
    app.send("restart")
    app.play("draw")
    app.recount(give_up(playing(223, "draw draw")).export())
    assert give_up(app, 5).figures()["Best score"] == "8"


@pytest.mark.parametrize("displaced_by", ["import", "switch"])
def test_a_game_just_left_is_not_lost_to_another_that_takes_the_table(displaced_by):
    app, file = playing(WIN.cards, WIN.moves[:40]), playing(7, "draw").export()
    if displaced_by == "switch":
        app.recount(file)
    app.deal(5)
    app.recount(file) if displaced_by == "import" else app.deal(7)
    app.play("draw")
    assert (details(app), app.figures()["Played"]) == (["2 moves"], "1")
    app.deal(WIN.cards)
    assert (app.view["moves"], app.practising) == (40, False)


def test_a_game_left_just_before_an_export_can_be_brought_back_in_a_new_browser():
    source, app = playing(WIN.cards, WIN.moves[:40]), App()
    source.deal(5)
    app.recount(source.export())
    app.send("undo")
    assert (app.view["moves"], app.practising) == (40, False)


def test_a_game_that_goes_on_from_a_result_comes_back_once_and_can_improve_it():
    app, file = give_up(playing(1, "draw")), playing(1, ["draw"] * 30).export()
    assert app.recount(file)["choose"]
    app.send("switch", game=app.unfinished()[1]["id"])
    assert (app.view["moves"], app.practising) == (30, False)
    assert not give_up(app, 5).recount(file)["choose"]


@pytest.mark.parametrize("given_up", ["before", "after"])
def test_a_copy_with_finish_game_on_offer_is_a_win(given_up):
    app, file = playing(WIN.cards, other_line(5, 1)), playing(WIN.cards, before_finishing().moves)
    if given_up == "before":
        give_up(app)
    app.recount(file.export())
    if given_up == "after":
        assert "count as won. Its copy" in app.send("leaving")["leaving"]["text"]
    finish_every_game(app)
    assert (results_of(app, WIN.cards), app.figures()["Won"]) == (1, "1")


def test_statistics_open_on_rules_that_have_games():
    source = App()
    source.deal(1, Rules(draw=1))
    source.play("draw")
    source.deal(2, Rules(draw=3))
    app = App()
    source.move_a_card()
    source.send("restart")
    assert app.recount({**source.export(), "game": App().export()["game"]})["rules"]["draw"] == 1
    assert (app.view["rules"], app.figures()["Played"]) == ("Draw 3", "1")


def test_a_stale_tabs_deal_does_not_end_a_game_that_has_gone_on():
    app = playing(WIN.cards, WIN.moves[:5])
    stale = app.reopened()
    app.play(WIN.moves[5:30])
    stale.deal(1)
    assert app.merge(stale)["choose"] is False
    assert (app.view["moves"], app.practising) == (30, False)
    app.play(WIN.moves[30:])
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "1")


def test_a_stale_tabs_move_is_kept_beside_the_game_that_went_on():
    app = playing(WIN.cards, WIN.moves[:5])
    stale = app.reopened()
    app.play(WIN.moves[5:30])
    stale.play(other_line(5, 1)[5:])
    assert app.merge(stale)["choose"]
    assert details(app) == ["30 moves", f"{stale.view['moves']} moves"]


def test_a_win_in_a_stale_tab_replaces_the_loss_and_counts_once():
    app = playing(WIN.cards, WIN.moves[:5])
    stale = app.reopened()
    give_up(app)
    stale.play(WIN.moves[5:])
    assert app.merge(stale)["recount"]
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "1")


def test_a_copy_that_waits_hands_its_best_line_and_help_to_the_result():
    there = playing(WIN.cards, WIN.moves[:90])
    there.ask("hint")
    app = playing(WIN.cards, other_line(10, 3))
    app.recount(there.export())
    app.state["game"].update(furthest="", helped=False)
    (result,) = give_up(app.reopened()).log.values()
    assert (result["moves"].split(), result["helped"]) == (WIN.moves[:90], True)


def test_a_longer_copy_keeps_the_furthest_line_and_the_date_of_the_one_that_it_replaces():
    app = playing(WIN.cards, WIN.moves[:90])
    app.send("restart")
    app.play("draw")
    app.state["game"]["daily"] = "2031-03-09"
    app = app.reopened()
    app.recount(playing(WIN.cards, ["draw"] * 3).export())
    game = app.state["game"]
    assert (game["cursor"], game["daily"]) == (3, "2031-03-09")
    assert game["furthest"].split() == WIN.moves[:90]


def test_a_win_gains_no_help_from_a_game_that_got_less_far():
    app = playing(WIN.cards, WIN.moves[:20])
    app.ask("hint")
    give_up(app).recount(playing(WIN.cards, WIN.moves).export())
    assert [(each["cards_up"], each["helped"]) for each in app.log.values()] == [(52, False)]


def two_wins():
    """One is quicker. The other is shorter, and had neither help nor Undo."""
    quick = playing(WIN.cards, WIN.moves[:9], spent=10)
    quick.ask("hint")
    quick.send("undo")
    quick.play(WIN.moves[8:], spent=10)
    short = canfield.solve(canfield.deal(WIN.cards), short=True).moves
    return quick, playing(WIN.cards, short, spent=1000)


def test_two_wins_of_a_deal_merge_to_the_better_of_each_figure_in_either_order():
    apps = two_wins()
    files, (quick, short) = [app.export() for app in apps], [app.figures() for app in apps]
    for app, file in zip(apps, reversed(files), strict=True):
        assert "had a better result for 1 game" in app.recount(file)["news"]
        assert app.figures() == {**short, "Best time": quick["Best time"]}
        assert "better" not in app.recount(file)["news"]
    assert apps[0].log == apps[1].log
    assert quick["Fewest moves"] != short["Fewest moves"]


def test_two_tabs_that_both_won_merge_likewise():
    quick, short = two_wins()
    best_time = quick.figures()["Best time"]
    short.merge(quick)
    short.recount()
    assert (short.figures()["Best time"], short.figures()["Wins without Undo"]) == (best_time, "1")


@pytest.mark.parametrize("then", ["card move", "turn"])
@pytest.mark.parametrize("there", ["nothing", "more moves", "another line"])
def test_after_a_round_trip_the_figures_are_equal(there, then):
    here, other = playing(WIN.cards, WIN.moves[:60]), App()
    other.recount(here.export())
    if there == "more moves":
        other.play(WIN.moves[60:70])
    elif there == "another line":
        other.send("restart")
        other.play("draw")
    other.deal(999)
    other.move_a_card() if then == "card move" else other.play("draw")
    here.recount(other.export())
    assert here.figures() == other.figures()
    assert (here.view["title"], here.figures()["Played"]) == ("Deal 999", "1")


def test_a_replay_in_progress_carries_over_as_practice():
    source = give_up(playing(WIN.cards, WIN.moves[:30]))
    source.send("replay", entry=next(iter(source.log.items())), confirmed=True)
    source.play(WIN.moves[:50])
    app = App()
    app.recount({**source.export(), "game": App().export()["game"]})
    assert "on the table" in app.recount(source.export())["news"]
    assert (app.view["moves"], app.practising, app.log) == (50, True, source.log)


def test_a_replay_from_a_file_gives_no_move_to_the_game_that_still_counts_here():
    source = give_up(playing(WIN.cards, WIN.moves[:3]))
    source.deal(WIN.cards)
    source.play(WIN.moves[:150])
    app = playing(WIN.cards, WIN.moves[:9])
    app.recount(source.export())
    assert give_up(app, 5).log[WIN.cards.replace(" ", "")]["moves"].split() == WIN.moves[:9]


def test_a_loss_that_only_turned_the_stock_further_ends_the_game_here():
    app = playing(7, ["draw"])
    app.recount(give_up(playing(7, ["draw"] * 2)).export())
    assert [each["moves"] for each in app.log.values()] == ["draw draw"]


def test_another_tab_that_was_just_played_in_says_where_in_the_line_the_player_is():
    app = playing(WIN.cards, WIN.moves[:20])
    other = app.reopened()
    other.send("undo")
    app.merge(other)
    assert (app.view["moves"], app.view["can_redo"]) == (19, True)


def test_a_game_just_left_in_a_file_is_only_a_result_where_another_is_in_progress():
    there = App()
    there.deal(3)
    there.play("6C:f")
    there.deal(4)
    here = App()
    here.deal(5)
    here.play("draw")
    here.recount(there.export())
    here.send("undo")
    assert (here.view["title"], here.view["moves"]) == ("Deal 5", 0)
    assert (here.view["can_undo"], here.figures()["Played"]) == (False, "1")


@pytest.mark.parametrize("file", ["a loss of it", "another game"])
def test_an_import_does_not_take_away_a_game_that_was_left_won(file):
    app, other = playing(WIN.cards, before_finishing().moves), playing(7, "draw")
    if file == "a loss of it":
        other = App()
        other.recount(app.export())
        other.send("restart")
        give_up(other)
    app.deal(5)
    app.recount(other.export())
    assert app.figures()["Won"] == "1"
    app.move_a_card()
    assert [each["cards_up"] for each in app.log.values()] == [52]


def test_the_figures_after_an_import_do_not_depend_on_the_table():
    files = [playing(WIN.cards, WIN.moves), playing(8, "draw")]
    files[1].deal(9)
    tables = [App(), playing(5, "draw"), playing(8, "draw draw"), playing(WIN.cards, "draw")]
    for order in (files, files[::-1]):
        for app in [each.reopened() for each in tables]:
            for source in order:
                app.recount(source.export())
            assert (app.figures()["Played"], app.figures()["Won"]) == ("2", "1")


def test_a_game_that_was_brought_back_there_takes_no_result_away_here():
    there, here = playing(WIN.cards, WIN.moves[:30]), App()
    there.deal(5)
    here.recount(there.export())
    there.send("undo")
    there.play(WIN.moves[30:60])
    here.recount(there.export())
    assert (here.view["moves"], here.practising, here.figures()["Played"]) == (60, False, "1")
    here.play(WIN.moves[60:])
    assert (here.figures()["Played"], here.figures()["Won"]) == ("1", "1")


def test_an_export_and_its_import_count_games_alike():
    app = App().move_on(1).move_on(2).move_on(3)
    told = app.send("export", logged=len(app.log))["export"]["news"]
    assert told.startswith("Exported 2 games and your settings")
    assert told.endswith("also has 1 game in progress.")
    assert App().recount(app.export())["news"].startswith("Imported 2 new games.")


def test_a_sound_result_in_a_file_takes_the_place_of_a_damaged_one():
    app = App().give_up(1).give_up(2)
    file, ((key, result),) = app.export(), app.log.items()
    app.log[key] = damaged = {**result, "cards_up": 40}
    app.recount(file)
    assert (app.log, app.aside) == ({key: result}, [damaged])


@pytest.mark.parametrize("then", ["nothing", "another line"])
def test_a_game_that_was_brought_back_moves_to_a_new_device(then):
    source, app = playing(WIN.cards, WIN.moves[:60]), App()
    source.deal(5)
    source.send("undo")
    if then == "another line":
        source.send("restart")
        source.play(other_line(5, 1))
    app.recount(source.export())
    assert (app.view["places"], app.practising) == (source.view["places"], False)


def test_an_older_file_brings_back_no_game_that_has_been_won_since():
    source, app = playing(WIN.cards, WIN.moves[:60]), App()
    source.deal(5)
    old = source.export()
    source.send("undo")
    source.play(WIN.moves[60:])
    for file in (source.export(), old):
        app.recount(file)
    app.send("undo")
    assert (app.figures()["Played"], app.figures()["Won"]) == ("1", "1")


@pytest.mark.parametrize("better", ["here", "there"])
@pytest.mark.parametrize("left_here", [False, True])
def test_the_balance_counts_the_better_of_a_game_and_its_imported_result(better, left_here):
    rules = Rules(passes=3)
    best = played(6, canfield.solve(canfield.deal(6, rules), best=True).moves, rules)
    apps = {"here": App(), "there": App()}
    for name, app in apps.items():
        app.deal(6, rules)
        app.play(best.moves if name == better else ["draw"] * 12)
        if name == "there" or left_here:
            app.deal(7, rules)
    app = apps["here"]
    app.recount(apps["there"].export())
    assert app.send("undo")["balance"] == app.deal(8, rules)["balance"] == [best.score]


def test_the_backup_of_a_reset_brings_back_the_game_that_undo_leads_to():
    app = playing(WIN.cards, WIN.moves[:60]).move_on(3)
    backup = app.export()
    app.reset()
    app.recount(backup)
    app.send("undo")
    assert app.send("undo")["view"]["moves"] == 60


def test_help_before_the_first_move_travels_in_an_export():
    source, app = playing(WIN.cards, []), App()
    source.ask("hint")
    app.recount(source.export())
    app.deal(WIN.cards)
    app.play(WIN.moves)
    assert app.figures()["Wins with help"] == "1"
