"""Follows the hint blindly: `python3 run.py long hint`, with any of the rule flags."""

import argparse
import random
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import canfield
from benchmarks.hinted import plans
from canfield import Rules
from canfield.advice.chances.options import estimate_at
from canfield.advice.hints.coach import Coach
from canfield.api.wasm import kernel
from canfield.core.game import history_of
from canfield.core.rules import rules_from
from canfield.core.visible import unknowns
from canfield.engine.kernel import STEADY


class Played(NamedTuple):
    cards_up: int
    moves: int
    # The steady player's cards up on the same deal.
    steady: int
    # What Chances said at one place, unless the game was over by then or nothing was hidden.
    said: tuple[float, float] | None


def played(rules: Rules, number: int) -> Played:
    """The place is drawn first: one drawn from a whole game would favour lost games."""
    game, place, said = canfield.deal(number, rules), random.Random(number).randrange(22), None
    steady = kernel().games(game.position, STEADY, 1)[0]
    for count, _ in enumerate(plans(game)):
        if count == place and unknowns(game.position):
            said = estimate_at(Coach(kernel()), history_of(game))
    return Played(game.cards_up, len(game.moves), steady, said)


def report(games: list[Played]) -> None:
    wins = [game.moves for game in games if game.cards_up == 52]
    ends = [game.cards_up for game in games]
    found = canfield.Survey(len(wins), len(games) - len(wins), 0, tuple(map(ends.count, range(53))))
    print(f"Won {found.won} of {found.deals} ({found.low:.1%} to {found.high:.1%})")
    print(f"Median win: {statistics.median(wins or [0]):.0f} moves")
    print(f"Cards up: {found.mean_cards_up:.2f}, worth {found.worth:.1f} {found.worth_interval}")
    leads = [game.cards_up - game.steady for game in games]
    noise = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
    print(f"Ahead of the steady player by {statistics.mean(leads):.2f} ± {noise:.2f}")
    steady = statistics.mean(game.steady == 52 for game in games)
    print(f"The steady player won {steady:.1%}")
    asked = sorted((*game.said, game.cards_up) for game in games if game.said)
    for fifth in range(5):
        part = asked[fifth * len(asked) // 5 : (fifth + 1) * len(asked) // 5]
        chance, expected, cards_up = map(statistics.mean, zip(*part, strict=True))
        won = statistics.mean(each[2] == 52 for each in part)
        print(
            f"Of {len(part)}: said {chance:.1%}, won {won:.1%}; {expected:.1f} up, {cards_up:.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", default=argparse.SUPPRESS)
    parser.add_argument("--draw", type=int, default=argparse.SUPPRESS)
    parser.add_argument("--passes", type=int, default=argparse.SUPPRESS)
    parser.add_argument("--whole-piles", action="store_true")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first", type=int, default=2_000_001, help="the first deal number")
    given = parser.parse_args()
    rules = rules_from(vars(given))
    numbers = range(given.first, given.first + given.deals)
    with ProcessPoolExecutor() as pool:
        report(list(pool.map(partial(played, rules), numbers, chunksize=10)))


if __name__ == "__main__":
    main()
