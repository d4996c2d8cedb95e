"""Running totals of the log, one set for each rule set.

The log is the truth. The tally is a cache of it, so that 20,000 games cost no more than one.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from ..core.position import score_for
from .links import rule_options
from .records import VERSION, DamagedError, checksum, field, read_rules, texts, write_rules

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
            self._parsed = _read(self._text)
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
    if not isinstance(saved, dict) or saved.get("version") not in (1, VERSION):
        return None
    text = saved.get("text")
    return text if isinstance(text, str) and saved.get("check") == checksum(text) else None


def _read(text: str | None) -> Json:
    """Totals that make no sense are none at all, which the size of the log soon shows."""
    try:
        totals: Json = json.loads(text or "null")
        if isinstance(totals, dict):
            field(totals, "count", int)
            for rule_set in field(totals, "sets", dict).values():
                _check(rule_set)
            return totals
    except (CanfieldError, ValueError):
        pass
    return {"count": 0, "sets": {}}


def _check(totals: object) -> None:
    if not isinstance(totals, dict):
        raise DamagedError("the totals are not an object")
    read_rules(totals)
    spread, curve = field(totals, "spread", list), field(totals, "curve", list)
    numbers = spread + curve + [totals.get("balance")]
    if len(spread) != 52 or not curve or any([type(number) is not int for number in numbers]):
        raise DamagedError("the totals are not numbers")
    if min(spread) < 0 or sum(spread) != field(totals, "played", int):
        raise DamagedError("the totals do not add up")
    if not field(totals, "stride", int) or not texts(totals, "recent"):
        raise DamagedError("the totals are empty")
    for name in ("helped", "streak", "best_streak"):
        field(totals, name, int)
    for name in ("best_time", "fewest_moves"):
        totals[name] = field(totals, name, int, optional=not spread[51])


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
