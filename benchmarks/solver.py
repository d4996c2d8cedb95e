"""The solver's speed on one core, alone or beside Solvitaire on the same deals."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import canfield
from canfield import Game, Rules

VERDICTS = {"solved": "winnable", "unsolvable": "unwinnable"}
PEER_SECONDS = 3


def ask_solvitaire(program: Path, game: Game, deal_file: Path, seconds: float) -> tuple[str, float]:
    """Its verdict, and the wall time of its whole process."""
    cards = game.cards.replace("T", "10").split()
    layout = {
        "reserve": cards[:13],
        "foundations": [cards[13]],
        "tableau piles": [[card] for card in cards[14:18]],
        "stock": cards[:17:-1],
    }
    deal_file.write_text(json.dumps(layout))
    options = ["--type", "canfield", "--classify", "--timeout", str(round(seconds * 1000))]
    began = time.perf_counter()
    done = subprocess.run(
        [program, *options, deal_file], capture_output=True, text=True, check=True
    )
    elapsed = time.perf_counter() - began
    return VERDICTS.get(done.stdout.split(",")[-1].strip(), "unknown"), elapsed


def race(program: Path, numbers: range) -> None:
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as scratch:
        deal_file = Path(scratch, "deal.json")
        # Starting its process and reading the deal are not search, so they are taken off.
        start_up = statistics.median(
            ask_solvitaire(program, canfield.deal(1), deal_file, 0.001)[1] - 0.001
            for _ in range(31)
        )
        for number in numbers:
            game = canfield.deal(number, Rules(build_on_base=False))
            verdict, seconds = ask_solvitaire(program, game, deal_file, PEER_SECONDS)
            if verdict == "unknown":
                continue
            solution = canfield.solve(game)
            if solution.verdict != verdict:
                raise SystemExit(f"deal {number}: {solution.verdict} here, {verdict} there")
            ours.append(solution.seconds)
            theirs.append(max(0.0, seconds - start_up))
    print(f"Solvitaire decided {len(theirs)} of {len(numbers)} deals within {PEER_SECONDS} s")
    print(f"Solvitaire {sum(theirs):.2f} s (less {start_up * 1000:.1f} ms a deal for start-up)")
    print(f"Canfield {sum(ours):.2f} s, same verdicts: {sum(theirs) / sum(ours):.0f} times less")


def within_a_second(rules: Rules, numbers: range) -> None:
    solutions = [canfield.solve(canfield.deal(number, rules), seconds=1) for number in numbers]
    decided = sum(each.verdict != "unknown" and each.seconds <= 1 for each in solutions)
    times = [each.seconds * 1000 for each in solutions]
    print(
        f"{rules}: {decided / len(numbers):.2%} of {len(numbers)} decided within 1 s; "
        f"median {statistics.median(times):.1f} ms, mean {statistics.mean(times):.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solvitaire", type=Path, help="its binary, to race against")
    parser.add_argument("--first", type=int, default=1_000_001, help="the first deal number")
    parser.add_argument("--deals", type=int, default=1000)
    given = parser.parse_args()
    numbers = range(given.first, given.first + given.deals)
    canfield.solve(canfield.deal(1))
    if given.solvitaire:
        race(given.solvitaire, numbers)
        return
    for draw in (3, 1):
        for build_on_base in (True, False):
            within_a_second(Rules(draw=draw, build_on_base=build_on_base), numbers)


if __name__ == "__main__":
    main()
