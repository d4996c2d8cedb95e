"""The hint's purpose, and review: `python3 run.py long advice PART [--draw 1]`."""

import argparse
import itertools
import statistics
import time

import canfield
from benchmarks.hinted import has_purpose, hints
from canfield import Game, Rules
from tests.claims.table import Table
from tests.support import played, wander

FIRST_DEAL = 2_000_001


def purpose(games: list[Game]) -> None:
    card_moves = purposeful = repeats = 0
    for game in games:
        said, table = [], Table.dealt(game.cards, game.rules)
        for hint in hints(game):
            said.append(hint.reason)
            if hint.move != "draw":
                card_moves += 1
                purposeful += has_purpose(table, hint)
            table = table.play(hint.move)
        repeats = max([repeats, *(len(list(run)) for _, run in itertools.groupby(said))])
    print(f"{purposeful / card_moves:.1%} of {card_moves} card moves have a purpose")
    print(f"The same words come at most {repeats} times running")


def reviews(games: list[Game]) -> None:
    """Of careless games."""
    found, times = [], []
    for game in games:
        list(wander(game, 1, 150))
        began = time.perf_counter()
        found.append(canfield.review(played(game.cards, game.moves, game.rules)))
        times.append(time.perf_counter() - began)
    lengths = [sum(move != "draw" for move in each.better) for each in found if each.lost_at]
    print(f"`review` takes {statistics.median(times):.2f} s, and at most {max(times):.2f} s")
    print(f"{len(lengths)} losing moves; {sum(each.blame == 'luck' for each in found)} were luck")
    print(f"Card moves in `better`: median {statistics.median(lengths)}, most {max(lengths)}")


PARTS = {each.__name__: each for each in (purpose, reviews)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--draw", type=int, default=3)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal number")
    given = parser.parse_args()
    numbers = range(given.first, given.first + given.deals)
    PARTS[given.part]([canfield.deal(number, Rules(draw=given.draw)) for number in numbers])


if __name__ == "__main__":
    main()
