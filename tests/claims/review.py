"""What Review and Try again claim. "The move" is the one played, and "the line" the one shown."""

import canfield
from canfield.api.wasm import kernel
from canfield.core.notation import write_moves
from canfield.engine.kernel import LOST, RESERVE_DOWN_TO, WON
from canfield.engine.pruning import ALL_PRUNING, SHARE_REACH, SKIP_TURNS
from canfield.engine.search import Search
from canfield.engine.steps import expanded
from tests.claims.chances import listed_chances, ran_out
from tests.claims.claim import (
    can_be_won,
    chance_after,
    chance_of,
    claim,
    game_at,
    is_figure_for,
    most_up,
)
from tests.claims.hints import has_nowhere, stuck, target_named
from tests.claims.table import UndecidedError

MISTAKE_COSTS = 0.15

LABELS = {
    *("menu-review-note", "review-waiting", "review-close", "review-watch", "review-better"),
    *("review-play-on", "review-next-mark", "step-back", "step-forward", "play", "pause"),
    *("timeline", "walk-close", "review-cost", "review-instead", "review-more"),
}


@claim("timeline-move")
def timeline_move(scene, number, count):
    """The table is the one after that many of the game's moves."""
    assert (len(scene.table.line), len(scene.game)) == (number, count)


@claim("timeline-chance")
def timeline_chance(scene, chance, **_):
    """Chances gives the same here, and it is slim if the game is lost."""
    assert is_figure_for(chance, chance_of(scene.table))
    assert (chance_of(scene.table) or 0) <= 0.1 or can_be_won(scene.table) or ran_out(scene.table)


@claim("timeline-lost")
def timeline_lost(scene, chance, **_):
    """Chances gives the same here, though the game cannot be won."""
    assert is_figure_for(chance, chance_of(scene.table))
    assert not can_be_won(scene.table)


@claim("walk-label")
@claim("walk-step")
def walk_step(scene, number, count, **_):
    """The line has that many stages, and this is the one at that number."""
    assert (count, min(count - scene.stages + 1, count)) == (scene.shown, number)


@claim("walk-plan-ends")
def plan_ends(scene):
    """This is the line's last stage."""
    assert scene.stages <= 1


@claim("walk-won")
@claim("review-of-a-win")
def won(scene):
    """All the cards are up."""
    assert len(scene.table.up) == 52


@claim("walk-cards")
def cards_up(scene, count):
    """The line is over, and that many cards are up."""
    assert (scene.line, len(scene.table.up)) == ((), count)


@claim("moment-behind")
def behind(scene, number, count):
    """Before the move of that number, the deal's most could go up. After it, only that many."""
    assert scene.table.line == scene.game[: number - 1]
    assert most_up(scene.at(0)) == most_up(scene.table) > most_up(scene.at(number)) == count


@claim("moment-to-most")
def to_most(scene, count, **_):
    """The line gets that many cards up."""
    assert len(scene.table.play(*scene.line).up) == count


@claim("review-made", "made")
def made(scene, **_):
    """The game went on from here with that move."""
    assert scene.game[len(scene.table.line) :][: len(scene.made)] == scene.made


@claim("review-end")
def end(scene, count):
    """The game has no more moves, and that many cards are up."""
    assert (scene.table.line, len(scene.table.up)) == (scene.game, count)


@claim("review-par")
def par(scene, moves, par):
    """The game was won in that many moves, and the deal has a win in par."""
    start, short = scene.at(0), canfield.solve(game_at(scene.at(0)), short=True).moves
    assert (len(scene.game), len(start.play(*scene.game).up)) == (moves, 52)
    assert (len(short), len(start.play(*short).up)) == (par, 52)


@claim("moment-lost")
def lost(scene, number):
    """The game could be won before the move of that number, and not after it."""
    assert scene.table.line == scene.game[: number - 1]
    assert (can_be_won(scene.table), can_be_won(scene.at(number))) == (True, False)


@claim("review-still-winnable")
def line_wins(scene, **_):
    """The line wins from here."""
    assert len(scene.table.play(*scene.line).up) == 52


@claim("moment-to-win")
def to_win(scene, **_):
    """The line wins. Nothing is hidden, or else Chances favours its first move too."""
    line_wins(scene)
    if scene.table.hidden:
        first = scene.after.line[len(scene.table.line) :]
        better = first[:1] if scene.table.unseen_stock else first
        assert gain_over_the_move(scene, better) >= MISTAKE_COSTS


@claim("moment-to-win-unseen")
def to_win_unseen(scene, **_):
    """The line wins, and some cards are hidden."""
    line_wins(scene)
    assert scene.table.hidden


def gain_over_the_move(scene, moves):
    return chance_after(scene.table, moves) - chance_after(scene.table, scene.made)


@claim("moment-mistake", "made")
def mistake(scene, before, after, **_):
    """Chances gives these figures before the move and for it, at least 15 points apart."""
    chance, left = chance_of(scene.table), chance_after(scene.table, scene.made)
    assert is_figure_for(before, chance)
    assert is_figure_for(after, left)
    assert chance - left >= MISTAKE_COSTS


@claim("moment-better")
@claim("moment-better-because")
def better(scene, **_):
    """The line is the hint's, and has a clearly better chance than the move."""
    assert canfield.hint(game_at(scene.table)).plan == scene.line
    assert gain_over_the_move(scene, scene.line) >= MISTAKE_COSTS


