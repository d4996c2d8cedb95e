"""The strip of seen cards, checked by turning the stock."""

import pytest

import canfield
from canfield import Rules
from tests.app.stand_in import at
from tests.support import WIN, careless, look_alike, played, wander


def tops(position, seen):
    """The seen cards that come to the top, each with the first position in which it is there."""
    found = {}
    for turns in range(80):
        if position.waste and position.waste[-1] in seen:
            found.setdefault(position.waste[-1], (turns, position))
        if "draw" not in position.legal_moves:
            break
        position = position.play("draw")
    return found


@pytest.mark.parametrize("rules", [Rules(), Rules(passes=2), Rules(draw=1, passes=3)], ids=str)
def test_it_shows_what_turning_would_and_never_an_unseen_card(rules):
    game, seen, shifts = canfield.deal(7, rules), set(), 0
    app = at(game, stock_strip=True)
    for move in wander(game, 1, 50):
        app.play([move])
        position, strip = game.position, app.view["strip"]
        seen |= set(position.waste)
        row = [card for card in (*position.waste, *reversed(position.stock)) if card in seen]
        chips = [chip for turn in strip["waste"] + strip["stock"] for chip in turn]
        assert [chip["card"] for chip in chips] == row
        assert len(row) + strip["unseen"] == len(position.waste + position.stock)
        for turn in strip["stock"]:
            position = position.play("draw")
            assert position.waste[-len(turn) :] == tuple(chip["card"] for chip in turn)
        reach = tops(game.position, seen)
        for chip in chips:
            turns, there = reach.get(chip["card"], (None, None))
            ways = [way for way in there.legal_moves if way[:2] == chip["card"]] if there else []
            assert (chip["turns"], chip["playable"]) == (turns, bool(ways))
            shift = app.send("point", card=chip["card"]).get("shift")
            assert bool(shift) == bool(ways)
            if ways:
                assert set(shift["gained"]) == tops(there.play(ways[0]), seen).keys() - reach.keys()
                shifts += bool(shift["gained"])
    assert shifts or rules.draw == 1


def test_it_is_the_same_whatever_is_hidden():
    game = played(3, "draw " * 5)
    app = at(game, stock_strip=True)
    assert app.view["strip"] == at(look_alike(game, 1), stock_strip=True).view["strip"]
    assert app.send("point", card=game.position.stock[-1]) == {}


@pytest.mark.parametrize("until", ["a look", "the end", None])
def test_it_is_off_at_first_and_counts_as_help(until):
    app = at(played(WIN.cards, WIN.moves[:9]), stock_strip=until == "the end")
    assert ("strip" in app.view) == (until == "the end")
    for on in (True, False) if until == "a look" else ():
        app.send("settings", changes={"stock_strip": on})
    app.play(WIN.moves[9:])
    assert app.figures()["Wins with help"] == ("1" if until else "0")


def test_pointing_at_a_card_names_what_taking_it_would_put_out_of_reach():
    reply = at(played(24, careless(24).moves[:31])).send("point", card="3C")
    assert "2H" in reply["shift"]["lost"]
    assert "2♥" in reply["aside"].partition("These go out of reach: ")[2]
