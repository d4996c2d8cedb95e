"""The hint, its reasons, chances and review: `python -m benchmarks.advice PART [--draw 1]`."""

import argparse
import itertools
import random
import statistics
import time

from tests.advice.truth import enabled_by_first, has_purpose

import canfield
from benchmarks.hinted import hints, plans
from canfield import Game, Rules
from canfield.advice.chances import Odds
from canfield.advice.visible import unknowns
from canfield.api.wasm import kernel
from tests.support import played, wander

FIRST_DEAL = 2_000_001


def report_honesty(estimates: list[tuple[float, bool]]) -> None:
    ranked, size = sorted(estimates, key=lambda each: each[0]), len(estimates)
    for fifth in range(5):
        said, won = zip(*ranked[fifth * size // 5 : (fifth + 1) * size // 5], strict=True)
        print(f"  said {statistics.mean(said):.1%}, won {statistics.mean(won):.1%}")
    rate = statistics.mean(won for _, won in estimates)
    brier = statistics.mean((said - won) ** 2 for said, won in estimates)
    print(
        f"  {size} estimates; Brier score {1 - brier / (rate * (1 - rate)):.0%} under a constant's"
    )


def wins(games: list[Game]) -> None:
    """With the chance before a third of the plans, wherever a card is still hidden."""
    estimates, chooser = [], random.Random(1)
    for game in games:
        said = [
            Odds(kernel(), game.position, plan).chance
            for plan in plans(game)
            if unknowns(game.position) and chooser.random() < 1 / 3
        ]
        estimates += [(chance, game.won) for chance in said]
    lengths = [len(game.moves) for game in games if game.won]
    found = canfield.Survey(len(lengths), len(games) - len(lengths))
    print(f"Won {found.won} of {found.deals} ({found.low:.1%} to {found.high:.1%})")
    print(f"Median win: {statistics.median(lengths):.0f} moves")
    report_honesty(estimates)


def reasons(games: list[Game]) -> None:
    card_moves = purposeful = claims = untrue = repeats = 0
    for game in games:
        said = []
        for hint in hints(game):
            said.append(hint.reason)
            if hint.enables:
                claims += 1
                untrue += not enabled_by_first(game.position, hint)
            if hint.move != "draw":
                card_moves += 1
                purposeful += has_purpose(game.position, hint)
        repeats = max([repeats, *(len(list(run)) for _, run in itertools.groupby(said))])
    print(f"{untrue} of {claims} reasons name a move that does not depend on the hint's")
    print(f"{purposeful / card_moves:.1%} of {card_moves} card moves have a purpose")
    print(f"The same words come at most {repeats} times running")


def options(games: list[Game]) -> None:
    """Part of the way through each game, any option but the hint's, and then the hints again."""
    estimates, times, chooser = [], [], random.Random(1)
    for game in games:
        next(itertools.islice(plans(game), chooser.randrange(22), None), None)
        began = time.perf_counter()
        others = canfield.chances(game).options[1:]
        times.append(time.perf_counter() - began)
        if others and unknowns(game.position):
            option = chooser.choice(others)
            game.play(option.moves)
            estimates.append((option.chance, canfield.autoplay(game).won))
    print(f"`chances` takes {statistics.median(times):.2f} s, and at most {max(times):.2f} s")
    report_honesty(estimates)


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


PARTS = {each.__name__: each for each in (wins, reasons, options, reviews)}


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
