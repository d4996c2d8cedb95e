"""Graded deals, the daily calendar, sharing a result, and the first game."""

import re

import pytest

import canfield
from canfield import Rules
from canfield.advice.deals.first import FIRST_DEALS
from canfield.advice.deals.grader import appraised
from canfield.advice.deals.winnable import graded_deal
from canfield.api.wasm import kernel
from canfield.app.hints.lesson import CARDS, LESSON_MOVES
from tests.app.stand_in import TODAY, App, at
from tests.support import FORMAT_1, played, shown


def on_table(app):
    game = app.state["game"]
    return canfield.deal(game["cards"], Rules(**game["rules"]))


def win(app):
    app.play(canfield.solve(on_table(app)).moves)


def test_the_next_deal_of_a_grade_is_found_during_play_and_is_a_new_one():
    app = App()
    app.new_game("deal", "hard")
    first = on_table(app)
    assert (canfield.grade(first).grade, app.view["title"][:9]) == ("hard", "Hard deal")
    app.ask("outlook")
    options = app.state["settings"]["new_game"]["canfield"]
    assert app.send("deal", play="canfield", options=options, typed="")["dealt"]
    assert on_table(app).cards != first.cards
    assert canfield.grade(on_table(app)).grade == "hard"


def test_a_newcomer_is_offered_easy_until_they_choose():
    app = App()
    assert app.offered()[1] == "easy"
    app.deal()
    assert app.reopened().offered()[1] == "random"


@pytest.mark.parametrize("typed", ["77", "#77", "Deal 77", "Medium deal 77"])
def test_a_deal_number_is_taken_as_the_page_writes_it(typed):
    assert App().deal(typed)["view"]["title"] == "Deal 77"


def test_a_link_to_a_later_daily_deal_says_that_it_is_not_todays():
    assert "2031-03-10, not today’s" in App().link("#daily=2031-03-10")["notice"]
    assert "notice" not in App().link(f"#daily={TODAY}")


@pytest.mark.parametrize("link", ["#daily=2031-03-09", "#deal=203103093000"])
@pytest.mark.parametrize(("today", "days"), [("2031-03-08", {9: "won"}), ("2031-03-07", {})])
def test_a_daily_more_than_a_day_ahead_is_just_a_deal(link, today, days):
    app = App(today=today)
    app.link(link)
    assert app.view["title"] == (TODAY if days else "")
    win(app)
    app.recount()
    assert (calendar(app, TODAY)[0], app.figures()["Won"]) == (days, "1")


def test_a_daily_won_days_later_shows_its_date_and_the_calendars_streak():
    app = App()
    app.new_game("deal", "daily")
    assert app.view["title"] == "Daily deal"
    assert app.send("new_day", today="2031-03-11")["view"]["title"] == TODAY
    win(app)
    figures = dict(app.send("win_sheet")["ending"]["figures"])
    assert calendar(app, "2031-03-11") == ({9: "won"}, [int(figures["Daily streak"]), 1])


def test_a_replays_win_is_practice_in_the_heading_the_win_sheet_and_what_is_shared():
    app = App()
    app.new_game("deal", "daily")
    win(app)
    play_daily(app, TODAY)
    win(app)
    app = app.reopened()
    assert (app.practising, app.badges, "was practice" in app.ending["text"]) == (True, [], True)
    assert "practice, not counted" in app.send("share")["sharings"][0]["lines"]


def test_a_result_shared_from_the_log_has_its_par():
    app = App()
    app.new_game("deal", "daily")
    win(app)
    par = canfield.grade(on_table(app)).par
    shared = app.move_on().reopened().ask("share", entry=next(iter(app.log.items())))
    assert f"(par {par})" in shared["sharings"][0]["lines"]


def test_a_typed_deal_leaves_the_choice_of_grade_alone():
    app = App()
    app.new_game("deal", "hard")
    assert app.new_game("deal", "hard", typed="77")["view"]["title"] == "Deal 77"
    assert app.offered()[1] == "hard"


