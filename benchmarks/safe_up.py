"""Checks with the solver that cards which go up by themselves never cost a win."""

import argparse
import itertools
import random
from collections import Counter
from collections.abc import Callable, Iterator

import canfield
from canfield import Rules
from canfield.advice.going_up import all_up, safely_up
from canfield.api.wasm import kernel
from canfield.core.move import Move
from canfield.core.position import Position, after_line
from canfield.engine.pruning import ALL_PRUNING, SAFE_UP
from canfield.engine.search import Search
from canfield.engine.verdicts import WINNABLE
from tests.support import ALL_RULES, RELATIVES

NODES = 50_000

Rule = Callable[[Position], list[Move]]


def verdict(position: Position, nodes: int = NODES) -> str:
    """Without the solver's own rule for safe cards, which would beg the question."""
    return Search(kernel(), nodes).decide(position, ALL_PRUNING & ~SAFE_UP)[0]


def near_a_win(number: int, rules: Rules, rule: Rule) -> list[Position]:
    """Those with a card to send up: on the way to a win, or a few careless moves off it."""
    game, dice = canfield.deal(number, rules), random.Random(number)
    found: list[Position] = []
    for move in canfield.solve(game, nodes=NODES).moves:
        game.play(move)
        position = game.position
        for _ in range(dice.randrange(4)):
            legal = position.legal_moves
            position = position.play(dice.choice(legal)) if legal else position
        # With the reserve gone, little can go wrong unless the passes are limited.
        if (position.reserve or rules.passes) and position not in found and rule(position):
            found.append(position)
    return dice.sample(found, min(len(found), 12 if rules.passes else 6))


def verdicts_after(rule_sets: list[Rules], rule: Rule) -> Iterator[tuple[Rules, str]]:
    """Without end, for positions that can be won before the rule's cards go up."""
    for number in itertools.count(1):
        for rules in rule_sets:
            for position in near_a_win(number, rules, rule):
                if verdict(position) == WINNABLE:
                    yield rules, verdict(after_line(position, rule(position)), 200 * NODES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000)
    count = parser.parse_args().positions
    for name, rule, size in (("Safe cards", safely_up, count), ("All cards", all_up, count // 10)):
        found = list(itertools.islice(verdicts_after(ALL_RULES + RELATIVES, rule), size))
        print(f"{name}: {dict(Counter(after for _, after in found))}")
        print(f"  by rules: {dict(Counter(str(rules) for rules, _ in found))}", flush=True)


if __name__ == "__main__":
    main()
