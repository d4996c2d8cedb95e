"""What Hint, the strip and the notices of a stuck game claim. "The move" is the hinted one."""

from dataclasses import replace

from tests.claims.chances import UNLIKELY, ran_out
from tests.claims.claim import can_be_won, cards_after, chance_after, chance_of, claim, most_up

# Buttons, headings and words about the page itself, which say nothing of the table.
LABELS = {
    *("hint-show-plan", "hint-play-out", "hint-armed", "thinking", "solver-failed", "strip-label"),
    *("strip-key-playable", "strip-key-reached", "strip-key-away"),
}


def stopped(scene, other, target=None):
    """The table at which this move of the plan fails, if the first is left out."""
    for card, to, table in scene.table.failing(scene.steps[1:]):
        if card == other and target in (None, to):
            return table
    raise AssertionError(f"{other} does not depend on the move")


def target_named(where, seat):
    return seat if where == "on" else where


def is_whose(scene, other, target, whose):
    then = next(table for *step, table in scene.steps if step == [other, target])
    return {
        "reserve": scene.table.reserve[-1:] == (other,),
        "pile": then.pile_of(other)[:1] == (other,),
        "table": True,
    }[whose]


@claim("hint-order")
@claim("hint-plain")
def only_the_move(scene, **_):
    """The move can be made, from where and after as many turns as it says."""


@claim("mark-turns")
def turns_away(scene, card, turns):
    """That many turns leave the card on top."""
    assert scene.table.play(*["draw"] * turns).waste[-1] == card


@claim("hint-uncover")
def uncover(scene, card, **_):
    """The reserve's card moves, and another lies under it."""
    assert scene.table.reserve == (*scene.after.reserve, card) != (card,)


@claim("hint-empty-reserve")
def empty_reserve(scene, card, **_):
    """The reserve's last card moves."""
    assert scene.table.reserve == (card,)


@claim("hint-refill")
def refill(scene, card, other, **_):
    """The move empties a pile, and the reserve's card, `other`, fills it."""
    emptied = [pile[:1] for pile in scene.table.piles].index((card,))
    assert scene.after.piles[emptied] == scene.table.reserve[-1:] == (other,)


@claim("hint-seat")
def seat_for(scene, other, seat, whose, **_):
    """The move lays `seat` bare. The plan puts `other` on it, and could not without the move."""
    assert seat in scene.after.ends
    assert seat not in scene.table.ends
    assert stopped(scene, other, seat)
    assert is_whose(scene, other, seat, whose)


@claim("hint-carries")
def carries(scene, card, **values):
    """The same, where the card that moves is the seat."""
    seat_for(scene, seat=card, **values)


@claim("hint-follows")
def follows(scene, other, whose, **_):
    """The move makes `other` the next for its foundation, and the plan sends it up."""
    assert (scene.table.is_next(other), scene.after.is_next(other)) == (False, True)
    assert stopped(scene, other, "up")
    assert is_whose(scene, other, "up", whose)


@claim("hint-frees")
def frees(scene, other, **_):
    """The move takes every card off `other`, which the plan could not move without that."""
    assert scene.table.on(other)
    assert other in scene.after.ends
    assert stopped(scene, other)


@claim("hint-reach")
def reach(scene, other, **_):
    """No turning brings `other` to the top before the move, some does after, and it is played."""
    assert (scene.table.in_reach(other), scene.after.in_reach(other)) == (False, True)
    assert stopped(scene, other)


@claim("hint-shift")
def shift(scene, card, other, **_):
    """The same, where `other` lies behind the card that moves."""
    row = scene.table.waste + scene.table.stock
    assert row.index(card) < row.index(other)
    reach(scene, other)


@claim("hint-keep-in-reach")
def keep_in_reach(scene, other, **_):
    """The plan plays `other` from the stock, and without the move could not reach it then."""
    then = stopped(scene, other)
    assert other in then.waste + then.stock
    assert not then.in_reach(other)


@claim("hint-leads-to")
def leads_to(scene, other, where, seat, **_):
    """The plan later takes `other` there, and could not without the move."""
    assert stopped(scene, other, target_named(where, seat))


@claim("hint-space")
def space(scene, **_):
    """There is one more space after the move."""
    assert scene.after.piles.count(()) > scene.table.piles.count(())


