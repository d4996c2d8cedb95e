"""What Practice claims. "The move" is the tempting one or the try, and "the line" the answer."""

import random
from dataclasses import replace

from tests.claims.claim import can_be_won, claim
from tests.claims.table import UndecidedError

LABELS = {
    *("menu-practice-note", "review-practise", "habit"),
    *("puzzle-again", "puzzle-next", "puzzle-skip", "puzzle-leave"),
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
    """Over fresh deals, the line is at least 30 points ahead of the move."""
    answer, tempted = winnability(scene.table, scene.line, scene.made)
    assert answer - tempted >= 0.3


@claim("puzzle-worse")
def worse(scene):
    """Over fresh deals, fewer can be won after the move than before it."""
    before, after = winnability(scene.table, (), scene.made)
    assert after < before


@claim("puzzle-lost")
def lost(scene):
    """The game could be won before the move, and not after it."""
    assert (can_be_won(scene.table), can_be_won(scene.table.play(*scene.made))) == (True, False)


@claim("puzzle-turned-past")
def turned_past(scene, other):
    """The line needs `other`, which was in reach before the stock was turned, and is not now."""
    assert set(scene.made) == {"draw"}
    assert other in [card for card, _, _ in scene.steps]
    assert scene.table.in_reach(other)
    assert not scene.table.play(*scene.made).in_reach(other)


@claim("puzzle-long-way")
def long_way(scene):
    """Over fresh deals, the moves are less than 30 points behind the line."""
    answer, tried = winnability(scene.table, scene.line, scene.made)
    assert answer - tried < 0.3


@claim("moment-frees")
def frees(scene, count, cards, card):
    """The line begins by moving those cards, and the last of those moves frees the reserve's."""
    steps = scene.steps[:count]
    assert [moved for moved, _, _ in steps] == cards.split()
    moved, target, before = steps[-1]
    assert before.reserve[-1] == card not in before.ways(moved)[target].reserve


@claim("moment-habit")
@claim("puzzle-right")
def broke_habit(scene, habit):
    """The move goes against that habit, and the line keeps to it."""
    table, steps, end = scene.table, scene.steps[:4], scene.table.play(*scene.made)
    ((card, target, turned),), talon = table.steps(scene.made), table.waste + table.stock
    afters = [before.ways(moved)[to] for moved, to, before in steps]
    away = [moved for moved, _, then in end.failing(steps, _anywhere) if not then.in_reach(moved)]
    away = [moved for moved in away if moved in talon and card in talon]
    further_on = talon[talon.index(card) + 1 :] if card in talon else ()
    assert {
        "aim": any(after.reserve != table.reserve for after in afters),
        "reach": away,
        "last": any(moved in further_on and table.ways(moved) for moved in away),
        "look": (card in talon and table.unseen_stock) or len(turned.line) < len(steps[0][2].line),
        "space": any(() in after.piles for after in afters) and () not in end.piles,
        "hold": target == "up" and card in [to for _, to, _ in steps],
    }[habit]


def _anywhere(_, ways):
    return next(iter(ways.values()), None)
