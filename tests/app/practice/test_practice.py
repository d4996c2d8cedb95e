"""Practice: puzzles on the table, the game that waits for them, and the record that is kept."""

from collections import Counter
from datetime import date, timedelta

import pytest

import canfield
from canfield import Rules
from canfield.advice.practice.habits import HABITS
from canfield.app.practice.progress import MISSED, SLIPPED, SOLVED, PracticeEntry, Progress
from tests.app.stand_in import App, at
from tests.support import careless, played, puzzle_about

DAY = 86_400_000
PUZZLE = puzzle_about("hold")
BLUNDERED = played(PUZZLE.cards, PUZZLE.moves + PUZZLE.tempting)


def opened(app=None):
    app = app or App()
    app.answer(app.link(PUZZLE.link))
    return app


def tried(app, moves):
    for move in moves:
        reply = app.answer(app.send("move", move=move))
    return reply["advice"]


def solved(app):
    """By whichever line the worker gave for the puzzle on the table."""
    for move in app._router.page.mode.written[2]:
        if "next_puzzle" in (advice := tried(app, [move]))["actions"]:
            return advice
    raise AssertionError("its own line did not solve it")


def outcomes(app):
    return [mark[3] for mark in app.state["practice"]["marks"]]


def test_the_game_waits_untouched_and_comes_back():
    app = at(played(3, "6C:f", Rules(passes=3)))
    view, game, figures = app.view, app.state["game"], app.figures()
    assert app.ask("practise")["advice"]["actions"] == ["skip_puzzle", "leave_practice"]
    assert (app.view["mode"], app.view["strip"]["unseen"]) == ("puzzle", 0)
    solved(app)
    for kind in ("redo", "all_up", "finish", "chances", "verdict", "undo", "outlook"):
        app.send(kind, spent=5000)
    assert app.reopened().view == view
    assert app.send("stop")["view"] == view
    assert (app.state["game"], app.figures(), app.log) == (game, figures, {})


def test_a_wrong_try_says_what_it_cost_and_can_be_made_again():
    app = opened()
    places, advice = app.view["places"], tried(app, PUZZLE.tempting)
    assert advice["text"].startswith("That takes away the card")
    assert (advice["actions"], app.view["targets"]) == (["leave_practice", "try_again"], {})
    app.answer(app.send("tap", card="AS"))
    app.send("undo")
    assert app.view["places"] == places
    assert tried(app, PUZZLE.answer)["text"].startswith("Right! Hold a card back")
    assert outcomes(app) == ["missed"]


def test_moves_that_outrun_the_judge_go_back_to_the_one_that_did_harm():
    app = opened()
    for move in [*PUZZLE.tempting, "draw", "draw"]:
        reply = app.send("move", move=move)
    assert "try_again" in app.answer(reply)["advice"]["actions"]
    assert app.view["moves"] == len(BLUNDERED.moves)


@pytest.mark.parametrize("leave", ["undo", "stop"])
def test_a_verdict_that_comes_after_the_try_was_taken_back_is_dropped(leave):
    app = opened()
    for move in PUZZLE.tempting:
        late = app.send("move", move=move)
    for _ in range(2):
        app.send(leave)
    assert (app.answer(late), "practice" in app.state) == ({}, False)


def test_hint_shows_each_move_and_then_makes_it_and_the_puzzle_counts_as_missed():
    app = opened()
    for card in [move[:2] for move in PUZZLE.answer if move != "draw"]:
        assert [arrow["card"] for arrow in app.send("hint")["advice"]["arrows"]] == [card]
        app.now -= 900
        assert app.send("hint") == {}
        advice = app.ask("hint")["advice"]
    assert (advice["text"][:6], outcomes(app)) == ("Right!", ["missed"])


def turned_past():
    """A puzzle in which turning the stock has put a card that the answer needs out of reach."""
    app = App()
    for link in (puzzle.link for puzzle in canfield.puzzles(seed=1, habit="reach")):
        start = app.answer(app.link(link))["view"]
        said = [app.ask("draw")["advice"] for _ in range(13)]
        assert not any(advice.get("is_wrong") for advice in said)
        if said[-1]["text"].endswith("Undo puts the stock back.") and app.view["targets"]:
            return app, start
    raise AssertionError


def test_looking_through_the_stock_is_no_miss_even_with_a_move_after_it_but_skipping_is():
    app, start = turned_past()
    move = next(move for each in app.view["targets"].values() for move in each.values())
    assert tried(app, [move])["text"].endswith("The stock has been put back.")
    assert (app.view["places"], "practice" in app.state) == (start["places"], False)
    assert app.send("next_puzzle")["notice"].startswith("Your rating falls to")
    assert outcomes(app) == ["missed"]


