"""Moves that come in a link are not the player's own."""

import pytest

from tests.app.stand_in import App, at
from tests.support import WIN, played

NEARLY_WON = f"{WIN.link}&moves={','.join(WIN.moves[:-1])}"


def test_winning_from_a_link_is_practice_even_after_undo_to_the_deal():
    app = App()
    assert "practice" in app.link(NEARLY_WON)["notice"]
    app.play(WIN.moves[-1:])
    assert "was practice" in app.ending["text"]
    app = app.reopened()
    app.send("restart")
    app.play(WIN.moves)
    app.deal(1)
    assert (app.log, app.figures()["Played"]) == ({}, "0")


@pytest.mark.parametrize("own", ["on the table", "just left", "in another tab", "in a file"])
def test_a_links_moves_never_pass_to_the_players_own_game_of_that_deal(own):
    mine = at(played(WIN.cards, WIN.moves[:5]))
    app = mine if own in ("on the table", "just left") else App()
    if own == "just left":
        app.deal(1)
    app.link(NEARLY_WON, confirmed=True)
    if own == "in a file":
        app.recount(mine.export())
    elif own == "in another tab":
        app.merge(mine)
    app.play(WIN.moves[-1:])
    for game in app.unfinished():
        app.send("switch", game=game["id"])
    app.move_on()
    (result,) = app.log.values()
    assert result["moves"].split() == WIN.moves[:5]


def test_opening_ones_own_position_changes_nothing_and_another_asks_first():
    app = at(played(3, "6C:f draw"))
    reply = app.link(app.send("share")["sharings"][-1]["link"])
    assert not reply.keys() & {"proposal", "write", "dealt"}
    assert "opens a position in Deal 3" in app.link("#deal=3&moves=draw")["proposal"]


def test_the_bare_deal_after_a_position_is_a_game_that_counts():
    app = App()
    app.link("#daily=2031-03-09&moves=draw")
    assert (app.view["moves"], app.practising) == (1, True)
    app.link("#deal=203103093000", confirmed=True)
    assert (app.view["moves"], app.practising) == (0, False)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("#deal=3&moves=draw,KH:f", "'KH:f' cannot be made"),
        ("#deal=3&moves=<b>", "is not a move"),
        ("?? ?? " + WIN.cards[6:], "needs all its cards"),
    ],
)
def test_a_bad_position_is_refused_and_changes_nothing(typed, cause):
    app = at(played(1, "draw"))
    assert cause in app.deal(typed)["error"]
    assert app.view["moves"] == 1
