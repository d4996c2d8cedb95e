"""What the coach claims that a move cost. "The line" is the better one that it shows."""

from dataclasses import replace
from types import SimpleNamespace

import canfield
from tests.claims.claim import (
    claim,
    game_at,
)
from tests.claims.hints import has_nowhere, stuck, target_named


def moved(scene):
    """The card that the move takes, the card that it lands on, and the table just before that."""
    ((card, target, table),) = scene.table.steps(scene.made)
    return card, target, table


@claim("cost-reach")
def cost_reach(scene, other, **_):
    """The line needs `other`, which is in reach before the move and not after."""
    _, end, _ = stuck(scene, other)
    assert (scene.table.in_reach(other), end.in_reach(other)) == (True, False)


@claim("cost-regroups")
def cost_regroups(scene, other):
    """The same, in Draw 3, where the move takes a card from the waste."""
    cost_reach(scene, other)
    card, _, table = moved(scene)
    assert (table.waste[-1], table.rules.draw) == (card, 3)


@claim("cost-reach-later")
def cost_reach_later(scene, other):
    """The move takes a card from the stock, and `other` is out of reach when the line needs it."""
    _, _, then = stuck(scene, other)
    card, _, table = moved(scene)
    assert (table.waste[-1], table.rules.draw) == (card, 3)
    assert other in then.waste + then.stock
    assert not then.in_reach(other)


@claim("cost-twin")
def cost_twin(scene, card, other):
    """The line puts that card where the move put its own. With the one in place of the other, the
    line fails at `other`, which is out of reach."""
    taken, seat, _ = moved(scene)
    assert (card, seat) in [step[:2] for step in scene.steps]
    swapped = [(it, taken if to == card else to, on) for it, to, on in scene.steps if it != card]
    _, _, then = stuck(SimpleNamespace(table=scene.table, made=scene.made, steps=swapped), other)
    assert other in then.waste + then.stock
    assert not then.in_reach(other)


@claim("cost-take-twin")
def take_twin(scene, card):
    """The line puts that card where the move put its own."""
    assert (card, moved(scene)[1]) in [step[:2] for step in scene.steps]


@claim("cost-needed-down")
def needed_down(scene, card):
    """The move sends that card up, and the solver's short win lays a card on it."""
    win = canfield.solve(game_at(scene.table), short=True).moves
    assert moved(scene)[:2] == (card, "up")
    assert card in [target for _, target, _ in scene.table.steps(win)]


@claim("cost-buried")
def cost_buried(scene, other):
    """The card lands on `other`, and is still there when the line sends that up."""
    (target, end, then), card = stuck(scene, other), moved(scene)[0]
    assert (target, end.on(other)[0], then.on(other)[0]) == ("up", card, card)


@claim("cost-seat")
def cost_seat(scene, other):
    """The card lands where the line puts `other`, which is left with no move at all."""
    (target, _, then), (card, onto, _) = has_nowhere(scene, other), moved(scene)
    assert (target, then.on(onto)[0]) == (onto, card)


@claim("cost-used-up")
def cost_used_up(scene, other):
    """The card goes up. The line puts `other` on it, which is left with no move at all."""
    (target, end, _), card = has_nowhere(scene, other), moved(scene)[0]
    assert target == card
    assert card in end.up


@claim("cost-space")
def cost_space(scene, other, **_):
    """The move fills a space. The line puts `other` in one, which is left with no move at all."""
    target, end, _ = has_nowhere(scene, other)
    assert target == "space"
    assert end.piles.count(()) < scene.table.piles.count(())


@claim("cost-carrier")
def cost_carrier(scene, other, seat, **_):
    """The line lays `seat` in a pile for `other`. After the move, `seat` can only go up."""
    target, end, then = has_nowhere(scene, other)
    assert (target, seat in end.up, seat in then.up) == (seat, False, True)
    assert any(card == seat and to != "up" for card, to, _ in scene.steps)


@claim("cost-later")
def cost_later(scene, other, where, seat, **_):
    """Played after the move, the line fails where it takes `other` there."""
    assert stuck(scene, other)[0] == target_named(where, seat)


@claim("cost-blind")
def cost_blind(scene):
    """In Draw 3, the move takes a card from the waste while some of the stock is unseen."""
    card, _, table = moved(scene)
    assert (table.waste[-1], table.rules.draw, bool(table.unseen_stock)) == (card, 3, True)


@claim("cost-shift")
def cost_shift(scene, cards):
    """Each of those cards is in reach before the move, and not after it."""
    end = scene.table.play(*scene.made)
    assert all(scene.table.in_reach(it) and not end.in_reach(it) for it in cards.split())


@claim("cost-playable")
def cost_playable(scene, other):
    """The move puts `other` out of reach, and it could then go up or on a pile."""
    cost_shift(scene, other)
    assert replace(scene.table.play(*scene.made), waste=(other,)).moves_of(other)


@claim("cost-filled")
def cost_filled(scene):
    """There are fewer spaces after the move."""
    assert scene.table.play(*scene.made).piles.count(()) < scene.table.piles.count(())


def gives_up(scene, seat):
    """The cards that would fit on `seat`, and fit no pile once the move has taken that away."""
    (card, target, _), end = moved(scene), scene.table.play(*scene.made)
    assert seat == (card if target == "up" else target)
    fitting = [it for it in scene.table.cards.split() if end.fits(it, seat) and it not in end.up]
    return [it for it in fitting if not any(end.fits(it, top) for top in end.ends)]


@claim("cost-place")
def cost_place(scene, other, seat):
    """The move covers `seat` or sends it up. `other` is seen, fits it, and now fits no pile."""
    assert other in gives_up(scene, seat)
    assert other not in scene.table.play(*scene.made).hidden


@claim("cost-hidden-place")
def cost_hidden_place(scene, seat):
    """The move covers `seat` or sends it up. An unseen card fits it, and now fits no pile."""
    assert set(gives_up(scene, seat)) & {*scene.table.reserve[:-1], *scene.table.unseen_stock}