def test_a_tap_never_chooses_between_two_moves():
    app = opened()
    app.play(PUZZLE.tempting[:-1])
    card = PUZZLE.tempting[-1][:2]
    assert len(app.view["targets"][card]) > 1
    assert app.send("tap", card=card)["picked"] == [card]
    assert app.send("dismiss") == {"picked": []}


def test_the_next_puzzle_is_ready_and_keeps_to_the_draw():
    app = at(canfield.deal(3, Rules(draw=1)))
    app.ask("practise")
    first = app.view["deal"]
    solved(app)
    assert app.send("next_puzzle")["view"]["deal"] != first
    assert app.view["rules"] == "Draw 1"


def test_a_puzzle_is_shared_as_its_link():
    assert [each["link"] for each in opened().send("share")["sharings"]] == [PUZZLE.link]


@pytest.mark.parametrize(
    "link",
    [
        "#deal=3&puzzle=6C:f",
        "#deal=3&puzzle=KH:f",
        "#deal=100&moves=draw×13&puzzle=draw",
        "#daily=2030-12-31&puzzle=draw",
        "#deal=3&puzzle=draw,draw",
    ],
    ids=["unseen stock", "illegal", "no move", "daily", "unseen cards"],
)
def test_a_link_to_no_puzzle_is_refused(link):
    app = App()
    reply = app.answer(app.link(link))
    assert (reply.get("error") or reply["notice"]).startswith("That link")
    assert "mode" not in app.view


def reviewed():
    app = at(BLUNDERED)
    app.ask("review")
    app.send(
        "choose",
        row=next(
            it["id"]
            for it in app.rows
            if f" {len(PUZZLE.moves) + 1}" in it["text"] or it["sign"] == "lost"
        ),
    )
    return app


def test_review_names_the_habit_says_that_it_saved_a_puzzle_and_offers_practice():
    app = reviewed()
    panel = app.panel
    assert app.said.endswith("as a landing place”. Saved as a puzzle for tomorrow.")
    assert "practise" in panel["sections"][-1]["actions"]
    app.ask("practise")
    assert solved(app)["text"].startswith("Right! Hold a card back as a landing place. The trap")
    assert app.send("stop")["panel"] == panel


def overview(app):
    return app.send("practice_overview")["practice_overview"]


def test_a_mistake_returns_on_the_next_day_then_in_three_and_seven_until_solved_twice_running():
    app = at(careless(5))
    for _ in range(2):
        app.ask("review")
    app.send("stop")
    assert overview(app)["due"] == ["Mistakes saved for a later day: 1."]
    day = date.fromisoformat(app.today)

    def is_set_after(days):
        """Only the date changes, as it does just after midnight."""
        app.today = (day + timedelta(days)).isoformat()
        is_listed = "that are due" in overview(app)["due"][0]
        app.ask("practise")
        assert (app.view["title"] == "From your own game") == is_listed
        return is_listed

    for days, is_missed in ((1, False), (3, True), (7, False), (7, False)):
        assert [is_set_after(days - 1), is_set_after(days)] == [False, True]
        app.send("hint") if is_missed else solved(app)
        day += timedelta(days)
    assert not is_set_after(100)


def test_the_first_page_has_the_habits_by_worth_with_their_records_and_one_can_be_chosen():
    app = at(canfield.deal(3, Rules(draw=1)))
    app.ask("practise", habit="reach")
    assert solved(app)["text"].startswith("Right! See how a move shifts the stock.")
    app.ask("next_puzzle")
    app.send("hint")
    habits = overview(app)["habits"]
    gains = [float(it["gain"]) for it in habits]
    assert (len(gains), gains) == (6, sorted(gains, reverse=True))
    assert [it["record"] for it in habits[:2]] == [["Not tried yet."], ["Solved lately: 1 of 2."]]


def test_the_rating_moves_once_for_a_puzzle_which_can_be_gone_back_to():
    app = opened()
    places, first = app.view["places"], overview(app)
    assert (first["rating"], first["has_last"]) == (800, False)
    told = solved(app)["text"]
    assert told.endswith(f"Your rating rises to {overview(app)['rating']}.")
    assert "last_puzzle" in app.send("next_puzzle")["advice"]["actions"]
    app = app.reopened()
    assert app.ask("last_puzzle")["view"]["places"] == places
    assert "rating" not in tried(app, PUZZLE.tempting)["text"]
    assert outcomes(app) == ["solved"]


