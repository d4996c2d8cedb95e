"""What the coach claims about why a deal, or the game after a move, cannot be won."""

from dataclasses import replace

from canfield.api.wasm import kernel
from canfield.core.notation import write_moves
from canfield.engine.kernel import LOST, RESERVE_DOWN_TO, WON
from canfield.engine.pruning import ALL_PRUNING, SHARE_REACH, SKIP_TURNS
from canfield.engine.search import Search
from canfield.engine.steps import expanded
from tests.claims.claim import (
    can_be_won,
    claim,
    game_at,
    most_up,
)
from tests.claims.table import UndecidedError


@claim("review-unwinnable")
@claim("lost-every-line")
def unwinnable(scene):
    """The deal cannot be won."""
    assert not can_be_won(scene.at(0))


def reserve_down_to(table, size, pruning):
    """For what is too large for a plain search."""
    position, search = game_at(table).position, Search(kernel(), 3_000_000)
    outcome, steps = search.run(position, RESERVE_DOWN_TO + size, pruning)
    if outcome not in (WON, LOST):
        raise UndecidedError
    return outcome == WON and table.play(*write_moves(expanded(position, steps)[0]))


@claim("lost-in-reserve")
def lost_in_reserve(scene, card, above):
    """The card lies under that many in the reserve, and no line gets it out."""
    table = scene.table
    assert table.reserve[-1 - above] == card
    try:
        assert all(card in each.reserve for each in table.reachable(limit=200))
    except UndecidedError:
        assert not reserve_down_to(table, table.reserve.index(card), SKIP_TURNS | SHARE_REACH)


@claim("lost-after-reserve")
def lost_after_reserve(scene):
    """Some line empties the reserve, and none wins."""
    unwinnable(scene)
    assert reserve_down_to(scene.table, 0, ALL_PRUNING).reserve == ()


@claim("barrier-reserve")
def barrier_reserve(scene):
    """After the move, no line empties the reserve."""
    assert not reserve_down_to(scene.table.play(*scene.made), 0, ALL_PRUNING)


@claim("barrier-card")
def barrier_card(scene, card):
    """After the move, no line gets that card out of the reserve."""
    end = scene.table.play(*scene.made)
    lost_in_reserve(replace(scene, table=end), card, end.reserve[::-1].index(card))


@claim("barrier-hidden")
def barrier_hidden(scene, card):
    """The same, of a card that is face down."""
    assert card in scene.table.hidden
    barrier_card(scene, card)


@claim("barrier-count")
def barrier_count(scene, count):
    """After the move, the best line gets just that many cards up."""
    assert most_up(scene.table.play(*scene.made)) == count
