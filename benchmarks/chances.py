"""Tries the figures that Chances gives: `python3 run.py long chances [--draw 1]`."""

import argparse
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import islice

import canfield
from benchmarks.hinted import plans, stray
from canfield import Game, Position, Rules
from canfield.advice.chances.options import chance_at
from canfield.advice.chances.ranking import CLEARLY
from canfield.advice.hints.coach import Coach
from canfield.api.wasm import kernel
from canfield.core.game import history_of
from canfield.core.visible import unknowns, unseen_stock
from tests.support import played


@dataclass(frozen=True)
class Trial:
    stage: str
    is_careless: bool
    said: float
    won: bool
    seconds: float
    # How far the best listed move is above the hint's.
    lead: float
    # For a listed move that shows no card, how far its figure is from the one given after it.
    gaps: list[float]


def stage_of(position: Position) -> str:
    if unseen_stock(position):
        return "first pass"
    return ("reserve of 1 to 4", "reserve of 5 to 8", "reserve of 9 to 13")[
        min((len(position.reserve) - 1) // 4, 2)
    ]


def trial(rules: Rules, number: int) -> Trial | None:
    """Where to stop is drawn first: a place drawn from a whole game would favour lost games."""
    game, chooser = canfield.deal(number, rules), random.Random(number)
    if number % 2:
        stray(game, chooser)
    else:
        next(islice(plans(game), chooser.randrange(22), None), None)
    began = time.perf_counter()
    found = canfield.chances(game)
    seconds = time.perf_counter() - began
    if not (unknowns(game.position) and found.chance):
        return None
    ends = [(it, played(game.cards, [*game.moves, *it.moves], rules)) for it in found.options]
    quiet = [each for each in ends if unknowns(each[1].position) == unknowns(game.position)]
    tried = chooser.sample(quiet, min(1, len(quiet)))
    return Trial(
        stage_of(game.position),
        bool(number % 2),
        found.chance,
        canfield.autoplay(game).won,
        seconds,
        found.options[0].chance - found.chance,
        [abs(option.chance - afresh(end)) for option, end in tried],
    )


def afresh(game: Game) -> float:
    return chance_at(Coach(kernel()), history_of(game))


def report(name: str, trials: list[Trial]) -> None:
    said, won = statistics.mean(it.said for it in trials), statistics.mean(it.won for it in trials)
    noise = sum(it.said * (1 - it.said) for it in trials) ** 0.5 / len(trials)
    print(f"{name:>20}: said {said:.1%}, won {won:.1%} (±{noise:.1%}) of {len(trials)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, default=3)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--first", type=int, default=8_000_001, help="the first deal number")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    numbers = range(given.first, given.first + given.deals)
    with ProcessPoolExecutor(given.jobs) as pool:
        found = pool.map(partial(trial, Rules(draw=given.draw)), numbers)
        trials = sorted(filter(None, found), key=lambda each: each.said)
    size = len(trials)
    for fifth in range(5):
        report(f"fifth {fifth + 1}", trials[fifth * size // 5 : (fifth + 1) * size // 5])
    for stage in sorted({each.stage for each in trials}):
        report(stage, [each for each in trials if each.stage == stage])
    for is_careless, name in enumerate(("hinted", "careless")):
        report(name, [each for each in trials if each.is_careless == is_careless])
    gaps, leads = [gap for it in trials for gap in it.gaps], [it.lead for it in trials]
    print(f"{len(gaps)} moves were made, and their figures changed by at most {max(gaps):.1%}")
    ahead = sum(lead >= CLEARLY for lead in leads)
    print(f"A move was clearly above the hint's {ahead} times in {size}, at most {max(leads):.1%}")
    times = statistics.quantiles([each.seconds for each in trials], n=20)
    print(f"`chances` takes {times[9]:.2f} s, and under {times[18]:.2f} s in 19 of 20")


if __name__ == "__main__":
    main()
