"""The saves of someone who has played for years."""

import random

import canfield
from canfield.app.shelf import Shelf
from canfield.app.sitting import Sitting


def wandered(number: int, moves: int) -> Sitting:
    game, dice = canfield.deal(number), random.Random(number)
    while len(game.moves) < moves and game.legal_moves:
        game.play(dice.choice(game.legal_moves))
    return Sitting(game, number)


def veteran_records() -> tuple[dict[str, object], dict[str, object]]:
    """The state, with a 3,000-move game, and a log of 20,000 games of 60 moves."""
    shelf = Shelf({})
    for number in range(1, 20_001):
        shelf.fix_result(wandered(number, 60), 1_700_000_000_000 + number * 600_000)
    shelf.games.table = wandered(20_001, 3000)
    shelf.keep_table()
    write = shelf.take_write()
    return write["state"], write["log"]
