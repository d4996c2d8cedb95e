"""Fits the weights of the solver's learned evaluation from nothing: `python3 run.py train`.

Training goes in rounds. In each, the solver plays random deals with the latest weights, and its
wins become examples: at each choice along a win, the step that was taken is the right answer. A
logistic regression is fitted to those, and gives the next round's weights. Steps that often lead to
wins thus come to be tried sooner, which wins harder deals, which teach more.
"""

import argparse
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array

from canfield.api.wasm import Instance
from canfield.core.cards import DECK
from canfield.core.position import opening
from canfield.core.rules import Rules
from canfield.engine.codes import DESCRIBE, INPUTS, KINDS, SITUATIONS, UNIT
from canfield.engine.kernel import ALL_UP, WON, Kernel
from canfield.engine.search import SMALL_TABLE, Search

from .build import build_kernel

WEIGHTS = Path(__file__).resolve().parent.parent / "kernel" / "weights.bin"
# The rules whose deals are hard to decide. Each has as many deals in a round.
RULE_SETS = (
    Rules(),
    Rules(whole_piles=True),
    Rules(variant="superior"),
    Rules(variant="superior", build_on_base=False),
    Rules(draw=1, passes=2),
    Rules(passes=3),
    Rules(variant="rainbow"),
    Rules(variant="chameleon"),
)
# Until FIRST_RESTART in kernel/search.c, the solver follows its rules of thumb. A deal that they
# win says nothing about the evaluation.
_FEWEST_NODES, _MOST_NODES = 500, 20_000
# A pull toward zero, which keeps an input that seldom comes up from getting a wild weight.
_SHRINKAGE = 2.0

Floats = NDArray[np.float64]


class Choice(NamedTuple):
    """One choice along a win: a row of inputs for each step, and the row of the step taken."""

    inputs: NDArray[np.uint16]
    taken: int


def choices_in_wins(wasm: Path, rules: Rules, deals: int, seed: int) -> list[list[Choice]]:
    """Have this build of the kernel solve random deals, and return the choices in each hard win."""
    instance, random, wins = Instance(wasm), Random(seed), []
    kernel = Kernel(instance.exchange)
    for _ in range(deals):
        search = Search(kernel, _MOST_NODES, SMALL_TABLE)
        outcome, _ = search.run(opening(tuple(random.sample(DECK, len(DECK))), rules), ALL_UP)
        if outcome == WON and search.nodes > _FEWEST_NODES:
            wins.append(_choices_in(instance.exchange(bytes([DESCRIBE]))))
    return wins


def _choices_in(reply: bytes) -> list[Choice]:
    """Read the kernel's description of a line, leaving out any choice with nothing to teach.

    That is one with a single step, or whose step is not listed because a safe card goes up first.
    """
    choices, at = [], 0
    while at < len(reply):
        steps, taken = reply[at : at + 2]
        inputs = np.frombuffer(reply, "<u2", steps * SITUATIONS, at + 2)
        at += 2 + inputs.nbytes
        if steps > max(taken, 1):
            choices.append(Choice(inputs.reshape(steps, SITUATIONS), taken))
    return choices


def fitted(choices: list[Choice], first_guess: Floats) -> Floats:
    """Return the weights under which the steps that were taken are likeliest."""
    columns = np.concatenate([choice.inputs for choice in choices]).ravel()
    rows = np.arange(0, len(columns) + 1, SITUATIONS)
    steps = csr_array((np.ones(len(columns)), columns, rows), (len(rows) - 1, len(first_guess)))
    sizes = np.array([len(choice.inputs) for choice in choices])
    starts = np.cumsum(sizes) - sizes
    taken = starts + [choice.taken for choice in choices]

    def loss_and_slope(weights: Floats) -> tuple[float, Floats]:
        odds = np.exp(steps @ weights)
        chances = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
        loss = _SHRINKAGE / 2 * weights @ weights - np.log(chances[taken]).sum()
        chances[taken] -= 1
        return loss, _SHRINKAGE * weights + steps.T @ chances

    found = minimize(
        loss_and_slope, first_guess, jac=True, method="L-BFGS-B", options={"maxiter": 60}
    )
    return np.asarray(found.x)


def packed(weights: Floats) -> bytes:
    """Return the weights as the kernel reads them: in whole parts of a UNIT, a signed byte each."""
    return np.rint(weights * UNIT).clip(-128, 127).astype(np.int8).tobytes()


def trained(rounds: int, deals: int) -> bytes:
    """Return the packed weights after so many rounds, of so many deals under each rule set."""
    weights = np.zeros(KINDS * INPUTS)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        sources = shutil.copytree(WEIGHTS.parent, Path(scratch, "kernel"))
        for number in range(1, rounds + 1):
            wasm = Path(scratch, f"{number}.wasm")
            (sources / WEIGHTS.name).write_bytes(packed(weights))
            build_kernel(wasm, sources=sorted(sources.glob("*.c")))
            jobs = [pool.submit(choices_in_wins, wasm, it, deals, number) for it in RULE_SETS]
            wins = [job.result() for job in jobs]
            weights = fitted([choice for each in wins for win in each for choice in win], weights)
            print(f"Round {number}, hard wins by rule set:", *map(len, wins), flush=True)
    return packed(weights)


def main() -> None:
    """Read the command line, train, and write the weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--deals", type=int, default=3000, help="for each rule set in each round")
    given = parser.parse_args()
    WEIGHTS.write_bytes(trained(given.rounds, given.deals))


if __name__ == "__main__":
    main()
