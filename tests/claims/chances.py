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


def best_chance(table):
    return max(chance_after(table, moves) for moves in asked_of_chances(table)["options"])


@claim("chance")
def figure(scene, **values):
    """It is the chance here or, beside a move, the one that is given once that move is made."""
    chance = chance_after(scene.table, scene.line) if scene.line else chance_of(scene.table)
    assert is_figure_for({"values": values}, chance)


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
    figures = [option.mean_cards_up for option in found.options]
    assert (found.chance < UNLIKELY, figures) == (True, sorted(figures, reverse=True))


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
    gap = max(measure(table, it) for it in listed["options"]) - measure(table, listed["hinted"])
    assert gap > 0
    assert (round(gap, 3) >= far) == (by == "much")


@claim("chances-chosen")
def chosen(scene, chance, **_):
    """It is the chance that is given once the move is made."""
    figure(scene, **chance["values"])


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
    assert (chance_of(scene.table) == 1) == (verdict == "winnable")
