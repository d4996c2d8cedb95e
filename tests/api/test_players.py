"""Views, players of one's own, comparisons, pictures and data frames."""

import json
import pickle
import random
import re
import subprocess
from concurrent.futures import ProcessPoolExecutor
from xml.etree import ElementTree

import pandas as pd
import pytest
from distributed import LocalCluster

import canfield
from canfield import CanfieldError, IllegalMoveError, PlayerError, Rules
from tests.support import CANFIELD, FIXTURES, RELATIVES, look_alike, played, wander

BOT = """
def first(view):
    return view.legal_moves[0]

def clumsy(view):
    return "KH:9" if view.base_rank == "6" else None
"""


def first(view):
    return view.legal_moves[0]


@pytest.mark.parametrize("rules", [Rules(), Rules(draw=1, passes=2), *RELATIVES], ids=str)
def test_a_view_is_the_same_to_its_last_byte_however_the_unseen_cards_lie(rules):
    game = canfield.deal(7, rules)
    for count, _ in enumerate(wander(game, 7, 50)):
        view, other = game.view, look_alike(game, count).view
        assert pickle.loads(pickle.dumps(view)) == view == other
        assert (view._seen, view._repr_svg_()) == (other._seen, game._repr_svg_())
        assert view.legal_moves == game.legal_moves
        assert all(view.after(move) == other.after(move) for move in view.legal_moves)
        assert (view.reserve + view.stock).count("??") == len(view.unseen)


def test_a_card_that_would_come_to_light_stays_unseen_and_has_no_moves():
    view = canfield.deal(3).view
    assert (view.reserve, list(view.unseen)) == (("??",) * 12 + ("6C",), sorted(view.unseen))
    later = view.after("6C:f").after("QC:3").after("draw")
    assert (later.reserve[-1], later.piles[1], later.waste) == ("??", ("??",), ("??",) * 3)
    assert (later.unseen, later.legal_moves) == (view.unseen, ["QC:4", "draw"])
    for move in [f"{card}:{to}" for card in view.unseen for to in "f12"] + ["5C:2"]:
        with pytest.raises(IllegalMoveError, match="with the cards that have been seen"):
            later.after(move)


def test_a_function_plays_each_deal_as_it_would_by_hand():
    def sender(view):
        return next((move for move in view.legal_moves if move.endswith(":f")), None)

    found = canfield.survey([9, 3, 5], player=sender)
    for row, number in zip(found.results, (3, 5, 9), strict=True):
        game = canfield.deal(number)
        while move := sender(game.view):
            game.play(move)
        assert vars(row) == {"number": number, "won": False, "cards_up": game.cards_up}


def test_a_player_that_follows_a_win_wins_even_after_a_look_round_the_stock():
    moves = iter(["draw"] * 13 + list(canfield.solve(canfield.deal(3)).moves))
    assert canfield.survey([3], player=lambda _: next(moves)).won == 1


@pytest.mark.parametrize("rules", [Rules(), Rules(passes=1), *RELATIVES], ids=str)
def test_a_player_that_goes_round_is_stopped(rules):
    dice = random.Random(1)
    for player in (
        first,
        lambda view: view.legal_moves[-1],
        lambda view: dice.choice(view.legal_moves),
    ):
        assert canfield.survey(range(1, 21), rules, player=player).deals == 20


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: "KH:f", "returned 'KH:f': KH cannot go up"),
        (lambda: 7, "returned '7'"),
        (lambda: 1 / 0, "raised ZeroDivisionError"),
    ],
)
def test_a_failure_names_the_deal_and_its_moves_and_keeps_the_results(slip, cause):
    def player(view):
        if view.base_rank != "6":
            return None
        return "draw" if len(view.waste) < 6 else slip()

    with pytest.raises(
        PlayerError, match=f'on deal 3, after "draw×2", the player {cause}'
    ) as failure:
        canfield.survey(range(1, 10), player=player)
    error = pickle.loads(pickle.dumps(failure.value))
    assert (error.number, error.moves) == (3, ("draw", "draw"))
    assert [row.number for row in error.survey.results] == [1, 2]


def test_processes_give_the_same_rows():
    with ProcessPoolExecutor(2) as pool:
        shared = canfield.survey(range(1, 60), player=first, executor=pool)
    assert shared.results == canfield.survey(range(1, 60), player=first).results


