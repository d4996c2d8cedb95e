"""The saves of someone who has played for years."""

import random

import canfield
from canfield.app.games.attempt import Attempt
from canfield.app.games.deal import Deal
from canfield.app.saves.store import Store


def wandered(number: int, moves: int) -> Attempt:
    game, dice = canfield.deal(number), random.Random(number)
    while len(game.moves) < moves and game.legal_moves:
        game.play(dice.choice(game.legal_moves))
    return Attempt(game, Deal(number))


def veteran_records() -> tuple[dict[str, object], dict[str, object]]:
    """The state, with a 3,000-move game, and a log of 20,000 games of 60 moves."""
    store = Store({})
    for number in range(1, 20_001):
        store.games.seat(wandered(number, 60))
        store.log_table(1_700_000_000_000 + number * 600_000)
    store.games.seat(wandered(20_001, 3000))
    store.keep_table()
    write = store.take_write()
    return {name: it for name, it in write["state"].items() if it}, dict(write["log"])