def test_a_grade_that_was_too_rare_is_looked_for_again():
    app, options = App(), {"kind": "easy", "rules": vars(Rules())}
    fields = {"play": "canfield", "options": options, "typed": ""}
    (question,) = app.send("deal", **fields)["questions"]
    assert app.hear(question, (3, "hard"))["nearest"] == "hard"
    assert app.ask("deal", **fields)["view"]["title"].startswith("Easy deal")


def test_the_game_before_the_lesson_comes_back_after_a_win_or_is_said_to_wait():
    app = at(played(3, "6C:f draw"))
    before = app.view
    app.send("lesson")
    assert "Unfinished games" in app.reopened().deal(5)["notice"]
    win(app)
    assert (app.ending["main"], app.ending["others"]) == ("back", [])
    assert app.send("leave_lesson")["view"] == before


def test_the_old_winnable_choice_becomes_a_grade():
    app = App({"settings": {**FORMAT_1["state"]["settings"], "winnable": True}})
    assert app.offered()[1] == "medium"


def test_where_a_grade_is_too_rare_it_says_so_and_offers_the_nearest():
    app, rules = at(played(1, "draw")), Rules(passes=2)
    reply = app.new_game("deal", "easy", rules)
    assert (app.view["moves"], "Easy deals are too rare" in reply["error"]) == (1, True)
    app.new_game("deal", reply["nearest"], rules)
    assert canfield.grade(on_table(app)).grade == reply["nearest"]
    rare = Rules(passes=1, whole_piles=True, build_on_base=False)
    assert "no winnable deal" in app.new_game("deal", "easy", rare)["error"]


@pytest.mark.parametrize(("draw", "number"), [(3, 203103093000), (1, 203103091000)])
def test_the_daily_deal_is_pinned_and_marked_once_won(draw, number):
    app, rules = App(), Rules(draw=draw, passes=1)
    app.new_game("deal", "daily", rules)
    assert (app.view["title"], app.state["game"]["number"]) == ("Daily deal", number)
    assert app.view["rules"] == f"Draw {draw}"
    win(app)
    states = dict(app.new_game("preview", "daily", rules)["preview"]["dailies"])
    assert states == {
        "easy": "unplayed",
        "draw3": "unplayed",
        "draw1": "unplayed",
        f"draw{draw}": "won",
    }


def calendar(app, today, **fields):
    shown = app.send("calendar", today=today, logged=len(app.log), **fields)["calendar"]
    played = {
        int(day[8:]): state for day, state in shown["days"] if state not in ("unplayed", "future")
    }
    return played, [int(value) for _, value in shown["figures"]]


def play_daily(app, day, today=None, kind="draw3"):
    app.send("play_daily", day=day, kind=kind, today=today or day, confirmed=True)


def test_streaks_run_across_a_month_wait_for_today_and_are_not_mended_by_catching_up():
    app = App()
    for day in ("2032-02-25", "2032-02-28", "2032-02-29", "2032-03-01"):
        play_daily(app, day)
        win(app)
    assert [calendar(app, f"2032-03-0{day}")[1] for day in (1, 2, 3)] == [[3, 3], [3, 3], [0, 3]]
    play_daily(app, "2032-02-27", "2032-03-02")
    win(app)
    play_daily(app, "2032-02-26", "2032-03-02")
    assert 26 not in calendar(app, "2032-03-02", day="2032-02-01")[0]
    app.play("draw")
    expected = ({25: "won", 26: "tried", 27: "caught-up", 28: "won", 29: "won"}, [3, 3])
    for then in (lambda: None, lambda: app.deal(1), app.move_a_card, app.recount):
        then()
        assert calendar(app, "2032-03-02", day="2032-02-01") == expected
    assert app.figures()["Daily deals won"] == app.figures()["Won"] == "5"
    # The clock is put back.
    assert calendar(app, "2032-02-25")[1] == [1, 3]


def test_a_daily_deal_begun_before_midnight_is_won_on_its_day():
    app = App()
    play_daily(app, "2031-03-08")
    app.play("draw")
    app.link("#daily=2031-03-08")
    app.send("undo")
    win(app)
    assert calendar(app, TODAY) == ({8: "won"}, [1, 1])


