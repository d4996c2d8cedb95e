"""Whether puzzles are fair, and what is said of them true: `python3 run.py long puzzles`."""

import argparse
from collections import Counter
from itertools import islice
from statistics import fmean

import canfield
from canfield.text.catalogue import english
from tests.claims.claim import check
from tests.claims.practice import winnability
from tests.claims.puzzle_tours import puzzle_tour
from tests.claims.table import Table, UndecidedError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--draw", type=int, default=3)
    given = parser.parse_args()
    counts, leads = Counter[str](), []
    puzzles = canfield.puzzles(seed=given.seed, draw=given.draw)
    for at, puzzle in enumerate(islice(puzzles, given.count)):
        table = Table.dealt(puzzle.cards, canfield.Rules(draw=given.draw)).play(*puzzle.moves)
        answer, tempted = winnability(table, puzzle.answer, puzzle.tempting, deals=100)
        leads.append(answer - tempted)
        counts[puzzle.habit] += 1
        for said, scene in puzzle_tour(puzzle.link, at):
            try:
                check(said, scene)
                counts[said["id"]] += 1
            except UndecidedError:
                counts["undecided"] += 1
            except AssertionError:
                counts["untrue"] += 1
                print(f"{english(said)} {scene.made} {scene.line}\n  {puzzle.link}", flush=True)
    print(dict(sorted(counts.items())))
    print(f"The answer leads by {fmean(leads):.0%} on average, and by {min(leads):.0%} at least")


if __name__ == "__main__":
    main()
