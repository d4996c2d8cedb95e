"""What Chances and "Can I still win?" claim. `benchmarks.chances` tries the figures themselves."""

import canfield
from tests.claims.claim import (
    asked_of_chances,
    can_be_won,
    cards_after,
    chance_after,
    chance_of,
    claim,
    game_at,
    is_figure_for,
)

LABELS = {
    *("chances", "menu-chances-note", "chances-options"),
    *("menu-verdict", "menu-verdict-note", "verdict-waiting"),
}
CLEARLY, UNLIKELY = 0.08, 0.1


def listed_chances(table):
    return [chance_after(table, moves) for moves in asked_of_chances(table)["options"]]


def ran_out(table, **options):
    """Whether `solve` too leaves this position open."""
    solution = canfield.solve(game_at(table), **options)
    return not solution.proved if options else solution.verdict == "unknown"


@claim("chance")
def figure(scene, **values):
    """It is the chance here or, beside a move, the one that is given once that move is made."""
    chance = chance_after(scene.table, scene.line) if scene.line else chance_of(scene.table)
    assert is_figure_for({"id": "chance", "values": values}, chance)


@claim("figure-unknown")
def no_figure(scene):
    """The search ran out before it found the chance, or the cards up, here or after the move."""
    assert None in (chance_after(scene.table, scene.line), cards_after(scene.table, scene.line))


@claim("chances-note")
def note(scene, kind):
    """With nothing hidden the game is won or lost; with cards hidden, the hints may still fail."""
    table = scene.table
    if kind == "won":
        assert not table.hidden
        assert can_be_won(table)
    elif kind == "lost":
        assert not canfield.autoplay(game_at(table)).won
        assert table.hidden or not can_be_won(table)
    elif kind == "unknown":
        assert chance_of(table) is None
        assert table.hidden or ran_out(table)
    else:
        assert table.hidden


@claim("cards-expected")
def cards_figure(scene, kind, count, whole, tenth):
    """It is the figure here or, beside a move, the one given after it. An exact one comes true."""
    assert (count, cards_after(scene.table, scene.line)) == (whole, (10 * whole + tenth) / 10)
    if kind == "exactly":
        assert canfield.autoplay(game_at(scene.table.play(*scene.line))).cards_up == count


@claim("chances-cards")
@claim("chances-chosen-cards")
def by_cards(scene, **_):
    """The chance is under 10%, and the library too lists the moves by their cards up."""
    found = canfield.chances(game_at(scene.table))
    figures = [it.mean_cards_up for it in found.options if it.mean_cards_up is not None]
    assert (found.chance < UNLIKELY, figures) == (True, sorted(figures, reverse=True))


@claim("chances-cards-unknown")
def cards_unknown(scene):
    """The game is lost, and `solve --best` too cannot prove how many cards can go up."""
    assert not can_be_won(scene.table)
    assert ran_out(scene.table, best=True)


@claim("chances-second-try")
def second_try(scene):
    """Hint, pressed now, gives the advice of Try again."""
    assert scene.shown in ("retry-next", "retry-left")


@claim("chances-hinted")
def hinted(scene, **_):
    """The hint begins with this move."""
    assert canfield.hint(game_at(scene.table)).plan[: len(scene.line)] == scene.line


@claim("chances-hint-behind")
def hint_behind(scene, by):
    """Another move is over the hint's: by 8 points or a whole card, or else by less."""
    table, listed = scene.table, asked_of_chances(scene.table)
    measure, far = (cards_after, 1) if chance_of(table) < UNLIKELY else (chance_after, CLEARLY)
    best = max(measure(table, moves) or 0 for moves in listed["options"])
    gap = best - measure(table, listed["hinted"])
    assert gap > 0
    assert (round(gap, 3) >= far) == (by == "much")


@claim("chances-chosen")
def chosen(scene, chance, **_):
    """It is the chance that is given once the move is made."""
    assert is_figure_for(chance, chance_after(scene.table, scene.line))


def is_verdict(table, verdict):
    return canfield.solve(game_at(table)).verdict == verdict and (
        verdict == "unknown" or can_be_won(table) == (verdict == "winnable")
    )


@claim("verdict")
def verdict_on_hidden_cards(scene, verdict):
    """Some cards are hidden, and the solver says the same."""
    assert scene.table.hidden
    assert is_verdict(scene.table, verdict)


@claim("verdict-in-view")
def verdict_in_view(scene, verdict):
    """Nothing is hidden, and the solver and Chances say the same."""
    assert not scene.table.hidden
    assert is_verdict(scene.table, verdict)
    assert verdict == "unknown" or chance_of(scene.table) == (verdict == "winnable")
