"""Checks the grades with a player of its own: `python3 run.py long grades [--first N]`."""

import argparse
import random
from collections import Counter

import canfield
from canfield import Position, Rules
from canfield.advice.deals.grader import appraised
from canfield.advice.deals.grades import GRADES
from canfield.api.wasm import kernel

TRIES = 3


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
    given, dice = parser.parse_args(), random.Random(1)
    for rules in (Rules(), Rules(draw=1)):
        deals: Counter[str] = Counter()
        won: Counter[str] = Counter()
        for number in range(given.first, given.first + given.deals):
            position = canfield.deal(number, rules).position
            grade = appraised(kernel(), position, 1_000_000)[0]
            deals[grade] += 1
            won[grade] += sum(wins(position, dice) for _ in range(TRIES))
        for grade in GRADES:
            share, rate = deals[grade] / given.deals, won[grade] / TRIES / deals[grade]
            print(f"{rules}, {grade}: {share:.1%} of deals, of which {rate:.1%} are won")


if __name__ == "__main__":
    main()
