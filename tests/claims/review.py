"""What Review and Try again claim. "The move" is the one played, and "the line" the one shown."""

import functools

import canfield
from canfield.text.message import message
from tests.claims.chances import CLEARLY, listed_chances, ran_out
from tests.claims.claim import (
    can_be_won,
    chance_after,
    chance_of,
    claim,
    game_at,
    is_figure_for,
    most_up,
)
from tests.claims.costs import moved
from tests.support import played

MISTAKE_COSTS = 0.15

LABELS = {
    *("review-waiting", "review-close", "review-watch", "review-watch-win", "review-try"),
    *("review-play-on", "review-next-moment", "review-return", "review-report", "review-moves"),
    *("step-back", "step-forward", "play", "pause", "timeline", "walk-close", "walk-plan"),
    *(
        "report-shares",
        "report-moments",
        "report-others",
        "report-waiting",
        "explore",
        "explore-close",
    ),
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


@claim("line-step")
def line_step(scene, **_):
    """The move is the next of the line."""


@claim("walk-plan-ends")
def plan_ends(scene):
    """The hint's plan is just this line."""
    assert scene.line == scene.shown


@claim("walk-won")
@claim("walk-win")
@claim("review-still-winnable")
def line_wins(scene, **_):
    """The line wins from here or, where none is given, the solver finds a win."""
    assert len(scene.table.play(*scene.line).up) == 52 if scene.line else can_be_won(scene.table)


@claim("review-of-a-win")
def won(scene):
    """All the cards are up."""
    assert len(scene.table.up) == 52


@claim("walk-cards")
def cards_up(scene, count):
    """The line ends with that many cards up."""
    assert len(scene.table.play(*scene.line).up) == count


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


@claim("report-ended")
def ended(scene, count):
    """The game's last position has that many cards up."""
    assert len(scene.at(len(scene.game)).up) == count


@claim("report-won")
def won_at(scene, moves):
    """The game has that many moves, and they win it."""
    assert (len(scene.game), len(scene.at(moves).up)) == (moves, 52)


@claim("report-par")
def par(scene, par):
    """The deal has a win in that many moves."""
    short = canfield.solve(game_at(scene.at(0)), short=True).moves
    assert (len(short), len(scene.at(0).play(*short).up)) == (par, 52)


@claim("report-winnable")
def winnable(scene):
    """The deal can be won."""
    assert can_be_won(scene.at(0))


@functools.lru_cache(4)
def _review(cards, rules, moves):
    return canfield.review(played(cards, moves, rules))


def librarys_review(scene):
    return _review(scene.table.cards, scene.table.rules, scene.game)


@claim("share-mistakes")
def to_mistakes(scene, percent):
    """The library agrees. It is some if a mistake lost the game, and none in a hopeless deal."""
    found = librarys_review(scene)
    assert percent == round(100 * found.to_mistakes)
    assert percent > 0 if found.blame == "mistake" else found.dealt != "unwinnable" or not percent


@claim("share-luck")
def to_luck(scene, percent):
    """The library gives the same, and the two shares make the whole unless both are nothing."""
    found = librarys_review(scene)
    assert percent == round(100 * found.to_luck)
    assert found.blame == "unknown" or percent + round(100 * found.to_mistakes) in (0, 99, 100, 101)


@claim("report-nothing")
def nothing(scene):
    """The library lists no moment either."""
    assert librarys_review(scene).moments == ()


def gain_over_the_move(scene, moves):
    return chance_after(scene.table, moves) - chance_after(scene.table, scene.made)


@claim("moment-title")
def title(scene, kind, number):
    """The moment is at that move.

    A losing move ends the last win, a mistake costs 15 points, and bad luck comes while the game
    can be won. The other kinds have their own sentences.
    """
    assert scene.table.line == scene.game[: number - 1]
    if kind in ("lost", "unlucky"):
        assert (can_be_won(scene.table), can_be_won(scene.at(number))) == (True, False)
        assert (librarys_review(scene).blame == "luck") == (kind == "unlucky")
    elif kind == "mistake":
        assert round(gain_over_the_move(scene, ()), 3) >= MISTAKE_COSTS
    elif kind == "luck":
        assert can_be_won(scene.at(number))
    elif kind == "onward":
        assert (scene.table.line, can_be_won(scene.table)) == (scene.game, True)


@claim("moment-fall")
def fall(scene, before, after):
    """Chances gives the first figure before the move. The second is what it gives for a mistake, or
    once new cards have come to light, or else nothing for a move that lost the game."""
    table, kind = scene.table, scene.shown
    if (before["values"]["kind"], after["values"]["kind"]) == ("about", "exactly"):
        after = message(
            "chance",
            kind="about" if after["values"]["percent"] else "exactly",
            percent=after["values"]["percent"],
        )
    if kind == "luck":
        start = scene.at(max(stop for stop in scene.stops if stop <= len(table.line)))
        end = scene.at(min(stop for stop in scene.stops if stop > len(table.line)))
        choice = scene.game[len(start.line) : len(table.line) + 1]
        assert any(
            is_figure_for(before, it) for it in (chance_of(start), chance_after(start, choice))
        )
        assert is_figure_for(after, chance_of(end))
    else:
        assert is_figure_for(before, chance_of(table))
        assert is_figure_for(after, 0 if kind == "lost" else chance_after(table, scene.made))


@claim("moment-better")
def better(scene, kind):
    """On the cards seen, the line is clearly better than a mistake, or else starts about as well
    as the hint. It keeps the win where one was at stake. With hindsight, some cards are hidden."""
    table = scene.table
    if kind == "hindsight":
        assert table.hidden
    elif kind == "mistake":
        assert round(gain_over_the_move(scene, scene.line), 3) >= MISTAKE_COSTS
    elif kind == "behind":
        assert most_up(table) == len(table.play(*scene.line).up)
    elif table.hidden:
        ends = [at + 1 for at in range(len(scene.line))]
        end = next((it for it in ends if table.play(*scene.line[:it]).hidden != table.hidden), None)
        assert chance_after(table, scene.line[:end]) > chance_of(table) - CLEARLY
    assert kind not in ("lost", "onward") or can_be_won(table.play(*scene.line))


@claim("point-frees")
def frees(scene, count, card):
    """The line takes that many cards off the reserve, and that one first."""
    before, after = scene.table.reserve, scene.table.play(*scene.line).reserve
    assert (len(before) - len(after), before[-1]) == (count, card)


@claim("point-frees-card")
def frees_card(scene, card):
    """The line takes that card off the reserve."""
    assert card in set(scene.table.reserve) - set(scene.table.play(*scene.line).reserve)


@claim("point-frees-with")
def frees_with(scene, other, number, card):
    """That step of the line moves `other`. The line frees the card, but fails without the step."""
    frees_card(scene, card)
    steps = list(scene.steps)
    assert steps.pop(number - 1)[0] == other
    assert steps[-1][0] in [it for it, _, _ in scene.table.failing(steps)]


@claim("point-too-soon")
def too_soon(scene, number):
    """That step of the line, which is not its first, takes the move's card to the same place."""
    assert number > 1
    assert scene.steps[number - 1][:2] == moved(scene)[:2]


@claim("point-space")
def makes_space(scene):
    """There are more spaces after the line."""
    assert scene.table.play(*scene.line).piles.count(()) > scene.table.piles.count(())


@claim("point-look")
def looks(scene):
    """The line only turns the stock, and shows cards of it for the first time."""
    assert set(scene.line) == {"draw"}
    assert len(scene.table.play(*scene.line).unseen_stock) < len(scene.table.unseen_stock)


@claim("point-keeps-win")
def keeps_win(scene):
    """The game can be won after the line."""
    assert can_be_won(scene.table.play(*scene.line))


@claim("moment-luck")
def luck(scene, card):
    """The move brings cards to light. If one is named, it is the reserve's new top."""
    before, after = scene.table, scene.table.play(*scene.made)
    assert len(after.hidden) < len(before.hidden)
    assert card == "stock" or (after.reserve[-1], after.unseen_stock) == (card, before.unseen_stock)


@claim("moment-overlooked")
def overlooked(scene, first, last):
    """The line's first card move can be made all through those moves, which turn the whole stock,
    and the game never makes it."""
    (card, target, _), table = scene.steps[0], scene.table
    assert len(table.line) == first - 1
    assert all(target in scene.at(at).ways(card) for at in range(first - 1, last + 1))
    turns = scene.game[first - 1 : last].count("draw")
    assert turns * table.rules.draw > len(table.waste + table.stock)
    assert (card, target) not in [step[:2] for step in scene.at(0).steps(scene.game)]


@claim("moment-reserve")
def hidden_reserve(scene, cards):
    """Those cards lie in that order under the reserve's top."""
    under = scene.table.reserve[-2::-1]
    assert under[: len(cards.split())] == tuple(cards.split())


@claim("moment-was-lost")
def was_lost(scene):
    """The game cannot be won here."""
    assert not can_be_won(scene.table)


@claim("moment-saved")
def saved(scene, when):
    """Practice has this position among its own puzzles, and sets it tomorrow but not today."""
    assert scene.shown == (False, True)


@claim("explore-about")
def explore_about(scene):
    """Moving a card here changes nothing that is stored."""
    before, after = scene.shown
    assert before == after


@claim("retry-next")
def retry_next(scene, **_):
    """The move is the next of Review's line."""


@claim("retry-watching")
def watching(scene):
    """The game can be won here."""
    assert can_be_won(scene.table)


@claim("retry-news")
def retry_news(scene, news):
    """The game is lost here, or undecided, or for another way it can be won."""
    if news == "unknown":
        assert ran_out(scene.table)
    else:
        assert can_be_won(scene.table) == (news == "other-way")


@claim("review-blame")
def blame(scene, blame):
    """By Chances, another move is at least 15 points better; or none is; or a figure is missing."""
    table, left = scene.table, chance_after(scene.table, scene.made)
    others = [chance_of(table), *listed_chances(table)]
    gains = [chance - left for chance in others if None not in (chance, left)]
    assert (round(max(gains, default=0), 3) >= MISTAKE_COSTS) == (blame == "mistake")
    assert blame == "mistake" or (None in (left, *others[1:])) == (blame == "unknown")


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
