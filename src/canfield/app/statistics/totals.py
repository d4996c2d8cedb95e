"""Running totals of the log for each rule set, so that 20,000 games cost no more than one."""

from typing import Literal, NamedTuple, TypedDict

from ...advice.deals.grades import GRADES
from ...core.position import score_for
from ...core.rules import Rules
from .calendar import state_of, with_day


class Result(NamedTuple):
    """The figures of one logged game. Results sort by when they ended."""

    ended: int
    key: str
    rules: Rules
    cards_up: int
    moves: int
    elapsed: int
    helped: bool
    undone: bool
    # The deal's grade and its date as a daily deal. Each is "" if there is none.
    grade: str
    daily: str
    # It is the day's Easy deal.
    is_easy_daily: bool
    caught_up: bool
    # When the last move was made. A lost game ends only when it is left, which may be days later.
    played: int


class Trend(TypedDict):
    """The games played and won, in all and of late, for one grade or for all games."""

    played: int
    won: int
    # The last games, oldest first: 1 for a win, and 0 for a loss.
    lately: str


class RuleTotals(TypedDict):
    """The running totals of one rule set."""

    played: int
    helped: int
    streak: int
    best_streak: int
    best_time: int | None
    fewest_moves: int | None
    balance: int
    # For the latest quarter hours in which a game was played: its number, games and balance.
    quarters: list[list[int]]
    # How many games ended with each number of cards up, from 1.
    spread: list[int]
    # The balance after every `stride` games.
    curve: list[int]
    stride: int
    # The keys of the latest games, newest first.
    recent: list[str]
    # Wins with no Undo.
    straight: int
    # For all games, and for each grade.
    trends: dict[str, Trend]
    # For each month with a daily deal played, a letter a day.
    dailies: dict[str, str]
    easy_dailies: dict[str, str]


_RECENT_GAMES = 12
_CURVE_POINTS = 120
_LATELY = 20
# Every time zone's midnight is on a quarter hour, and a day has 100 at most.
_QUARTER, _QUARTERS_KEPT = 900_000, 100
ALL_GAMES = "all"


def dailies_field(is_easy: bool) -> Literal["dailies", "easy_dailies"]:
    """Return the field of the totals that records the Easy dailies, or else the others."""
    return "easy_dailies" if is_easy else "dailies"


def no_games() -> RuleTotals:
    """Return new totals for a rule set that has no games."""
    return {
        "played": 0,
        "helped": 0,
        "streak": 0,
        "best_streak": 0,
        "best_time": None,
        "fewest_moves": None,
        "balance": 0,
        "quarters": [],
        "spread": [0] * 52,
        "curve": [0],
        "stride": 1,
        "recent": [],
        "straight": 0,
        "trends": {},
        "dailies": {},
        "easy_dailies": {},
    }


