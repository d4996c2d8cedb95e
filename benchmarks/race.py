"""Races Solvitaire on one core: `python3 run.py long race PATH-TO-ITS-BINARY`."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import canfield

VERDICTS = {"solved": "winnable", "unsolvable": "unwinnable"}
PEER_SECONDS = 3
SETS = [range(first, first + 500) for first in (1_000_001, 2_000_001, 3_000_001)]


def timed(*command: str | Path, given: str = "") -> tuple[str, float]:
    began = time.perf_counter()
    done = subprocess.run(command, input=given, capture_output=True, text=True, check=True)
    return done.stdout, time.perf_counter() - began


def ask_solvitaire(program: Path, deal: str, seconds: float) -> tuple[str, float]:
    """Its verdict, and the wall time of its whole process."""
    cards = deal.replace("T", "10").split()
    layout = {
        "reserve": cards[:13],
        "foundations": [cards[13]],
        "tableau piles": [[card] for card in cards[14:18]],
        "stock": cards[:17:-1],
    }
    options = ["--type", "canfield", "--classify", "--timeout", str(round(seconds * 1000))]
    with tempfile.TemporaryDirectory() as scratch:
        deal_file = Path(scratch, "deal.json")
        deal_file.write_text(json.dumps(layout), encoding="utf-8")
        printed, elapsed = timed(program, *options, deal_file)
    return VERDICTS.get(printed.split(",")[-1].strip(), "unknown"), elapsed


def ask_canfield(deals: list[str]) -> tuple[list[str], float]:
    """The verdicts, and the median wall time of three whole commands."""
    command = ["-m", "canfield", "solve", "-", "--no-build-on-base", "--jobs", "1", "--json"]
    runs = [timed(sys.executable, *command, given="\n".join(deals)) for _ in range(3)]
    verdicts = [json.loads(line)["verdict"] for line in runs[0][0].splitlines()]
    return verdicts, statistics.median(elapsed for _, elapsed in runs)


def race(program: Path, numbers: range) -> None:
    """Each program's start-up is taken off: Solvitaire's for every deal, and Canfield's once."""
    easy = canfield.deal(4).cards
    start_up = statistics.median(ask_solvitaire(program, easy, 0.001)[1] - 0.001 for _ in range(31))
    decided, theirs = {}, 0.0
    for deal in (canfield.deal(number).cards for number in numbers):
        verdict, seconds = ask_solvitaire(program, deal, PEER_SECONDS)
        if verdict != "unknown":
            decided[deal] = verdict
            theirs += max(0.0, seconds - start_up)
    verdicts, ours = ask_canfield(list(decided))
    ours -= ask_canfield([easy])[1]
    if verdicts != list(decided.values()):
        raise SystemExit(f"From deal {numbers[0]}: the verdicts differ")
    print(
        f"From deal {numbers[0]}: {len(decided)} decided alike; Solvitaire {theirs:.1f} s, "
        f"Canfield {ours:.2f} s: {theirs / ours:.0f} times less",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solvitaire", type=Path)
    program = parser.parse_args().solvitaire
    for numbers in SETS:
        race(program, numbers)


if __name__ == "__main__":
    main()
