"""What Review makes of careless games: `python3 run.py long reviews`.

It counts the mistakes that become puzzles, the wrong tries at those that are told why, and the
second tries that following Hint wins. Every sentence of the puzzles is checked by its claim.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import canfield
from canfield.text.catalogue import english
from tests.app.stand_in import at
from tests.claims.claim import check
from tests.claims.puzzle_tours import puzzle_tour
from tests.claims.table import UndecidedError

# Two passes of the stock with no card move end a game.
MOST_IDLE = 26


def careless_game(number: int) -> canfield.Game:
    """Play a deal by making most of the plain moves that come up, with no looking ahead."""
    game, dice, idle = canfield.deal(number), random.Random(number), 0
    while not game.won and idle < MOST_IDLE and game.legal_moves:
        piles = game.position.piles
        covered = {card for pile in piles for card in pile[1:]}
        starts = {pile[0] for pile in piles if pile}
        moves = [move for move in game.legal_moves if move != "draw"]
        moves = [it for it in moves if it[3] == "f" or it[:2] not in covered]
        moves = [
            it for it in moves if it[3] == "f" or it[:2] not in starts or piles[int(it[3]) - 1]
        ]
        noticed = [it for it in moves if dice.random() < (0.3 if it[:2] in starts else 0.85)]
        idle = 0 if noticed else idle + 1
        if noticed or "draw" in game.legal_moves:
            game.play(min(noticed, key=lambda it: it[3] != "f", default="draw"))
    return game


def measured(number: int) -> tuple[Counter[str], float]:
    """Return the counts for one game, and the seconds that the library took to review it."""
    game, counts = careless_game(number), Counter[str]()
    began = time.perf_counter()
    review = canfield.review(game)
    seconds = time.perf_counter() - began
    for moment in review.moments:
        if moment.kind == "mistake" or (moment.kind, review.blame) == ("lost", "mistake"):
            counts["mistakes"] += 1
            counts["mistakes that are puzzles"] += bool(moment.puzzle)
            counts += tried(moment.puzzle, number) if moment.puzzle else Counter()
    if review.lost_at:
        app = at(game)
        app.ask("review")
        app.open_moment("lost")
        app.ask("try_again")
        while not app.view["won"] and app.ask("hint"):
            pass
        counts.update({"second tries": 1, "second tries won": int(app.view["won"])})
    return counts, seconds


def tried(link: str, seed: int) -> Counter[str]:
    """Try a puzzle in several ways, and count its wrong tries and any untrue sentence."""
    counts, last = Counter[str](), ""
    for said, scene in puzzle_tour(link, seed):
        if said["id"] in ("puzzle-worse", "puzzle-lost"):
            counts["wrong tries"] += 1
            counts["wrong tries told why"] += last.startswith(("cost-", "puzzle-way-gone"))
        last = said["id"]
        try:
            check(said, scene)
        except UndecidedError:
            counts["too large to check"] += 1
        except AssertionError:
            counts["untrue"] += 1
            print(f"{english(said)} {scene.made} {scene.line}\n  {link}", flush=True)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first", type=int, default=9_000_001, help="the first deal number")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:
        found = list(pool.map(measured, range(given.first, given.first + given.deals)))
    for name, count in sorted(sum((counts for counts, _ in found), Counter[str]()).items()):
        print(f"{count:6}  {name}")
    times = [seconds for _, seconds in found]
    print(f"A review takes {statistics.median(times):.2f} s, and at most {max(times):.1f} s")


if __name__ == "__main__":
    main()
