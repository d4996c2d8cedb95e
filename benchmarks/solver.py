"""The solver on one core: its speed, how much it decides, and how short its wins are."""

import argparse
import statistics

import canfield
from canfield import Rules
from canfield.core.variants import VARIANTS


def within_a_second(rules: Rules, numbers: range) -> None:
    solutions = [canfield.solve(canfield.deal(number, rules), seconds=1) for number in numbers]
    decided = sum(each.verdict != "unknown" and each.seconds <= 1 for each in solutions)
    times = [each.seconds * 1000 for each in solutions]
    print(
        f"{rules}: {decided / len(numbers):.2%} of {len(numbers)} decided within 1 s; "
        f"median {statistics.median(times):.1f} ms, mean {statistics.mean(times):.1f} ms"
    )


def most_cards_up(rules: Rules, numbers: range) -> None:
    found = [canfield.solve(canfield.deal(it, rules), best=True, seconds=1) for it in numbers]
    unwon = [each for each in found if each.cards_up < 52]
    proved = sum(each.proved and each.seconds <= 1 for each in unwon)
    print(f"{rules}: the most cards up was proved within 1 s in {proved} of {len(unwon)} not won")


def short_wins(rules: Rules, numbers: range) -> None:
    for short in (False, True):
        found = [canfield.solve(canfield.deal(number, rules), short=short) for number in numbers]
        moves = statistics.median(len(each.moves) for each in found if each.moves)
        mean = statistics.mean(each.seconds * 1000 for each in found)
        print(f"{rules}, short={short}: median {moves:.0f} moves, mean {mean:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1_000_001, help="the first deal number")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--relatives", action="store_true", help="the other variants instead")
    given = parser.parse_args()
    numbers = range(given.first, given.first + given.deals)
    canfield.solve(canfield.deal(1))
    for variant in VARIANTS[1:] if given.relatives else ():
        within_a_second(Rules(variant=variant.name), numbers)
    if given.relatives:
        return
    most_cards_up(Rules(), numbers)
    most_cards_up(Rules(draw=1, passes=1), numbers)
    for draw in (3, 1):
        within_a_second(Rules(draw=draw), numbers)
        within_a_second(Rules(draw=draw, build_on_base=False), numbers)
        short_wins(Rules(draw=draw), numbers)


if __name__ == "__main__":
    main()