def test_a_lost_daily_deal_stays_tried_however_its_replay_goes():
    app = App()
    play_daily(app, TODAY)
    app.play("draw")
    app.give_up()
    assert "is practice" in app.new_game("preview", "daily")["preview"]["warning"]
    play_daily(app, TODAY)
    win(app)
    assert calendar(app, TODAY) == ({9: "tried"}, [0, 0])
    assert app.figures()["Won"] == "0"


@pytest.mark.parametrize("named", [True, False], ids=["as the daily", "by its number"])
def test_a_daily_deal_from_an_earlier_format_is_on_the_calendar(named):
    app = App()
    app.deal(203103093000)
    win(app)
    ((key, record),) = app.log.items()
    old = {name: record[name] for name in next(iter(FORMAT_1["log"].values()))}
    app = App({}, {key: {**old, "version": 1, "daily": TODAY if named else None}})
    app.recount()
    assert calendar(app, TODAY) == ({9: "won"}, [1, 1])


def test_a_daily_link_under_other_options_is_that_deal_but_not_the_daily():
    app = App()
    app.link("#daily=2031-03-09&passes=3")
    assert (app.state["game"]["daily"], app.link_to_deal) == ("", "#deal=203103093000&passes=3")
    assert "is not a date" in app.link("#daily=2031-02-30")["error"]


def test_a_shared_result_has_the_link_and_par_but_no_card():
    app = App()
    app.new_game("deal", "daily")
    win(app)
    par = canfield.grade(on_table(app)).par
    figures = dict(app.ask("win_sheet")["ending"]["figures"])
    assert (figures["Solver’s moves"], figures["Daily streak"]) == (str(par), "1")
    result = app.send("share")["sharings"][0]
    assert result["link"] == "#daily=2031-03-09"
    assert f"Won in {app.view['moves']} moves (par {par})" in result["lines"]
    assert not re.search("[♣♦♥♠]", result["lines"])


def test_progress_sets_recent_games_against_earlier_ones_for_each_grade():
    app, rules, number = App(), Rules(draw=1), 0
    for won in [False] * 9 + [True] * 7 + [False] * 2:
        number = graded_deal(kernel(), rules, number + 1, "easy")[0]
        app.deal(number, rules)
        app.ask("outlook")
        app.play("draw")
        if won:
            app.send("undo" if number % 2 else "draw")
            game = played(number, app.state["game"]["moves"].split()[: app.view["moves"]], rules)
            app.play(canfield.solve(game).moves)
    app.deal(4)
    app.ask("outlook")
    app.play("draw")
    app.deal(5)
    app.recount()
    sheet = app.send("statistics", rules=app.log[next(iter(app.log))]["rules"], logged=None)
    row = {"earlier": "0% of 9", "recent": "78% of 9", "change": "Better"}
    assert sheet["statistics"]["progress"] == [
        {"name": name, **row} for name in ("All games", "Easy")
    ]
    straight = [each["number"] % 2 for each in app.log.values() if each["cards_up"] == 52].count(0)
    figures = app.figures(rules)
    assert (figures["Winnable deals won"], figures["Wins without Undo"]) == (
        "7 of 18",
        str(straight),
    )
    assert 0 < straight < 7
    # Deal 4 cannot be won.
    assert (app.figures(Rules())["Played"], app.figures(Rules())["Winnable deals won"]) == (
        "1",
        "–",
    )


def test_the_lesson_is_an_easy_deal_whose_words_name_each_move():
    assert canfield.grade(canfield.deal(CARDS)).grade == "easy"
    app = App()
    reply = app.send("lesson")
    for move, _ in LESSON_MOVES:
        assert ("Tap the stock" if move == "draw" else shown(move[:2])) in reply["advice"]["text"]
        reply = app.send("draw") if move == "draw" else app.send("tap", card=move[:2])
    assert "Finish game" in reply["advice"]["text"]
    app.ask("finish")
    assert (app.reopened().view["won"], app.figures()["Played"]) == (True, "0")


