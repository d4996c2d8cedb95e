"""A search that runs out says so. It is never taken for a loss, a zero or a proved figure."""

import json
import threading
from contextlib import suppress

import pytest

import canfield
from canfield import Rules
from canfield.advice.review.analysis import Analysis
from canfield.api import coaching
from canfield.api.wasm import kernel
from canfield.core.game import history_of
from canfield.engine.search import NODES, Search
from tests.app.stand_in import at
from tests.claims.claim import JUDGES_NODES, Scene, check, forget_answers
from tests.claims.table import Table, UndecidedError
from tests.claims.tours import Tour
from tests.support import FINISH_AT_RISK, NEAR_MISS, command, played

# Every card has been seen. A short search does not find the win, and `solve` does.
HARD_WIN = played(152, "draw×12", Rules(variant="superior"))
OPEN = Rules(variant="superior")


@pytest.fixture
def cut_budgets(monkeypatch):
    """Gives a function that cuts `solve`'s budget to so many nodes, and all others in step."""
    start = Search.__init__

    def cut_to(most):
        def with_less(search, kernel, nodes, *rest):
            less = nodes if nodes == JUDGES_NODES else max(1, nodes * most // NODES)
            start(search, kernel, less, *rest)

        monkeypatch.setattr(Search, "__init__", with_less)
        monkeypatch.setattr(coaching, "_per_thread", threading.local())
        forget_answers()

    yield cut_to
    forget_answers()


def test_with_nothing_hidden_the_hint_wins_a_game_that_solve_wins():
    hint, found = canfield.hint(HARD_WIN), canfield.chances(HARD_WIN)
    assert played(152, [*HARD_WIN.moves, *hint.plan], OPEN).won
    assert (hint.undecided, found.chance, found.mean_cards_up) == (False, 1, 52)


def test_an_undecided_position_has_no_figures(cut_budgets):
    cut_budgets(100)
    hint, found = canfield.hint(HARD_WIN), canfield.chances(HARD_WIN)
    assert hint.undecided
    assert "Expect" not in hint.reason
    assert (found.chance, found.mean_cards_up) == (None, None)
    assert canfield.grade(HARD_WIN).grade == "unknown"

    app = at(HARD_WIN)
    assert app.ask("chances")["panel"]["figure"] == ["Chance of winning: unknown"]
    assert app.ask("outlook")["outlook"]["text"] == ""


@pytest.mark.parametrize("most", [100, 1000, 10_000])
def test_the_hint_never_gives_up_a_win_that_chances_knows_of(cut_budgets, most):
    cut_budgets(most)
    known = 0
    for number in range(1, 25):
        game = played(number, "draw×12", OPEN)
        if any(option.chance == 1 for option in canfield.chances(game).options):
            known += 1
            assert canfield.autoplay(game).won, number
    assert known or most == 100


def test_review_says_whether_the_most_cards_up_is_proved(cut_budgets):
    game = played(26, "draw")
    assert canfield.review(game).proved is True
    assert json.loads(command("review", "--deal", 26, "--json")[1])["proved"] is True
    assert canfield.review(played(3, "draw")).proved is None

    cut_budgets(canfield.solve(canfield.deal(26)).nodes + 1)
    found = canfield.review(game)
    assert (found.dealt, found.proved, found.behind_at) == ("unwinnable", False, None)
    assert "Perfect play" not in found.reason
    assert "behind" not in dict(at(game).ask("review")["timeline"]["chart"]["moments"]).values()


def test_finish_game_is_not_called_lost_without_proof(cut_budgets):
    game = played(FINISH_AT_RISK.cards, FINISH_AT_RISK.moves, Rules(whole_piles=True))
    app = at(game)
    assert app.ask("outlook")["outlook"]["can_finish"]
    cut_budgets(1)
    app.play("6S:3")
    assert "too hard to find a win" in app.ask("outlook")["outlook"]["text"]


def test_each_way_that_a_review_can_be_undecided_is_told_truly(cut_budgets):
    heard = set()
    games = [NEAR_MISS.game(), *(canfield.autoplay(canfield.deal(it)) for it in (14, 21))]
    games += [played(game.cards, game.moves[:count]) for game in games for count in (20, 40)]
    for most in (1, 30, 100, 300, 1000):
        cut_budgets(most)
        for game in games:
            found = Analysis(kernel(), history_of(game))
            if not found.losing:
                said = found.why_no_move()[0]
                if said["id"].startswith(("review-undecided", "review-lost")):
                    check(said, Scene(Table.dealt(game.cards, game.rules), game=tuple(game.moves)))
                    heard.add(said["id"].removeprefix("review-"))
    assert heard == {"undecided", "undecided-after", "lost-by", "lost-between"}


def test_all_that_the_coach_says_stays_true_when_its_searches_run_out(cut_budgets):
    heard = set()
    for most, number, carelessness in [
        (1, 2, 0),
        (1, 4, 0),
        (100, 152, 0),
        (300, 4, 0.3),
        (3000, 7, 0.3),
    ]:
        cut_budgets(most)
        tour = Tour(played(number, "draw×12", OPEN), carelessness, 1)
        for said, scene in [*tour.questions(), *tour.play(40), *tour.questions(), *tour.review()]:
            with suppress(UndecidedError):
                check(said, scene)
                heard.add(said["id"])
    assert heard >= {"hint-undecided", "hint-none-found", "figure-unknown"}
