"""Runs of turns, in links and in lists of moves."""

import pytest

import canfield
from canfield import NotationError
from canfield.core.errors import explanation
from canfield.core.links import link_in, read_link
from tests.app.stand_in import App


@pytest.mark.parametrize("run", ["draw×11", "DRAWx11", "draw*11"])
@pytest.mark.parametrize("sentence", ["{}", "(see {}).", "**{}**"])
def test_a_link_may_count_its_turns(run, sentence):
    text = sentence.format(f"#deal=3&moves=6C:f,{run}")
    assert read_link(link_in(text)).moves == ["6C:f"] + ["draw"] * 11


def test_the_page_opens_a_link_that_counts_its_turns():
    app = App()
    app.link("#deal=3&moves=draw×11,6C:f")
    assert app.view["moves"] == 12


def test_a_run_that_has_lost_its_count_is_not_one_turn():
    assert "is not a move" in App().link("#deal=3&moves=draw×")["error"]


def test_runs_count_towards_a_links_limit_as_if_spelled_out():
    assert len(read_link("#deal=3&moves=" + "draw×99," * 201).moves) == 19_899
    with pytest.raises(NotationError) as refusal:
        read_link("#deal=3&moves=" + "draw×99," * 203)
    assert [each["id"] for each in explanation(refusal.value)] == ["fault-link-long"]


def test_a_list_of_moves_may_count_its_turns():
    game = canfield.deal(3)
    game.play(["6C:f", "draw×11", " Draw×2 "])
    assert game.moves == ["6C:f"] + ["draw"] * 13
