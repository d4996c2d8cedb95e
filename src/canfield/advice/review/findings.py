"""Picks the few moments of a game that mattered most, and shares its lost chance out."""

from typing import TypedDict

from ...core.history import History
from ...core.visible import unseen_stock
from ...text.message import message
from ..chances.options import chance_at
from ..chances.percentages import scaled
from ..hints.coach import Coach
from ..mistakes.blame import LUCK, MISTAKE, line_instead
from .analysis import Report
from .falls import Curve, Fall, falls_in
from .moments import Moment, moment, teaching
from .overlooked import Overlooked, overlooked_in

# How many moments are listed besides the losing move. Of those, at most so many come after it, and
# at most so many were overlooked.
_MOST, _MOST_LATE, _MOST_OVERLOOKED = 4, 2, 2


class Findings(TypedDict):
    """The moments besides the losing move, and what percentage of the lost chance went each way."""

    moments: list[Moment]
    to_mistakes: int
    to_luck: int


def findings(coach: Coach, history: History, curve: Curve, report: Report) -> Findings:
    """Return the few moments that mattered most besides the losing move, in the game's order."""
    lost_from = report["lost_from"]
    losing_at = (lost_from or 0) - 1 if report["blame"] else -1
    falls = falls_in(history, curve, lost_from)
    falls = [fall for fall in falls if not fall.at <= losing_at < fall.at + len(fall.made)]
    early = [fall for fall in falls if lost_from is None or fall.at < lost_from]
    late = _largest([fall for fall in falls if fall not in early], _MOST_LATE)
    taken = [fall.at for fall in falls] + [losing_at]
    passed = [] if history.position.won else overlooked_in(coach, history)
    passed = [it for it in passed if it.at not in taken][:_MOST_OVERLOOKED]
    found = [_passed_by(coach, history, it) for it in passed]
    listed = (_largest(early, _MOST) + late)[: _MOST - len(found)]
    found += [_explained(coach, history, fall) for fall in listed]
    for each in found:
        each["was_lost"] = lost_from is not None and each["at"] >= lost_from
    order = sorted([(it["at"], index) for index, it in enumerate(found)])
    to_mistakes, to_luck = _shares(early, report)
    return {
        "moments": [found[index] for _, index in order],
        "to_mistakes": to_mistakes,
        "to_luck": to_luck,
    }


def _shares(early: list[Fall], report: Report) -> tuple[int, int]:
    """Return the percentages of the lost chance that went to mistakes and to luck.

    `early` has the falls while the game could be won. All the chance that was left at the losing
    move goes by that move's blame. A deal that cannot be won is all luck.
    """
    lost = {MISTAKE: 0.0, LUCK: float(report["lost_from"] == 0)}
    for fall in early:
        lost[fall.kind] += fall.before - fall.after
    blame, losing = report["blame"], report["moment"]
    if blame and losing:
        lost[blame] = lost.get(blame, 0) + (losing["before"] or 0) / 1000
    total = sum(lost.values()) or 1
    return round(100 * lost[MISTAKE] / total), round(100 * lost[LUCK] / total)


def _largest(falls: list[Fall], count: int) -> list[Fall]:
    """Return so many of the largest falls. Luck teaches nothing, so it counts for half."""
    sizes = [(it.after - it.before) / (2 if it.kind == LUCK else 1) for it in falls]
    return [falls[at] for _, at in sorted(zip(sizes, range(len(falls))))[:count]]


def _explained(coach: Coach, game: History, fall: Fall) -> Moment:
    """Return the moment for a mistake, or for a stroke of bad luck."""
    history = game.forked(fall.at, [])
    if fall.kind == MISTAKE:
        better = line_instead(coach, history, fall.made, coach.plan(history))
        found = teaching("mistake", coach, history, fall.made, better)
    else:
        found, end = moment("luck", history, fall.made, []), game.position_at(fall.at + 1)
        is_reserves = end.reserve and unseen_stock(end) == unseen_stock(history.position)
        found["cost"] = [message("moment-luck", card=end.reserve[-1] if is_reserves else "stock")]
    found["before"], found["after"] = scaled(fall.before, 1000), scaled(fall.after, 1000)
    return found


def _passed_by(coach: Coach, game: History, passed: Overlooked) -> Moment:
    """Return the moment for an overlooked move, with the chances as its offer began and ended."""
    history = game.forked(passed.at, [])
    found = teaching("overlooked", coach, history, [], passed.line)
    found["cost"] = [message("moment-overlooked", first=passed.at + 1, last=passed.until)]
    found["before"] = scaled(chance_at(coach, history), 1000)
    found["after"] = scaled(chance_at(coach, game.forked(passed.until, [])), 1000)
    return found
