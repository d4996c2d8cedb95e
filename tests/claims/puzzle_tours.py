"""Tries puzzles in the page's Python, and yields each sentence with its scene."""

import random
from dataclasses import replace

import canfield
from tests.claims.claim import Scene, game_at
from tests.claims.table import Table
from tests.claims.tours import Visit, careless_move


def puzzle_tour(link, seed):
    """The tempting move, then moves at random, a look through the stock, and then the answer."""
    (game,), app, chooser = canfield.read_games(link), Visit(), random.Random(seed)
    table = Table.dealt(game.cards, game.rules).play(*game.moves)
    (told,) = app.answer(app.link(link))["advice"]["text"]
    goal, _, line, tempting, _ = app.answered("puzzle")[-1][1]
    scene = Scene(table, tuple(line), made=tuple(tempting), shown=goal)
    yield told, scene
    if tempting[-1] != "draw":
        assert (yield from _tried(app, scene, tempting)) == "wrong"
    for moves in ([], [], ["draw"] * 14 * (not table.rules.passes and table.can_turn)):
        app.answer(app.link(link))
        while len(moves) < 12 and (move := careless_move(table.play(*moves), chooser)):
            moves.append(move)
        verdict = yield from _tried(app, scene, moves)
        assert verdict != "wrong" or set(moves) != {"draw"}
    app.answer(app.link(link))
    assert (yield from _tried(app, scene, line)) == "right"


def _rating(app):
    return app.send("practice_overview")["practice_overview"]["rating"]


def _tried(app, start, moves):
    """Until there is a verdict, which it returns."""
    table, rating, verdict = start.table, _rating(app), {"kind": None}
    for count, move in enumerate(moves, 1):
        text = app.answer(app.send("move", move=move))["advice"]["text"]
        verdict, made = app.answered("judge")[-1][1], tuple(moves[:count])
        kind, sound = verdict["kind"], verdict["sound"]
        if text[-1]["id"] == "puzzle-turn-back" and set(moves[count:]) - {"draw"}:
            continue
        if text[-1]["id"] == "puzzle-rating":
            yield text.pop(), replace(start, shown=(rating, _rating(app)))
        scene = start
        if kind == "on the way":
            text, scene = text[1:], replace(start, made=made)
        elif kind != "right":
            there = table.play(*made[:sound])
            line = tuple(verdict["line"]) or canfield.hint(game_at(there).position).plan
            scene = replace(start, table=there, line=line, made=made[sound : verdict["harm"]])
        if kind == "turned past":
            shown = app.send("undo")["view"] if text[-1]["id"] == "puzzle-turn-back" else app.view
            text, scene = text[1:], replace(scene, shown=shown["moves"])
        yield from ((said, scene) for said in text)
        if kind != "on the way":
            break
    return verdict["kind"]
