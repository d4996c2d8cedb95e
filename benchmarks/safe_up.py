"""Checks with the solver that cards which go up by themselves never cost a win."""

import argparse
import itertools
import random
from collections.abc import Callable, Iterator

import canfield
from canfield import Rules
from canfield.advice.going_up import all_up, safely_up
from canfield.api.wasm import kernel
from canfield.core.move import Move
from canfield.core.position import Position, after_line
from canfield.engine.kernel import ALL_PRUNING, SAFE_UP
from canfield.engine.search import UNKNOWN, WINNABLE, Search
from tests.support import ALL_RULES

NODES = 200_000
_FROM_A_DEAL = 8

Rule = Callable[[Position], list[Move]]


def verdict(position: Position) -> str:
    """Without the solver's own rule for safe cards, which would beg the question."""
    return Search(kernel(), NODES).decide(position, ALL_PRUNING & ~SAFE_UP)[0]


def winnable_positions(rules: Rules, rule: Rule) -> Iterator[Position]:
    """Those with a card to send up: on the way to a win, or a few careless moves off it."""
    for number in itertools.count(1):
        game, dice, found = canfield.deal(number, rules), random.Random(number), []
        for move in canfield.solve(game, nodes=NODES).moves:
            game.play(move)
            position = game.position
            for _ in range(dice.randrange(4)):
                legal = position.legal_moves
                position = position.play(dice.choice(legal)) if legal else position
            # With the reserve gone, little can go wrong.
            found += [position] * (bool(rule(position)) and (bool(position.reserve) or not found))
        chosen = dice.sample(found, min(len(found), _FROM_A_DEAL))
        yield from (each for each in chosen if verdict(each) == WINNABLE)


def verdicts_after(rules: Rules, rule: Rule, count: int) -> list[str]:
    positions = itertools.islice(winnable_positions(rules, rule), count)
    return [verdict(after_line(each, rule(each))) for each in positions]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000)
    count = parser.parse_args().positions
    # With one pass in Draw 3, hardly a deal can be won.
    rule_sets = [rules for rules in ALL_RULES if (rules.draw, rules.passes) != (3, 1)]
    for name, rule, share in (("safe", safely_up, 1), ("all, for comparison", all_up, 10)):
        each = -(-count // share // len(rule_sets))
        found = [it for rules in rule_sets for it in verdicts_after(rules, rule, each)]
        lost = len(found) - found.count(WINNABLE) - found.count(UNKNOWN)
        print(f"{name}: of {len(found)} wins, {lost} lost and {found.count(UNKNOWN)} undecided")


if __name__ == "__main__":
    main()