def test_the_lesson_survives_a_wrong_move_and_a_hint_and_gives_back_the_game_before_it():
    app = at(played(3, "6C:f draw"))
    before = app.view
    first = app.send("lesson")["advice"]
    assert "Undo" in app.send("draw")["advice"]["text"]
    app.ask("hint")
    assert "Undo" in app.send("dismiss")["advice"]["text"]
    assert app.send("undo")["advice"] == first
    app.send("hint")
    assert app.faces("foundation-S") == ["JS"]
    app.send("lesson")
    app = app.reopened()
    assert "advice" not in app.send("leave_lesson")
    assert (app.view, app.log) == (before, {})


def test_a_daily_begun_too_early_does_not_become_one_on_its_day():
    app = App(today="2031-03-01")
    assert "just a deal" in app.link(f"#daily={TODAY}")["notice"]
    app.play("draw")
    play_daily(app, TODAY)
    app.send("undo")
    win(app)
    assert calendar(app, TODAY)[0] == {}


def test_the_calendars_replay_says_that_it_is_practice_and_starts_again():
    app = App()
    play_daily(app, TODAY)
    app.play("draw")
    assert "as practice" in app.give_up().send("play_daily", day=TODAY, kind="draw3")["proposal"]
    for _ in range(2):
        play_daily(app, TODAY)
        assert (app.practising, app.view["moves"]) == (True, 0)
        app.play("draw")


@pytest.mark.parametrize("draw", [3, 1])
def test_each_of_a_newcomers_deals_is_easy(draw):
    games = [canfield.deal(number, Rules(draw=draw)) for number in FIRST_DEALS]
    assert {appraised(kernel(), game.position, 100_000)[0] for game in games} == {"easy"}


@pytest.mark.parametrize("lesson", ["declined", "left", "won"])
def test_a_newcomers_first_deal_is_easy_whatever_they_do_about_the_lesson(lesson):
    app = App()
    if lesson != "declined":
        app.send("lesson")
        app.play([move for move, _ in LESSON_MOVES][: 1 if lesson == "left" else None])
    if lesson == "left":
        app.send("leave_lesson")
    if lesson == "won":
        app.ask("finish")
        app.new_game("deal", app.offered()[1])
    assert app.view["title"].startswith("Easy deal")
    game = canfield.deal(app.state["game"]["cards"])
    assert appraised(kernel(), game.position, 100_000)[0] == "easy"


def test_new_stays_on_easy_after_a_first_win():
    app = App()
    app.play(canfield.solve(canfield.deal(app.state["game"]["cards"])).moves)
    assert app.offered()[1] == "easy"


def test_a_daily_shows_its_grade_before_it_is_dealt_and_on_the_table():
    app = App()
    grade = canfield.grade(canfield.deal(canfield.daily(TODAY).number)).grade.title()
    assert app.ask("grade_daily", day=TODAY, kind="draw3")["graded"]
    told = f"This deal’s grade: {grade}."
    assert app.send("calendar", logged=0, kind="draw3")["calendar"]["grade"] == told
    assert app.new_game("preview", "daily")["preview"]["about"].endswith(told)
    app.new_game("deal", "daily")
    assert app.ask("outlook")["title"] == f"Daily deal · {grade}"
    app.play("draw")
    assert app.reopened().view["title"] == f"Daily deal · {grade}"


def test_leaving_the_lesson_never_deals_a_game_that_was_just_left(monkeypatch):
    monkeypatch.setattr("canfield.app.games.attempt.FIRST_DEALS", FIRST_DEALS[:1])
    app = App()
    first = app.state["game"]["cards"]
    app.play("draw")
    app.deal(3)
    app.send("lesson")
    app.send("leave_lesson")
    assert app.state["game"]["cards"] != first


def test_the_streak_ends_once_all_of_todays_dailies_are_lost_for_good():
    app = App()
    for day in ("2031-03-07", "2031-03-08"):
        play_daily(app, day)
        win(app)
    for kind in ("easy", "draw3", "draw1"):
        assert calendar(app, TODAY)[1] == [2, 2]
        play_daily(app, TODAY, kind=kind)
        app.play("draw")
    assert calendar(app, TODAY)[1] == [2, 2]
    app.move_on()
    app.move_on(1000)
    assert calendar(app, TODAY)[1] == [0, 2]