def test_the_rating_picks_the_next_puzzles_level():
    def mean_rating(outcome):
        marks = [[at, at, "aim", outcome, 1, 1000] for at in range(12)]
        app = App({"practice": {"version": 5, "marks": marks, "own": [], "last": [0, ""]}})
        return (
            sum(
                int(app.ask("practise")["view"]["title"].split()[-1].replace(",", ""))
                for _ in range(5)
            )
            / 5
        )

    assert mean_rating("solved") > mean_rating("missed") + 200


def test_a_mistake_in_someone_elses_moves_is_not_the_players():
    app = App()
    app.link(PUZZLE.link.replace("&puzzle=", ","))
    assert app.ask("review")["timeline"]["chart"]["moments"]
    assert "practice" not in app.state


def test_statistics_name_a_habit_only_on_enough_misses_and_by_what_it_is_worth():
    def named(*habits):
        marks = [[at, at, habit, "missed"] for at, habit in enumerate(habits)]
        app = App({"practice": {"version": 4, "marks": marks, "own": []}})
        return "".join(app.send("statistics", logged=0)["statistics"]["habit"])

    assert named("aim", "aim", "last", "last") == ""
    assert named(*["last"] * 9).endswith("“Take the last useful card first”, missed 9 times.")
    assert "Play toward the reserve’s card" in named(*["last"] * 9, *["aim"] * 3)


def test_progress_is_exported_and_merged_the_same_either_way_round_and_outlasts_a_reset():
    one, other = opened(), opened()
    other.now += DAY
    one.send("hint")
    solved(other)
    files, written = [one.export(), other.export()], other.state["practice"]
    tab = one.reopened()
    tab.send("open", records=tab.state, strays=[{"state": {"practice": written}}])
    for app in (one, other):
        for file in files * 2:
            app.recount(file)
        app.reset()
    assert outcomes(one) == outcomes(other) == outcomes(tab) == ["missed", "solved"]


def test_a_damaged_record_is_set_aside_and_a_damaged_puzzle_is_passed_over():
    app = App({"practice": {"version": 4, "marks": [[1, 2, "luck", "solved"]]}})
    assert app.opened["notice"] == "The record of practice could not be read, and was set aside."
    marks = [[1, key, "aim", "slipped"] for key in (1, 2)]
    app = App(
        {"practice": {"version": 4, "marks": marks, "own": [[1, "#"], [2, "#deal=3&puzzle=6C:f"]]}}
    )
    assert app.ask("practise")["view"]["title"].startswith("Puzzle")


def progress_of(*tries):
    entries = [
        PracticeEntry(at, at, habit, outcome, 0, rating)
        for at, (habit, outcome, rating) in enumerate(tries)
    ]
    return Progress(entries, [])


def test_a_hard_puzzle_gains_more_and_loses_less_and_puzzles_lean_to_what_is_missed():
    ratings = [
        progress_of(("aim", it, level)).rating for it in (MISSED, SOLVED) for level in (600, 1400)
    ]
    assert (ratings, ratings[1] < 800 < ratings[2]) == (sorted(set(ratings)), True)
    assert progress_of(("aim", SLIPPED, 0)).rating == 800
    missing = progress_of(*[("last", MISSED, 800)] * 3)
    chosen = Counter(missing.next_habit(HABITS, seed) for seed in range(120))
    assert (chosen["last"], set(chosen)) == (70, set(HABITS))


def test_try_again_goes_back_to_the_start_where_the_count_of_moves_is_true():
    app, moves = App(), "draw×18,2H:2,draw×4,AS:2,6C:1,QD:f,draw×7,9H:3,JS:f"
    start = app.answer(app.link(f"#deal=114056&moves={moves}&puzzle=draw,draw,draw,JC:f"))
    assert start["advice"]["text"].endswith("4 card moves will do.")
    wrong = ["draw", "draw", "draw", "JC:f"]
    assert "try_again" in tried(app, wrong)["actions"]
    again = app.send("try_again")
    assert (again["view"]["places"], again["advice"]) == (start["view"]["places"], start["advice"])
    tried(app, wrong)
    assert "from the start: 4." in app.answer(app.send("undo"))["advice"]["text"]


def test_a_puzzle_link_that_is_refused_is_no_help():
    app = at(played(3, "draw"))
    assert "no fair puzzle" in app.answer(app.link("#deal=3&puzzle=6C:f"))["notice"]
    assert not app.state["game"]["helped"]