@claim("hint-space-for")
def space_for(scene, other, **_):
    """The same, and the plan has no space for `other` without it."""
    space(scene)
    assert () not in stopped(scene, other, "space").piles


@claim("hint-points")
def points(scene, **_):
    """One more card is up after the move."""
    assert len(scene.after.up) == len(scene.table.up) + 1


def line_for(start, steps):
    table = start
    for card, target, _ in steps:
        table = table.ways(card).get(target, table)
    return table.line[len(start.line) :]


@claim("hint-saves-turns")
def saves_turns(scene, count, **_):
    """Without the move, the plan's other card moves take that many more turns."""
    whole, without = (line_for(scene.table, scene.steps[skip:]) for skip in (0, 1))
    assert without.count("draw") == whole.count("draw") + count


@claim("hint-pays-later")
def pays_later(scene, measure=chance_after, **_):
    """Chances rates the plan above the same plan without the move."""
    without = line_for(scene.table, scene.steps[1:]) + ("draw",) * (scene.line[-1] == "draw")
    assert measure(scene.table, scene.line) > measure(scene.table, without)


@claim("hint-pays-cards")
def pays_cards(scene, **_):
    """The same, in cards up."""
    pays_later(scene, cards_after)


@claim("hint-expect")
def expect(scene, **_):
    """Chances gives the plan under 10%."""
    assert chance_after(scene.table, scene.line) < UNLIKELY


@claim("hint-toward-win")
def toward_win(scene, **_):
    """Nothing is hidden, and the plan wins."""
    assert (scene.table.hidden, len(scene.table.play(*scene.line).up)) == ((), 52)


@claim("hint-toward-cards")
def toward_cards(scene, count, **_):
    """The plan sends that many more cards up."""
    assert len(scene.table.play(*scene.line).up) - len(scene.table.up) == count > 0


@claim("hint-look")
def look(scene, count, **_):
    """The hint is to turn, and that many cards of the stock have never been turned."""
    assert (scene.line[0], len(scene.table.unseen_stock)) == ("draw", count)
    assert count


@claim("hint-toward-reserve")
def toward_reserve(scene, other):
    """The plan's next move that frees the reserve's card, `other`, depends on the move."""
    steps, reserve = scene.steps, scene.table.reserve
    card, target, _ = next(
        step for step in steps if step[2].ways(step[0])[step[1]].reserve != reserve
    )
    assert reserve[-1] == other
    assert stopped(scene, card, target)


@claim("hint-can-wait")
def can_wait(scene, card):
    """The card has a move now, and has the same once the whole stock has been seen."""
    later = next(table for table in scene.table.turnings() if not table.unseen_stock)
    assert scene.table.moves_of(card)
    assert scene.table.moves_of(card).keys() <= later.ways(card).keys()
    assert not scene.table.rules.passes


def stuck(scene, other):
    """The line is played after the moves made, each card going where it can, until `other` cannot.

    Gives where the line takes that card, the table just after the move, and the table then.
    """

    def anywhere(target, ways):
        order = sorted(ways, key=lambda to: to == "space" or (to == "up") == bool(twins(ways)))
        return ways[order[0]] if ways and target != "up" else None

    def twins(ways):
        return ways.keys() - {"up", "space"}

    end = scene.table.play(*scene.made)
    for card, target, then in end.failing(scene.steps, anywhere):
        if card != scene.made[-1][:2]:
            assert card == other
            return target, end, then
    raise AssertionError("the line can be played all the same")


def has_nowhere(scene, other):
    """As `stuck`, for a card that has no move just after the move either."""
    target, end, then = stuck(scene, other)
    assert not end.ways(other)
    assert not then.ways(other)
    return target, end, then


@claim("hint-held-back")
def held_back(scene, card, other):
    """The card can go up. The plan puts `other` on it, which would be left with no move at all."""
    made = (scene.table.moves_of(card)["up"],)
    assert has_nowhere(replace(scene, made=made), other)[0] == card


@claim("hint-keeps-seat")
def keeps_seat(scene, card, other, seat):
    """The card can go on `seat`. The plan puts `other` there, which would be left with no move."""
    made = (scene.table.moves_of(card)[seat],)
    assert has_nowhere(replace(scene, made=made), other)[0] == seat


