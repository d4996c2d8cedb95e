"""The Statistics sheet, and the records that a win sets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.position import score_for
from ..core.rules import Rules
from .records import read_rules, write_rules
from .sitting import cards_up_after

if TYPE_CHECKING:
    from .records import Json
    from .results import Result
    from .sitting import Sitting
    from .tally import Tally

_NONE = "–"
# The chart's bars. The third begins where a game is ahead, and a win stands alone.
_BANDS = ((1, 5), (6, 10), (11, 15), (16, 20), (21, 30), (31, 51), (52, 52))


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02d}:{seconds:02d}" if hours else f"{minutes}:{seconds:02d}"


def signed(number: int) -> str:
    return f"−{-number:,}" if number < 0 else f"{number:,}"


def opening_rules(tally: Tally, sitting: Sitting) -> Rules:
    """Those on the table, unless they have no game yet and others have."""
    rules, played = sitting.game.rules, tally.rule_sets()
    if sitting.counts or tally.totals(rules)["played"] or not played:
        return rules
    return read_rules(max(played, key=lambda totals: totals["played"]))


def statistics(tally: Tally, rules: Rules, sitting: Sitting) -> Json:
    totals = tally.totals(rules)
    spread, balance = list(totals["spread"]), totals["balance"]
    curve = [[index * totals["stride"], value] for index, value in enumerate(totals["curve"])]
    if curve[-1][0] < totals["played"]:
        curve.append([totals["played"], balance])
    # The game on the table has been played since its first move, but is not yet won or lost.
    pending = sitting.counts and sitting.game.rules == rules
    if pending:
        cards_up = cards_up_after(sitting.best_line)
        spread[cards_up - 1] += 1
        balance += score_for(cards_up)
        curve.append([totals["played"] + 1, balance])
    return {
        "rule_sets": _rule_sets(tally, rules, sitting),
        "figures": _figures(totals, spread, balance),
        "pending": pending,
        "bands": [
            [f"{low}–{high}" if low < high else str(low), sum(spread[low - 1 : high])]
            for low, high in _BANDS
        ],
        "curve": curve,
        "curve_text": _curve_text([value for _, value in curve]),
        "recent": totals["recent"],
    }


def _curve_text(balances: list[int]) -> str:
    return f"From {signed(balances[0])} to {signed(balances[-1])}. The dashed line is break-even."


def _rule_sets(tally: Tally, chosen: Rules, sitting: Sitting) -> list[Json]:
    offered = [Rules(), Rules(draw=1)]
    for rules in [read_rules(totals) for totals in tally.rule_sets()] + [sitting.game.rules]:
        if rules not in offered:
            offered.append(rules)
    return [
        {"name": str(rules), "rules": write_rules(rules), "chosen": rules == chosen}
        for rules in offered
    ]


def _figures(totals: Json, spread: list[int], balance: int) -> list[list[str]]:
    played, won = sum(spread), spread[51]
    any_win = totals["best_time"] is not None
    reached = [index + 1 for index, games in enumerate(spread) if games]
    cards_up = sum([(index + 1) * games for index, games in enumerate(spread)])
    return [
        ["Played", signed(played)],
        ["Won", signed(won)],
        ["Win rate", f"{(200 * won + played) // (2 * played)}%" if played else _NONE],
        ["Wins without help", signed(won - totals["helped"])],
        ["Wins with help", signed(totals["helped"])],
        ["Average cards up", _tenths(cards_up, played) if played else _NONE],
        ["Current streak", signed(totals["streak"])],
        ["Longest streak", signed(totals["best_streak"])],
        ["Best score", signed(score_for(reached[-1])) if played else _NONE],
        ["Best time", clock_text(totals["best_time"]) if any_win else _NONE],
        ["Fewest moves", signed(totals["fewest_moves"]) if any_win else _NONE],
        ["Casino balance", signed(balance)],
    ]


def _tenths(total: int, count: int) -> str:
    whole, tenth = divmod((20 * total + count) // (2 * count), 10)
    return f"{whole}.{tenth}"


def recent_game(result: Result, title: str) -> Json:
    won = result.cards_up == 52
    outcome = "Won with help" if result.helped else "Won"
    return {
        "key": result.key,
        "title": title,
        "ended": result.ended,
        "won": won,
        "outcome": outcome if won else f"{result.cards_up} of 52 up",
        "detail": f"{signed(score_for(result.cards_up))} · {clock_text(result.elapsed)}",
    }


def records_set(totals: Json, win: Result) -> list[str]:
    """What a win improves on, given the totals before it."""
    if not totals["spread"][51]:
        return ["First win", "Best score"]
    beaten = (
        ("Best time", win.elapsed < totals["best_time"]),
        ("Fewest moves", win.moves < totals["fewest_moves"]),
        (f"Longest streak: {totals['streak'] + 1}", totals["streak"] >= totals["best_streak"]),
    )
    return [name for name, better in beaten if better]
