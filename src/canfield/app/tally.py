"""Running totals of the log, one set for each rule set.

The log is the truth. The tally is a cache of it, so that 20,000 games cost no more than one.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..core.position import score_for
from .links import rule_options
from .records import VERSION, checksum, write_rules

if TYPE_CHECKING:
    from ..core.rules import Rules
    from .records import Json
    from .results import Result

RECENT_GAMES = 12
_CURVE_POINTS = 120


class Tally:
    def __init__(self, saved: object = None) -> None:
        self._text = _verified(saved)
        self._parsed: Json | None = None

    @property
    def sound(self) -> bool:
        return self._text is not None

    @property
    def _all(self) -> Json:
        # Parsed on first use: opening the page needs none of it.
        if self._parsed is None:
            self._parsed = json.loads(self._text) if self._text else {"count": 0, "sets": {}}
        return self._parsed

    @property
    def count(self) -> int:
        """How many records of the log it has seen."""
        return int(self._all["count"])

    def rule_sets(self) -> list[Json]:
        sets = self._all["sets"]
        return [sets[options] for options in sorted(sets)]

    def totals(self, rules: Rules) -> Json:
        found: Json | None = self._all["sets"].get(rule_options(rules))
        return found or _no_games(rules)

    def skip(self) -> None:
        """Pass over a record that only a later release can read."""
        self._all["count"] += 1

    def add(self, result: Result) -> None:
        totals = self._all["sets"][rule_options(result.rules)] = self.totals(result.rules)
        self._all["count"] += 1
        totals["played"] += 1
        totals["spread"][result.cards_up - 1] += 1
        totals["balance"] += score_for(result.cards_up)
        totals["recent"] = [result.key] + totals["recent"][: RECENT_GAMES - 1]
        _extend_curve(totals)
        if result.cards_up < 52:
            totals["streak"] = 0
            return
        totals["helped"] += int(result.helped)
        totals["streak"] += 1
        totals["best_streak"] = max(totals["best_streak"], totals["streak"])
        for name, value in (("best_time", result.elapsed), ("fewest_moves", result.moves)):
            totals[name] = value if totals[name] is None else min(totals[name], value)

    def save(self) -> Json:
        text = json.dumps(self._all)
        return {"version": VERSION, "text": text, "check": checksum(text)}


def _verified(saved: object) -> str | None:
    if not isinstance(saved, dict) or saved.get("version") != VERSION:
        return None
    text = saved.get("text")
    return text if isinstance(text, str) and saved.get("check") == checksum(text) else None


def _no_games(rules: Rules) -> Json:
    return {
        "rules": write_rules(rules),
        "played": 0,
        "helped": 0,
        "streak": 0,
        "best_streak": 0,
        "best_time": None,
        "fewest_moves": None,
        "balance": 0,
        "spread": [0] * 52,
        "curve": [0],
        "stride": 1,
        "recent": [],
    }


def _extend_curve(totals: Json) -> None:
    """Keep the balance after every `stride` games, thinning the points as the log grows."""
    if totals["played"] % totals["stride"]:
        return
    curve = totals["curve"]
    curve.append(totals["balance"])
    if len(curve) > _CURVE_POINTS:
        totals["curve"] = [curve[index] for index in range(0, len(curve), 2)]
        totals["stride"] *= 2