@claim("hint-keeps-reach")
def keeps_reach(scene, card, other):
    """The plan plays `other`, which is in reach until the waste's card is taken."""
    assert scene.table.waste[-1] == card
    assert other in [step[0] for step in scene.steps]
    assert scene.table.in_reach(other)
    assert {each.in_reach(other) for each in scene.table.ways(card).values()} == {False}


@claim("hint-did-better")
def did_better(scene, card):
    """Chances rates the hints above every move by which that card would free the reserve's."""
    table = scene.table
    moves = [it for it in table.moves_of(card).values() if table.play(it).reserve != table.reserve]
    measure = cards_after if chance_after(table, scene.line) < UNLIKELY else chance_after
    assert measure(table, scene.line) > max(measure(table, [move]) for move in moves)


@claim("hint-none")
@claim("dead-end")
def dead_end(scene):
    """No line sends another card up or takes one from the reserve, and no chance is given."""
    start = scene.table
    assert not (start.unseen_stock and start.hidden)
    assert len(start.up) < 52
    assert all((it.up, it.reserve) == (start.up, start.reserve) for it in start.reachable())
    assert chance_of(start) == 0


@claim("hint-undecided")
def undecided(scene):
    """Nothing is hidden, and `solve` too cannot decide the game."""
    assert not scene.table.hidden
    assert ran_out(scene.table)


@claim("hint-none-found")
def none_found(scene):
    """No move is hinted, and Chances does not say that the game is lost without proof."""
    assert scene.line == ()
    assert chance_of(scene.table) is None or not can_be_won(scene.table)


@claim("most-up")
def most_for_the_deal(scene, kind, count):
    """The deal cannot be won. Some line gets that many up; and none more; and so did the game."""
    start, reached = scene.at(0), scene.at(len(scene.game)) if scene.game else scene.table
    assert not can_be_won(start)
    assert most_up(start) >= count if kind == "found" else most_up(start) == count
    assert kind == "found" or (len(reached.up) == count) == (kind == "reached")


@claim("ending-winnable")
def deal_is_winnable(scene):
    """Some line wins from the deal."""
    assert can_be_won(scene.at(0))


@claim("hint-won")
def won(scene):
    """All the cards are up."""
    assert len(scene.table.up) == 52


@claim("finish-lost")
def finish_lost(scene):
    """Finish game was on offer earlier in the line, and the game cannot be won."""
    assert scene.shown == "Finish game has gone"
    assert not can_be_won(scene.table)


@claim("finish-undecided")
def finish_undecided(scene):
    """Finish game was on offer earlier in the line, and `solve` too cannot decide the game."""
    assert scene.shown == "Finish game has gone"
    assert ran_out(scene.table)


def turns_to(table, card):
    turned = table.turned_to(card)
    return turned and len(turned.line) - len(table.line)


@claim("strip-card")
def strip_card(scene, card, state, turns):
    """The card is that many turns away or out of reach, and can or cannot be played from there."""
    assert turns_to(scene.table, card) == (None if state == "away" else turns)
    assert bool(scene.table.ways(card)) == (state == "playable")


@claim("strip-unseen")
def strip_unseen(scene, count):
    """That many cards of the stock have never been turned."""
    assert len(scene.table.unseen_stock) == count


@claim("strip-out-of-reach")
def strip_out_of_reach(scene, card):
    """No turning brings the card to the top."""
    strip_card(scene, card, "away", 0)


@claim("strip-no-move")
def strip_no_move(scene, card, turns):
    """The card is that many turns away, and has no move from there."""
    strip_card(scene, card, "reached", turns)


@claim("strip-shift")
def strip_shift(scene, gained, count, cards):
    """Of the seen cards, just these are in reach before the card is taken and out of it after."""
    card = gained["values"]["card"]
    table, end = scene.table, next(iter(scene.table.ways(card).values()))
    seen = [each for each in end.waste + end.stock if each not in table.unseen_stock]
    assert [each for each in seen if end.in_reach(each) < table.in_reach(each)] == cards.split()
    assert count == len(cards.split())


@claim("strip-taking")
def strip_taking(scene, card, count, cards):
    """Of the seen cards, just these are out of reach before the card is taken and in it after."""
    table, end = scene.table, next(iter(scene.table.ways(card).values()))
    seen = [each for each in table.waste + table.stock if each not in table.unseen_stock]
    assert [each for each in seen if end.in_reach(each) > table.in_reach(each)] == cards.split()
    assert count == len(cards.split())
