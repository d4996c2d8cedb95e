"""Checks the grades with a player of its own: `python3 run.py long grades`."""

import argparse
import random
from statistics import fmean

import canfield
from canfield import Position
from canfield.advice.deals.grader import appraised
from canfield.advice.deals.grades import scale_for
from canfield.api.wasm import kernel
from canfield.core.rules import rules_from

TRIES = 3
NODES = 1_000_000


def weight(position: Position, move: str) -> float:
    """How much a move is liked, judged only by what it does to the table."""
    after = position.play(move)
    from_waste = len(after.waste) < len(position.waste)
    spaces = after.piles.count(()) - position.piles.count(())
    reserve = len(position.reserve) - len(after.reserve)
    return 9 * reserve + 6 * (after.cards_up - position.cards_up) + 3 * (spaces > 0) + from_waste


def wins(position: Position, dice: random.Random) -> bool:
    """It draws lots among the moves that do something, and turns the stock when none does."""
    turns = 0
    while not position.won and turns < 40:
        legal = position.legal_moves
        moves = [move for move in legal if move != "draw"]
        weights = [weight(position, move) for move in moves]
        if any(weights):
            position, turns = position.play(dice.choices(moves, weights)[0]), 0
        elif "draw" in legal:
            position, turns = position.play("draw"), turns + 1
        else:
            break
    return position.won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=6_000_001, help="the first deal number")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--variant", default=argparse.SUPPRESS)
    parser.add_argument("--draw", type=int, default=argparse.SUPPRESS)
    parser.add_argument("--hint", action="store_true", help="the hint plays instead")
    given, dice = parser.parse_args(), random.Random(1)
    rules = rules_from(vars(given))
    grades = scale_for(rules).grades
    rates: dict[str, list[float]] = {grade: [] for grade in grades}
    for number in range(given.first, given.first + given.deals):
        game = canfield.deal(number, rules)
        grade = appraised(kernel(), game.position, NODES)[0]
        if grade in grades and given.hint:
            rates[grade].append(canfield.autoplay(game).won)
        elif grade in grades:
            rates[grade].append(fmean(wins(game.position, dice) for _ in range(TRIES)))
    for grade, won in rates.items():
        share = len(won) / given.deals
        print(f"{rules}, {grade}: {share:.1%} of deals, of which {fmean(won):.1%} are won")


if __name__ == "__main__":
    main()
