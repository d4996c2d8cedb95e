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

LABELS = {"verdict-waiting"}
CLEARLY, UNLIKELY = 0.08, 0.1


def listed_chances(table):
    return [chance_after(table, moves) for moves in asked_of_chances(table)["options"]]


def ran_out(table, **options):
    """Whether `solve` too leaves this position open."""
    solution = canfield.solve(game_at(table), **options)
    return not solution.proved if options else solution.verdict == "unknown"


@claim("chance-to-win")
def to_win(scene, chance):
    """It is the chance here. At a moment of a review, it is that moment's fall."""
    assert chance["id"] == "moment-fall" or is_figure_for(chance, chance_of(scene.table))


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


@claim("chances-hinted")
def hinted(scene, **_):
    """The hint begins with this move."""
    assert canfield.hint(game_at(scene.table)).plan[: len(scene.line)] == scene.line


def gaps(scene):
    """How far each listed move is behind the best, and the least gap that is clear."""
    table = scene.table
    by_cards = chance_of(table) is not None and chance_of(table) < UNLIKELY
    measure, clear = (cards_after, 0.5) if by_cards else (chance_after, CLEARLY)
    figures = {tuple(it): measure(table, it) for it in asked_of_chances(table)["options"]}
    best = max(it or 0 for it in figures.values())
    known = {moves: round(best - it, 3) for moves, it in figures.items() if it is not None}
    return known, clear


@claim("chances-best")
def good(scene):
    """No move is clearly ahead of this one."""
    behind, clear = gaps(scene)
    assert behind.get(scene.line, 0) < max(clear, 0.1)


@claim("chances-alike")
def alike(scene, count):
    """That many other moves are within noise of the best, or show the same figure."""
    behind, clear = gaps(scene)
    close = [len([it for it in behind.values() if it < most]) for most in (clear, max(clear, 0.1))]
    is_open = len(behind) < len(asked_of_chances(scene.table)["options"])
    assert is_open or close[0] <= count + 1 <= close[1]


@claim("chances-worse")
def worse(scene):
    """Each move under this heading is clearly behind the best, or has no figure."""
    behind, clear = gaps(scene)
    is_open = len(behind) < len(asked_of_chances(scene.table)["options"])
    assert is_open or all(behind[line] >= clear for line in scene.shown)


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