def test_any_of_a_days_three_keeps_the_one_streak_whatever_is_on_the_table():
    app = App()
    for day, kind in (("2031-03-07", "draw1"), ("2031-03-08", "draw3"), (TODAY, "easy")):
        play_daily(app, day, kind=kind)
        win(app)
    play_daily(app, TODAY, kind="draw3")
    app.play("draw")
    app.give_up().casino(1)
    for then in (lambda: None, app.recount):
        then()
        assert calendar(app, TODAY) == ({7: "won", 8: "won", 9: "won"}, [3, 3])
    kinds = app.send("calendar", logged=None)["calendar"]["kinds"]
    assert kinds == [["easy", "won"], ["draw3", "tried"], ["draw1", "unplayed"]]


@pytest.mark.parametrize("day", [TODAY, "2026-03-09"], ids=["listed", "searched for"])
def test_the_easy_daily_is_offered_first_and_its_link_opens_it(day):
    app = App(today=day)
    assert app.send("calendar", logged=0)["calendar"]["kind"] == "easy"
    app.new_game("deal", "easy daily")
    assert on_table(app).cards == canfield.daily(day, easy=True).cards
    assert app.link_to_deal == f"#daily={day}&easy"
    other = App(today=day)
    if "questions" in (reply := other.link(app.link_to_deal)):
        other.link(other.answer(reply)["again"]["fragment"])
    assert (other.view["deal"], other.state["game"]["daily"]) == (app.view["deal"], day)


def test_easy_is_for_a_daily_and_counts_only_in_draw_3():
    app = App()
    assert "only with daily=" in app.link("#deal=3&easy")["error"]
    app.link(f"#daily={TODAY}&easy&draw=1")
    assert (on_table(app).cards, app.state["game"]["daily"]) == (
        canfield.daily(TODAY, easy=True).cards,
        "",
    )


def test_new_remembers_each_choices_options_and_nothing_else_changes_them():
    app = App()
    app.new_game("deal", "hard", Rules(draw=1))
    app.new_game("deal", "random", Rules(variant="superior", whole_piles=True))
    app.casino(1)
    app.new_game("deal", "daily", Rules(draw=1))
    remembered = app.send("new_sheet")["new_sheet"]["remembered"]
    assert {
        play: (Rules(**it["rules"]), it["kind"])
        for play, it in remembered.items()
        if play != "order"
    } == {
        "canfield": (Rules(draw=1), "hard"),
        "other": (Rules(variant="superior", whole_piles=True), "random"),
        "casino": (Rules(draw=1, passes=1), "random"),
        "daily": (Rules(draw=1), "draw1"),
    }
    app.link("#deal=5&variant=rainbow", confirmed=True)
    play_daily(app, "2031-03-01", TODAY, kind="easy")
    app.send("lesson")
    assert app.reopened().send("new_sheet")["new_sheet"]["remembered"] == remembered


def test_new_opens_on_the_daily_again_only_until_that_is_over():
    app = App()
    app.casino(3)
    app.new_game("deal", "easy daily")
    app.play("draw")
    assert app.offered() == ("daily", "easy")
    app.send("undo")
    app.play(canfield.solve(on_table(app)).moves)
    assert app.offered() == ("casino", "random")
    app.today = "2031-03-10"
    assert app.offered() == ("daily", "easy")


def test_old_settings_for_a_relative_become_the_choice_of_another_game():
    rules = vars(Rules(variant="rainbow", passes=2))
    app = App({"settings": {"version": 4, "rules": rules, "winnable": True, "grade": "hard"}})
    assert (app.offered(), app.view["rules"]) == (("other", "hard"), "Rainbow, two passes")


def test_the_heading_names_the_game_and_leaves_out_a_random_deals_number():
    def heading(reply):
        return tuple(reply["view"][part] for part in ("game", "rules", "title"))

    app = App()
    assert heading(app.deal(4_123_456_789)) == ("Canfield", "Draw 3", "")
    assert app.link_to_deal == "#deal=4123456789"
    assert heading(app.deal(7, Rules(variant="rainbow"))) == ("Rainbow", "Draw 1", "Deal 7")
    assert heading(app.casino(1))[:2] == ("Casino", "Draw 1, one pass")
