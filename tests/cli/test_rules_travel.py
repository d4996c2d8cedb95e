"""A game keeps its rules through a pipe, and a verdict names them."""

import json

import pytest
from click.testing import CliRunner

import canfield
from canfield.cli.commands import canfield as commands
from tests.support import HINTED_LOSS, NO_MOVE

STANDARD = vars(canfield.Rules())
STRICTEST = STANDARD | {"draw": 1, "passes": 2, "whole_piles": True, "build_on_base": False}
OPENING_OF_3 = " ".join(["??"] * 12 + canfield.deal(3).cards.split()[12:18] + ["??"] * 34)


def printed(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture
def piped(tmp_path):
    def into(text, *arguments):
        (tmp_path / "pipe").write_text(text)
        return printed(*arguments, tmp_path / "pipe")

    return into


def test_a_game_in_draw_1_is_not_solved_in_draw_3(piped):
    line = printed("replay", "--deal", 4, "--draw", 1, "--json")
    assert piped(line, "solve", "--jobs", 1).startswith("Winnable")


@pytest.mark.parametrize(
    "arguments",
    [
        ["replay", "--deal", 3, "--moves", "6C:f draw", "--passes", 2, "--no-build-on-base"],
        ["replay", "--cards", OPENING_OF_3],
        ["solve", "--deal", 4, "--draw", 1, "--jobs", 1],
        ["autoplay", "--deal", 4, "--whole-piles", "--jobs", 1],
        ["daily", "--date", "2030-12-31", "--draw", 1],
    ],
    ids=lambda arguments: arguments[0],
)
def test_each_line_with_cards_reads_back_as_the_same_game(piped, arguments):
    line = printed(*arguments, "--json")
    before, after = {"moves": [], **json.loads(line)}, json.loads(piped(line, "replay", "--json"))
    for key in ("cards", "moves", "rules"):
        assert after[key] == before[key]


@pytest.mark.parametrize(
    ("flags", "option"),
    [
        ("--draw 3", "draw"),
        ("--passes unlimited", "passes"),
        ("--no-whole-piles", "whole_piles"),
        ("--build-on-base", "build_on_base"),
    ],
)
def test_a_flag_turns_one_of_a_games_own_options_back_to_its_default(piped, flags, option):
    line = piped(json.dumps({"deal": 4, "rules": STRICTEST}), "replay", "--json", *flags.split())
    assert json.loads(line)["rules"] == {**STRICTEST, option: STANDARD[option]}
    assert json.loads(piped(line, "replay", "--json"))["rules"] == json.loads(line)["rules"]


@pytest.mark.parametrize("name", ["replay", "solve", "chances", "review", "grade", "autoplay"])
def test_a_verdict_names_the_games_own_rules(name):
    assert "Draw 3, whole piles" in printed(name, "#deal=4&whole-piles")


def test_a_losing_move_a_dead_end_and_a_win_rate_name_their_rules():
    lost = printed("review", "--cards", HINTED_LOSS.cards, "--moves", " ".join(HINTED_LOSS.moves))
    assert (lost[:12], "(Draw 3)" in lost) == ("Lost at move", True)
    stuck = ["--cards", NO_MOVE.cards, "--passes", 1, "--moves", "draw×12"]
    assert "(Draw 3, one pass)" in printed("hint", *stuck)
    assert "(Draw 1)" in printed("survey", "--deals", 4, "--draw", 1, "--jobs", 1)