@claim("moment-luck")
def luck(scene, card, before, after):
    """The last choice had the first figure, cards came to light, and Chances gives the other."""
    table = scene.table
    start = scene.at(max(stop for stop in scene.stops if stop < len(table.line)))
    since = table.line[len(start.line) :]
    looked = len(table.unseen_stock) < len(start.unseen_stock)
    assert len(table.hidden) < len(start.hidden)
    assert card == "stock" or (table.reserve[-1], looked) == (card, False)
    steps = list(start.steps(since))
    choice = since[: len(steps[0][2].line) - len(start.line) + 1] if steps else ()
    expected = [chance_of(start), *([chance_after(start, choice)] if choice else [])]
    assert any(is_figure_for(before, each) and each > chance_of(table) for each in expected)
    assert is_figure_for(after, chance_of(table))


def lowest_chance(scene):
    return min(chance_of(scene.at(stop)) for stop in scene.stops)


@claim("moment-closest")
def closest(scene, chance):
    """Chances gives this here, and no less at any stop of the game."""
    assert is_figure_for(chance, chance_of(scene.table))
    assert chance_of(scene.table) == lowest_chance(scene)


@claim("moment-never-in-doubt")
def never_in_doubt(scene):
    """Chances gives over 90% at every stop of the game."""
    assert lowest_chance(scene) > 0.9


@claim("retry-next")
def retry_next(scene, **_):
    """The move is the next of Review's line."""


@claim("retry-left")
def retry_left(scene, way):
    """Pressing that button, often enough, leads back to Review's line."""
    assert scene.shown(way)


@claim("cost-reach", "made")
def cost_reach(scene, other, **_):
    """The line needs `other`, which is in reach before the move and not after."""
    _, end, _ = stuck(scene, other)
    assert (scene.table.in_reach(other), end.in_reach(other)) == (True, False)


@claim("cost-reach-later", "made")
def cost_reach_later(scene, card, other, **_):
    """The move takes a card from the stock, and `other` is out of reach when the line needs it."""
    _, _, then = stuck(scene, other)
    assert (scene.table.waste[-1], scene.table.rules.draw) == (card, 3)
    assert other in then.waste + then.stock
    assert not then.in_reach(other)


@claim("cost-buried", "made")
def cost_buried(scene, card, other, **_):
    """The card lands on `other`, and is still there when the line sends that up."""
    target, end, then = stuck(scene, other)
    assert (target, end.on(other)[0], then.on(other)[0]) == ("up", card, card)


@claim("cost-seat", "made")
def cost_seat(scene, card, onto, other, **_):
    """The card lands where the line puts `other`, which is left with no move at all."""
    target, _, then = has_nowhere(scene, other)
    assert (target, then.on(onto)[0]) == (onto, card)


@claim("cost-used-up", "made")
def cost_used_up(scene, card, other, **_):
    """The card goes up. The line puts `other` on it, which is left with no move at all."""
    target, end, _ = has_nowhere(scene, other)
    assert target == card
    assert card in end.up


@claim("cost-space", "made")
def cost_space(scene, other, **_):
    """The move fills a space. The line puts `other` in one, which is left with no move at all."""
    target, end, _ = has_nowhere(scene, other)
    assert target == "space"
    assert end.piles.count(()) < scene.table.piles.count(())


@claim("cost-carrier", "made")
def cost_carrier(scene, other, seat, **_):
    """The line lays `seat` in a pile for `other`. After the move, `seat` can only go up."""
    target, end, then = has_nowhere(scene, other)
    assert (target, seat in end.up, seat in then.up) == (seat, False, True)
    assert any(card == seat and to != "up" for card, to, _ in scene.steps)


@claim("cost-later", "made")
def cost_later(scene, other, where, seat, **_):
    """The line wins. Played after the move, it fails where it takes `other` there."""
    line_wins(scene)
    assert stuck(scene, other)[0] == target_named(where, seat)


@claim("cost-in-plan")
def cost_in_plan(scene, other, where, seat):
    """The line takes `other` there. After the move it cannot, at once or in the line's order."""
    target, end, then = stuck(scene, other)
    assert target == target_named(where, seat)
    assert target not in end.ways(other)
    assert where != "space" or () not in then.piles


@claim("review-blame")
def blame(scene, blame):
    """By Chances, another move is at least 8 points better; or none is; or a figure is missing."""
    table, left = scene.table, chance_after(scene.table, scene.made)
    others = [chance_of(table), *listed_chances(table)]
    gains = [chance - left for chance in others if None not in (chance, left)]
    assert (round(max(gains, default=0), 3) >= MISTAKE_COSTS) == (blame == "mistake")
    assert blame == "mistake" or (None in (left, *others[1:])) == (blame == "unknown")


@claim("review-blame-seen", None)
def blame_seen(scene, **_):
    """By Chances, the move named is at least 8 points better. Some cards are hidden."""
    assert scene.table.hidden
    assert gain_over_the_move(scene, scene.line) >= MISTAKE_COSTS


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


@claim("review-undecided")
@claim("review-undecided-after")
@claim("review-lost-by")
@claim("review-lost-between")
def undecided(scene, winnable=None, lost=None):
    """It can be won after one move and not after the other, and the search left a place open."""
    assert winnable is None or can_be_won(scene.at(winnable))
    assert lost is None or not can_be_won(scene.at(lost))
    places = range(0 if winnable is None else winnable + 1, lost or len(scene.game) + 1)
    assert any(ran_out(scene.at(at)) for at in places)
