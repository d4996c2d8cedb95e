"""What Chances and "Can I still win?" claim. `benchmarks.chances` tries the figures themselves."""

import canfield
from tests.claims.claim import (
    asked_of_chances,
    can_be_won,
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
CLEARLY = 0.08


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


@claim("chances-all-slim")
def all_slim(scene):
    """Every move's chance is under 5%."""
    assert best_chance(scene.table) < 0.05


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
    """Another move's chance is over the hint's: by 8 points or more, or else by less."""
    table = scene.table
    gap = best_chance(table) - chance_after(table, asked_of_chances(table)["hinted"])
    assert gap > 0
    assert (gap >= CLEARLY) == (by == "much")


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
