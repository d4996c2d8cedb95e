"""Practice: puzzles on the table, the game that waits for them, and the record that is kept."""

from collections import Counter

import pytest

import canfield
from canfield import Rules
from canfield.advice.practice.habits import HABITS
from canfield.app.practice.progress import MISSED, SOLVED, PracticeEntry, Progress
from tests.app.stand_in import App, at
from tests.support import played, puzzle_about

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
    assert advice["text"].startswith("Sending the")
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


def test_turning_too_far_is_no_miss_but_skipping_is():
    app = App()
    for link in (puzzle.link for puzzle in canfield.puzzles(seed=1, habit="reach")):
        app.answer(app.link(link))
        said = [app.ask("draw")["advice"]["text"] for _ in range(13)]
        if any(text.startswith("Turning the stock put the") for text in said):
            break
    assert "practice" not in app.state
    app.ask("next_puzzle")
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
        "#deal=3&moves=draw×13&puzzle=draw",
        "#daily=2030-12-31&puzzle=draw",
        PUZZLE.link + "&passes=3",
    ],
    ids=["unseen stock", "illegal", "no card", "daily", "other rules"],
)
def test_a_link_to_no_puzzle_is_refused(link):
    app = App()
    reply = app.answer(app.link(link))
    assert (reply.get("error") or reply["notice"]).startswith("That link")
    assert "mode" not in app.view


def reviewed():
    app = at(BLUNDERED)
    stop = app.ask("review")["timeline"]["moments"][-1][0]
    return app, stop


def test_review_names_the_habit_shows_the_way_and_offers_practice():
    app, stop = reviewed()
    ideas = app.ideas_at(stop)
    assert ideas[-1]["text"].startswith("This way frees the reserve’s")
    assert "strip" in app.view
    assert "strip" in app.send("watch")["view"]
    app.send("stop")
    while "practise" not in (advice := app.send("back")["advice"])["actions"]:
        assert "strip" not in app.view
    assert "Hold a card back" in advice["text"]
    app.ask("practise")
    assert solved(app)["text"].startswith("Right! Hold a card back")
    assert app.send("stop")["advice"] == advice


def test_a_mistake_returns_after_a_day_three_days_and_a_week_until_solved_twice_running():
    app, _ = reviewed()
    app.ask("review")
    app.send("stop")

    def comes_back_after(days):
        found = []
        for step in (days - 0.01, 0.01):
            app.now += int(step * DAY)
            app.ask("practise")
            found.append(app.view["title"] == "From your own game")
            app.send("stop") if step > 0.01 else None
        return found == [False, True]

    own = app.state["practice"]["own"]
    app.state["practice"]["own"] = own[-1:]
    app = app.reopened()
    for days, is_missed in ((1, False), (3, True), (7, False), (7, False)):
        assert comes_back_after(days)
        app.send("hint") if is_missed else solved(app)
        app.send("stop")
    app.now += 100 * DAY
    app.ask("practise")
    assert app.view["title"].startswith("Puzzle, level")


def test_a_mistake_in_someone_elses_moves_is_not_the_players():
    app = App()
    app.link(PUZZLE.link.replace("&puzzle=", ","))
    assert app.ask("review")["timeline"]["moments"]
    assert "practice" not in app.state


def test_statistics_name_the_habit_that_is_missed_most():
    app = opened()
    assert app.send("statistics", logged=0)["statistics"]["habit"] == []
    app.send("hint")
    (told,) = app.send("statistics", logged=0)["statistics"]["habit"]
    assert told.endswith("“Hold a card back as a landing place”, missed once.")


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
    return Progress([PracticeEntry(at, at, *each) for at, each in enumerate(tries)], [])


def test_puzzles_get_harder_with_success_and_lean_to_what_is_missed():
    right, wrong = ("aim", SOLVED), ("last", MISSED)
    assert [progress_of(*[right] * count).level for count in (0, 2, 3, 6, 50)] == [1, 1, 2, 3, 3]
    assert progress_of(*[right] * 50, *[wrong] * 3).level == 2
    chosen = Counter(progress_of(wrong, wrong).next_habit(HABITS, seed) for seed in range(110))
    assert (chosen["last"], set(chosen)) == (60, set(HABITS))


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
