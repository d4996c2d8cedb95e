"""Tries puzzles in the page's Python, and yields each sentence with its scene."""

import random

import canfield
from tests.claims.claim import Scene
from tests.claims.table import Table
from tests.claims.tours import Visit, careless_move


def puzzle_tour(puzzle, draw, seed):
    """The tempting move, then moves at random, and then the answer."""
    table = Table.dealt(puzzle.cards, canfield.Rules(draw=draw)).play(*puzzle.moves)
    app, chooser = Visit(), random.Random(seed)
    (goal,) = app.answer(app.link(puzzle.link))["advice"]["text"]
    yield goal, Scene(table, puzzle.answer)
    assert (yield from _tried(app, table, puzzle, puzzle.tempting)) == "wrong"
    for _ in range(2):
        app.answer(app.link(puzzle.link))
        moves = []
        for _ in range(12):
            moves.append(careless_move(table.play(*moves), chooser))
        yield from _tried(app, table, puzzle, moves)
    app.answer(app.link(puzzle.link))
    assert (yield from _tried(app, table, puzzle, puzzle.answer)) == "right"


def _tried(app, table, puzzle, moves):
    """Until there is a verdict, which it returns."""
    for count, move in enumerate(moves, 1):
        text = app.answer(app.send("move", move=move))["advice"]["text"]
        verdict, made = app.answered("judge")[-1][1], tuple(moves[:count])
        scene = Scene(table, puzzle.answer, made=puzzle.tempting)
        if verdict["kind"] == "on the way":
            text, scene = text[1:], Scene(table, puzzle.answer, made=made)
        elif verdict["kind"] == "wrong":
            sound, line = verdict["sound"], tuple(verdict["line"])
            scene = Scene(table.play(*made[:sound]), line, made=made[sound : verdict["harm"]])
        elif made != puzzle.answer:
            text = []
        if verdict["kind"] == "right" and text and puzzle.goal.startswith("Only"):
            yield text.pop(), scene
            line = tuple(app.answered("puzzle")[-1][1][2])
            scene = Scene(table, line, made=puzzle.tempting)
        yield from ((said, scene) for said in text)
        if verdict["kind"] != "on the way":
            break
    return verdict["kind"]
