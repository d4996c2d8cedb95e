"""Puzzles are fair, and what is said of them is true."""

from itertools import islice

import pytest

import canfield
from canfield import CanfieldError
from canfield.advice.practice.habits import HABITS
from tests.claims.claim import check
from tests.claims.puzzle_tours import puzzle_tour
from tests.support import played


@pytest.mark.parametrize(("habit", "draw"), [*((habit, 3) for habit in HABITS), ("hold", 1)])
def test_each_habit_has_fair_puzzles_and_what_is_said_of_them_is_true(habit, draw):
    puzzle = next(canfield.puzzles(seed=1, habit=habit, draw=draw))
    assert puzzle.habit == habit
    assert 1 <= len([move for move in puzzle.answer if move != "draw"]) <= 4
    heard = list(puzzle_tour(puzzle.link, 1))
    for said, scene in heard:
        check(said, scene)
    assert {"puzzle-right", "puzzle-trap"} < {said["id"] for said, _ in heard}


def test_the_same_seed_gives_the_same_puzzles_and_their_links_lead_to_them():
    one, same, other = (list(islice(canfield.puzzles(seed=seed), 2)) for seed in (1, 1, 2))
    assert one == same != other
    (game,) = canfield.read_games(one[0].link)
    assert game.position == played(one[0].cards, one[0].moves).position


def test_a_habit_that_the_rules_have_no_use_for_is_refused_at_once():
    with pytest.raises(CanfieldError, match="not a habit in Draw 1; those are aim, hold"):
        canfield.puzzles(habit="reach", draw=1)
