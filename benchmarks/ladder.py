"""How often simulated players win, each with one more habit: `python3 run.py long ladder`."""

import argparse
import tempfile
from collections.abc import Iterable
from pathlib import Path

import canfield
from canfield import Position
from canfield.advice.practice.habits import HABITS
from canfield.api.wasm import Instance
from canfield.engine.kernel import Kernel
from tools.build import KERNEL_SOURCES, build_kernel


def players(folder: Path) -> Kernel:
    """Build in `folder` a kernel whose simulated players are those of ladder.c, and return it."""
    sources = [source for source in KERNEL_SOURCES if source.name != "players.c"]
    build_kernel(folder / "ladder.wasm", sources=[*sources, Path(__file__).with_suffix(".c")])
    return Kernel(Instance(folder / "ladder.wasm").exchange)


def rate(kernel: Kernel, deals: list[Position], habits: Iterable[str]) -> float:
    """Return the share of the deals that a simulated player with just these habits wins."""
    player = sum(1 << HABITS.index(habit) for habit in habits)
    return sum(kernel.wins(deal, player, 1) for deal in deals) / len(deals)


def main() -> None:
    """Print the win rate as each habit is added, and the rate with every habit but that one."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=8_000_001, help="the first deal number")
    parser.add_argument("--deals", type=int, default=10_000)
    given = parser.parse_args()
    deals = [canfield.deal(given.first + at).position for at in range(given.deals)]
    with tempfile.TemporaryDirectory() as scratch:
        kernel = players(Path(scratch))
    print(f"With no habit: {rate(kernel, deals, ()):.1%}")
    for count, habit in enumerate(HABITS, 1):
        so_far, others = rate(kernel, deals, HABITS[:count]), set(HABITS) - {habit}
        print(f"And {habit}: {so_far:.1%}. With all but it: {rate(kernel, deals, others):.1%}")


if __name__ == "__main__":
    main()
