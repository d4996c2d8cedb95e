"""What Practice claims. "The move" is the tempting one or the try, and "the line" the answer."""

import random
from dataclasses import replace

from tests.claims.claim import can_be_won, chance_after, claim
from tests.claims.table import UndecidedError

LABELS = {
    *("review-practise", "habit", "puzzle-again", "puzzle-next", "puzzle-skip", "puzzle-last"),
    "puzzle-leave",
}
FRESH_DEALS = 40


def winnability(table, *lines, deals=FRESH_DEALS):
    """After each line, over fresh deals of the face-down cards. An undecided one counts as half."""
    cards, dice, size = table.cards.split(), random.Random(table.cards), len(table.reserve[:-1])
    wins = [[] for _ in lines]
    for _ in range(deals if size > 1 else 1):
        cards[:size] = dice.sample(cards[:size], size)
        fresh = replace(table, reserve=(*cards[:size], *table.reserve[-1:]), cards=" ".join(cards))
        for line, won in zip(lines, wins, strict=True):
            try:
                won.append(can_be_won(fresh.play(*line), nodes=100_000))
            except UndecidedError:
                won.append(0.5)
    return [sum(won) / len(won) for won in wins]


@claim("puzzle-free")
def free(scene, card, count, when):
    """The line takes that card off the reserve, in that many card moves."""
    assert scene.table.reserve[-1] == card not in scene.table.play(*scene.line).reserve
    assert len(scene.steps) == count


@claim("puzzle-clear")
def clear(scene, count, when):
    """There is no space. The line makes one, in that many card moves."""
    assert (() in scene.table.piles, () in scene.table.play(*scene.line).piles) == (False, True)
    assert len(scene.steps) == count


@claim("puzzle-keep")
def keep(scene):
    """After any card move but the line's first, the game cannot be won."""
    table, (first, target, _) = scene.table, scene.steps[0]
    for card in (*table.reserve[-1:], *sum(table.piles, ()), *table.waste, *table.stock):
        for to, after in table.ways(card).items():
            is_idle = to == "space" and table.pile_of(card)[:1] == (card,)
            assert (card, to) == (first, target) or is_idle or not can_be_won(after)


@claim("puzzle-trap", "made")
def trap(scene, **_):
    """Over fresh deals, the line is at least 30 points ahead of the move, or else 15 by Chances."""
    if scene.shown == "better":
        better(scene)
        return
    answer, tempted = winnability(scene.table, scene.line, scene.made)
    assert answer - tempted >= 0.3


@claim("puzzle-worse")
def worse(scene):
    """Over fresh deals, or else by Chances, fewer can be won after the move than after the line."""
    if scene.shown == "better":
        assert chance_after(scene.table, scene.made) < chance_after(scene.table, scene.line)
        return
    before, after = winnability(scene.table, (), scene.made)
    assert after < before


@claim("puzzle-lost")
def lost(scene):
    """The game cannot be won after the move."""
    assert not can_be_won(scene.table.play(*scene.made))


@claim("puzzle-better")
def better(scene):
    """By Chances, the line is at least 15 points ahead of the move that the player once made."""
    gain = chance_after(scene.table, scene.line) - chance_after(scene.table, scene.made)
    assert round(gain, 3) >= 0.15


@claim("puzzle-turn-hurts")
def turn_hurts(scene):
    """Only the stock was turned, and a card that was in reach is not now."""
    table, end = scene.table, scene.table.play(*scene.made)
    assert set(scene.made) == {"draw"}
    assert any(table.in_reach(card) > end.in_reach(card) for card in table.waste + table.stock)


@claim("puzzle-on-show")
def on_show(scene):
    """The answer moves a card before it turns up any."""
    assert scene.steps[0][2].unseen_stock == scene.table.unseen_stock


@claim("puzzle-turn-back")
@claim("puzzle-put-back")
def put_back(scene):
    """After Undo, or else already, the page shows the table from before the turns."""
    assert scene.shown == len(scene.table.line)


@claim("puzzle-way-gone")
def way_gone(scene):
    """After the move, no single card move frees the reserve's card or makes a space."""
    end = scene.table.play(*scene.made)
    afters = [it for card in end.cards.split() for it in end.ways(card).values()]
    assert all(
        it.reserve == end.reserve and it.piles.count(()) <= end.piles.count(()) for it in afters
    )


@claim("puzzle-rating")
def rating_change(scene, way, rating):
    """Practice's first page gives this rating now, and gave a lower or higher one before."""
    before, now = scene.shown
    assert (now, "up" if now > before else "down") == (rating, way)


@claim("puzzle-long-way")
def long_way(scene):
    """Over fresh deals, the moves are less than 30 points behind the line."""
    answer, tried = winnability(scene.table, scene.line, scene.made)
    assert answer - tried < 0.3


@claim("moment-habit")
@claim("puzzle-right")
def broke_habit(scene, habit):
    """The move goes against that habit, and the line keeps to it."""
    if habit == "none":
        return
    if habit == "aim":
        afters = [before.ways(moved)[to] for moved, to, before in scene.steps[:4]]
        assert any(it.reserve != scene.table.reserve for it in afters)
        return
    table, steps, end = scene.table, scene.steps[:4], scene.table.play(*scene.made)
    ((card, target, turned),), talon = table.steps(scene.made), table.waste + table.stock
    afters = [before.ways(moved)[to] for moved, to, before in steps]
    away = [moved for moved, _, then in end.failing(steps, _anywhere) if not then.in_reach(moved)]
    away = [moved for moved in away if moved in talon and card in talon]
    further_on = talon[talon.index(card) + 1 :] if card in talon else ()
    assert {
        "reach": away,
        "last": any(moved in further_on and table.ways(moved) for moved in away),
        "look": len(turned.line) == len(table.line)
        and (len(table.line) < len(steps[0][2].line) if steps else table.unseen_stock),
        "space": any(() in after.piles for after in afters) and () not in end.piles,
        "hold": target == "up" and card in [to for _, to, _ in steps],
    }[habit]


def _anywhere(_, ways):
    return next(iter(ways.values()), None)