@pytest.mark.long
def test_the_command_takes_a_players_file_on_processes_and_on_a_cluster(tmp_path):
    (tmp_path / "bot.py").write_text(BOT, encoding="utf-8")

    def survey(player, *flags):
        arguments = [*CANFIELD, "survey", "--deals", "1-30", "--json", "--player", player, *flags]
        return subprocess.run(arguments, cwd=tmp_path, capture_output=True, encoding="utf-8")

    expected = canfield.survey(range(1, 31), player=first).mean_cards_up
    assert json.loads(survey("bot:first", "--jobs", "2").stdout)["mean_cards_up"] == expected
    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster:
        done = survey("bot:first", "--dask", cluster.scheduler_address)
    assert json.loads(done.stdout)["mean_cards_up"] == expected
    failed = survey("bot:clumsy", "--jobs", "1")
    assert (failed.returncode, json.loads(failed.stdout)["deals"]) == (2, 2)
    assert "on deal 3, before any move" in failed.stderr
    assert "cannot be loaded" in survey("bot:missing").stderr


def test_against_pairs_the_deals_that_both_decided():
    steady, casual = (canfield.survey(range(1, 301), player=it) for it in ("steady", "casual"))
    gap = steady.against(casual)
    assert gap.wins == pytest.approx((steady.won - casual.won) / 300)
    assert gap.cards_up == pytest.approx(steady.mean_cards_up - casual.mean_cards_up)
    assert casual.against(steady).wins_interval == tuple(-it for it in gap.wins_interval[::-1])
    low, high = steady.against(steady).wins_interval
    assert -0.01 < low < 0 < high < 0.01
    solver = canfield.survey(range(1, 41), nodes=300)
    ceiling = solver.against(steady)
    assert (ceiling.deals, ceiling.cards_up) == (40 - solver.unknown, None)
    assert (solver.unknown > 0, ceiling.wins_interval[0] > 0) == (True, True)
    with pytest.raises(CanfieldError, match="no decided deal in common"):
        steady.against(canfield.survey([999], player="steady"))


def test_the_paired_interval_holds_the_true_difference_about_nineteen_times_in_twenty():
    def gap(deals):
        return canfield.survey(deals, player="steady").against(
            canfield.survey(deals, player="casual")
        )

    gaps = [gap(range(start, start + 100)) for start in range(1, 6001, 100)]
    truth = sum(it.cards_up for it in gaps) / len(gaps)
    held = [low < truth < high for low, high in (it.cards_up_interval for it in gaps)]
    assert sum(held) >= 54
    assert max(high - low for low, high in (it.cards_up_interval for it in gaps)) < 8


def test_a_survey_shows_its_interval_and_results_go_into_data_frames_whole():
    found = canfield.survey(range(1, 21), player="casual")
    assert f"{found.low:.2%} to {found.high:.2%}" in str(found)
    assert f"low={found.low}" in repr(found)
    assert {"deals", "won", "low", "high", "mean_cards_up", "worth"} < set(pd.DataFrame([found]))
    assert list(pd.DataFrame(found.results)) == ["number", "won", "cards_up"]
    solution = canfield.solve(canfield.deal(3))
    assert pd.DataFrame([solution]).iloc[0].to_dict() == vars(solution)


@pytest.mark.parametrize("release", "12345")
def test_an_export_of_any_release_is_read_as_flat_rows(release):
    path = FIXTURES / f"format-{release}-export.json"
    rows = canfield.read_history(path)
    for row, game in zip(rows, canfield.read_games(path), strict=False):
        assert (row.cards, row.rules, row.draw) == (game.cards, str(game.rules), game.rules.draw)
        assert (row.won, row.score, row.moves.split()) == (game.won, game.score, game.moves)
    frame = pd.DataFrame(rows)
    assert {"date", "rules", "grade", "won", "score", "time", "help"} < set(frame)
    assert frame["date"].dt.year.min() > 2020


@pytest.mark.parametrize("text", ["", "3\n4\n", "[]", '{"format": "canfield", "version": 5}'])
def test_a_file_that_is_no_export_is_refused(tmp_path, text):
    (tmp_path / "file").write_text(text, encoding="utf-8")
    with pytest.raises(CanfieldError):
        canfield.read_history(tmp_path / "file")


def test_a_picture_shows_just_the_face_up_cards_and_a_link_opens_the_game():
    game = played(3, "6C:f QC:3 draw")
    picture = game._repr_svg_()
    assert ElementTree.fromstring(picture).tag.endswith("svg")
    shown = set(re.findall(r'data-card="(..)"', picture))
    assert shown == {"6C", "6S", "KS", "5C", "QH", "KH", "QC", "KD", "JD", "4S", "AC"}
    (opened,) = canfield.read_games(game.link)
    assert opened.position == game.position