class Totals:
    """The running totals of every rule set that has been played."""

    def __init__(self, count: int = 0) -> None:
        # How many records of the log it has seen, with any that only a later release can read.
        self.count = count
        self.sets: dict[Rules, RuleTotals] = {}

    def under(self, rules: Rules) -> RuleTotals:
        """Return one rule set's totals, which are all zero if it has no games."""
        return self.sets.get(rules) or no_games()

    def copy(self) -> "Totals":
        """Return a copy to which results can be added without changing these totals."""
        copy = Totals(self.count)
        copy.sets = {rules: _copy_of(totals) for rules, totals in self.sets.items()}
        return copy

    def add(self, result: Result) -> None:
        """Add a result that ended after all the others.

        A recount does this for the whole log in MicroPython, so it changes the totals in place.
        """
        totals = self.sets.get(result.rules) or self.sets.setdefault(result.rules, no_games())
        won, score = result.cards_up == 52, score_for(result.cards_up)
        self.count += 1
        totals["played"] += 1
        totals["spread"][result.cards_up - 1] += 1
        totals["balance"] += score
        totals["recent"].insert(0, result.key)
        del totals["recent"][_RECENT_GAMES:]
        _extend_curve(totals)
        _extend_quarters(totals["quarters"], result.played // _QUARTER, score)
        _extend_trend(totals, ALL_GAMES, won)
        if result.grade in GRADES:
            _extend_trend(totals, result.grade, won)
        if result.daily:
            state = state_of(won, result.caught_up)
            name = dailies_field(result.is_easy_daily)
            totals[name] = with_day(totals[name], result.daily, state)
        if not won:
            totals["streak"] = 0
            return
        totals["helped"] += int(result.helped)
        totals["straight"] += int(not result.undone)
        totals["streak"] += 1
        totals["best_streak"] = max(totals["best_streak"], totals["streak"])
        totals["best_time"] = _least(totals["best_time"], result.elapsed)
        totals["fewest_moves"] = _least(totals["fewest_moves"], result.moves)


def _copy_of(totals: RuleTotals) -> RuleTotals:
    """Return a copy of one rule set's totals, sharing nothing that `Totals.add` changes."""
    copy = totals.copy()
    copy["spread"], copy["curve"] = list(totals["spread"]), list(totals["curve"])
    copy["recent"], copy["quarters"] = list(totals["recent"]), list(totals["quarters"])
    copy["trends"] = {name: trend.copy() for name, trend in totals["trends"].items()}
    return copy


def badges_for(before: RuleTotals, win: Result) -> list[str]:
    """Return the records that a win sets, given the totals before it.

    Each is a name, with any count after a space, such as "longest-streak 4".
    """
    if not before["spread"][51]:
        return ["first-win"]
    beaten = (
        ("best-time", win.elapsed < (before["best_time"] or 0)),
        ("fewest-moves", win.moves < (before["fewest_moves"] or 0)),
        (f"longest-streak {before['streak'] + 1}", before["streak"] >= before["best_streak"]),
    )
    return [name for name, better in beaten if better]


def _least(best: int | None, value: int) -> int:
    """Return the lesser of the two, or `value` if there is no best yet."""
    return value if best is None else min(best, value)


def _extend_trend(totals: RuleTotals, name: str, won: bool) -> None:
    """Add one game to the trend with this name, starting the trend if it is new."""
    if name not in totals["trends"]:
        totals["trends"][name] = {"played": 0, "won": 0, "lately": ""}
    trend = totals["trends"][name]
    trend["played"] += 1
    trend["won"] += won
    trend["lately"] = (trend["lately"] + ("1" if won else "0"))[-_LATELY:]


def _extend_quarters(quarters: list[list[int]], quarter: int, score: int) -> None:
    """Add one game's score to its quarter hour, and drop the oldest quarter if there are too many.

    Results come nearly in order of play, so the quarter's place is looked for from the end.
    """
    at = len(quarters)
    while at and quarters[at - 1][0] > quarter:
        at -= 1
    if at and quarters[at - 1][0] == quarter:
        _, games, balance = quarters[at - 1]
        quarters[at - 1] = [quarter, games + 1, balance + score]
    else:
        quarters.insert(at, [quarter, 1, score])
        del quarters[:-_QUARTERS_KEPT]


def takings_between(totals: RuleTotals, start: int, end: int) -> tuple[int, int]:
    """Return how many games were last played between these times, and their total score.

    Times are kept only to the quarter hour, and only a day's worth is sure to be kept.
    """
    found = [each for each in totals["quarters"] if start <= each[0] * _QUARTER <= end]
    return sum([each[1] for each in found]), sum([each[2] for each in found])


def _extend_curve(totals: RuleTotals) -> None:
    """Add the balance to its chart after every `stride` games.

    When the chart has too many points, every other point is dropped and the stride doubles.
    """
    if totals["played"] % totals["stride"]:
        return
    curve = totals["curve"]
    curve.append(totals["balance"])
    if len(curve) > _CURVE_POINTS:
        totals["curve"] = [curve[index] for index in range(0, len(curve), 2)]
        totals["stride"] *= 2
