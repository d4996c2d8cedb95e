"""What the Statistics sheet shows."""

from typing import TypeAlias, TypedDict

from ...advice.deals.grades import GRADES
from ...core.position import score_for
from ...core.rules import Rules, has_dailies, is_casino
from ...text.message import Message, message
from .calendar import days_won
from .totals import ALL_GAMES, Result, RuleTotals, Totals, Trend

# A name, and its value.
Figure: TypeAlias = tuple[Message, Message]


class Band(TypedDict):
    """One bar of the chart of cards up: a range of cards, and how many games ended in it."""

    label: Message
    games: int


class TrendRow(TypedDict):
    """One row of the table of progress, which compares earlier and recent games of a grade."""

    name: Message
    # Win rates, each with its number of games.
    earlier: Message
    recent: Message
    change: Message


class Statistics(TypedDict):
    """The figures, table and charts for one rule set. `recent` has the latest games' keys."""

    # The first four are those that players look for. The sheet folds the rest away.
    figures: list[Figure]
    progress: list[TrendRow]
    bands: list[Band]
    bands_text: Message
    has_charts: bool
    # Games played, and the balance after them. Only a casino game has a balance.
    curve: list[tuple[int, int]]
    curve_text: Message
    recent: list[str]


class RecentGame(TypedDict):
    """One row in the list of recent games."""

    key: str
    title: Message
    outcome: Message
    detail: Message


# The range of cards up in each bar of the chart. The third begins where a game's score turns
# positive, and a win has a bar to itself.
BANDS = ((1, 5), (6, 10), (11, 15), (16, 20), (21, 30), (31, 51), (52, 52))
_ROWS = (ALL_GAMES,) + GRADES
_FEWEST_TO_COMPARE = 5
_CASINO_FIGURES = ("figure-played", "figure-average", "figure-best-score", "figure-balance")


def rule_sets(totals: Totals, on_table: Rules) -> list[Rules]:
    """Return the rule sets to offer: both draws, any played, and that on the table."""
    offered = [Rules(), Rules(draw=1)]
    for rules in sorted(totals.sets, key=str) + [on_table]:
        if rules not in offered:
            offered.append(rules)
    return offered


def opening_rules(totals: Totals, on_table: Rules, begun: bool) -> Rules:
    """Return the rules that Statistics opens on, which are usually those on the table.

    If those have no game yet, logged or `begun`, and others have, it opens on the most played.
    """
    if begun or on_table in totals.sets or not totals.sets:
        return on_table
    return max(sorted(totals.sets, key=str), key=lambda rules: totals.sets[rules]["played"])


def statistics(totals: RuleTotals, rules: Rules) -> Statistics:
    """Return the figures, table and charts that show one rule set's totals."""
    spread, balance = totals["spread"], totals["balance"]
    curve = [(index * totals["stride"], value) for index, value in enumerate(totals["curve"])]
    if curve[-1][0] < totals["played"]:
        curve.append((totals["played"], balance))
    bands = [(low, high, sum(spread[low - 1 : high])) for low, high in BANDS]
    trends, figures = totals["trends"], _figures(totals, rules)
    spoken = [message("band-spoken", low=a, high=b, games=games) for a, b, games in bands]
    return {
        "figures": _for_the_casino(figures) if is_casino(rules) else figures,
        "progress": [_progress(name, trends[name]) for name in _ROWS if name in trends],
        "bands": [{"label": message("band", low=a, high=b), "games": n} for a, b, n in bands],
        "bands_text": message("bands-chart", bands=spoken),
        "has_charts": totals["played"] > 0,
        "curve": curve if is_casino(rules) else [],
        "curve_text": message("balance-range", first=curve[0][1], last=balance),
        "recent": totals["recent"],
    }


def _figures(totals: RuleTotals, rules: Rules) -> list[Figure]:
    """Return every named figure for one rule set, such as games played and best time, in order."""
    spread = totals["spread"]
    played, won = sum(spread), spread[51]
    reached = [index + 1 for index, games in enumerate(spread) if games]
    cards_up = sum([(index + 1) * games for index, games in enumerate(spread)])
    figures = [
        counted(message("figure-played"), played),
        counted(message("figure-won"), won),
        (message("figure-win-rate"), _percent(won, played)),
        counted(message("figure-streak"), totals["streak"]),
        counted(message("figure-wins-alone"), won - totals["helped"]),
        counted(message("figure-wins-helped"), totals["helped"]),
        counted(message("figure-wins-straight"), totals["straight"]),
        (message("figure-winnable"), _share(*_winnable(totals))),
        (message("figure-average"), _mean(cards_up, played)),
        counted(message("figure-longest-streak"), totals["best_streak"]),
        counted(message("figure-best-score"), score_for(reached[-1]) if played else None),
        (message("figure-best-time"), _time(totals["best_time"])),
        counted(message("figure-fewest-moves"), totals["fewest_moves"]),
    ]
    if has_dailies(rules):
        won_dailies = days_won(totals["dailies"]) + days_won(totals["easy_dailies"])
        figures.append(counted(message("figure-dailies"), won_dailies))
    if is_casino(rules):
        figures.append(counted(message("figure-balance"), totals["balance"]))
    return figures


def _for_the_casino(figures: list[Figure]) -> list[Figure]:
    """Return the figures with those for games played, cards up and money moved to the front.

    In the casino a win is rare, and players look for the money.
    """
    leading = [figure for figure in figures if figure[0]["id"] in _CASINO_FIGURES]
    return leading + [figure for figure in figures if figure not in leading]


def _winnable(totals: RuleTotals) -> tuple[int, int]:
    """Return the games won and the games played, among deals that are known to be winnable."""
    graded = [trend for name, trend in totals["trends"].items() if name in GRADES]
    return sum([trend["won"] for trend in graded]), sum([trend["played"] for trend in graded])


def _progress(name: str, trend: Trend) -> TrendRow:
    """Return the row that compares the recent win rate with the earlier rate, for one grade or all.

    The last 20 games are recent. Until there are 40 games, the later half is.
    """
    count = min(len(trend["lately"]), (trend["played"] + 1) // 2)
    won = trend["lately"][-count:].count("1")
    before, won_before = trend["played"] - count, trend["won"] - won
    return {
        "name": message("grade", grade=name),
        "earlier": _rate(won_before, before),
        "recent": _rate(won, count),
        "change": message("progress-change", change=_change(won_before, before, won, count)),
    }


def _change(won_before: int, before: int, won: int, count: int) -> str:
    """Return how the recent win rate compares: "better", "worse", "level", or "few" games to tell.

    A difference within one standard error is no sign of anything, and counts as level.
    """
    if min(before, count) < _FEWEST_TO_COMPARE:
        return "few"
    rate, gain = (won + won_before) / (count + before), won / count - won_before / before
    if gain * gain <= rate * (1 - rate) * (1 / count + 1 / before):
        return "level"
    return "better" if gain > 0 else "worse"


def _rate(won: int, games: int) -> Message:
    """Return a win rate with its number of games, or a dash if there are no games."""
    rate = _percent(won, games)
    return message("value-rate", rate=rate, count=games) if games else rate


def _share(part: int, whole: int) -> Message:
    """Return a value such as "3 of 5", or a dash if `whole` is 0."""
    return message("value-share", part=part, whole=whole) if whole else message("value-none")


def counted(name: Message, number: int | None) -> Figure:
    """Return a figure with this name and number. None is shown as a dash."""
    return name, message("value-none") if number is None else message("value-number", number=number)


def _time(time: int | None) -> Message:
    """Return a time in milliseconds as a value to show, or a dash if it is None."""
    return message("value-none") if time is None else message("value-time", time=time)


def _percent(part: int, whole: int) -> Message:
    """Return a share as a whole percentage, or a dash if `whole` is 0."""
    if not whole:
        return message("value-none")
    return message("value-percent", number=(200 * part + whole) // (2 * whole))


def _mean(total: int, count: int) -> Message:
    """Return an average to one decimal place, or a dash if `count` is 0."""
    if not count:
        return message("value-none")
    whole, tenth = divmod((20 * total + count) // (2 * count), 10)
    return message("value-tenths", whole=whole, tenth=tenth)


def recent_game(result: Result, title: Message, most_up: int | None) -> RecentGame:
    """Return a result's row in the list of recent games.

    `most_up` is the most cards that an unwinnable deal allows, or None if that does not apply.
    """
    if most_up:
        outcome = message("recent-of-most", count=result.cards_up, most=most_up)
    elif result.cards_up < 52:
        outcome = message("recent-lost", count=result.cards_up)
    else:
        outcome = message("recent-won-helped") if result.helped else message("recent-won")
    score = score_for(result.cards_up)
    return {
        "key": result.key,
        "title": title,
        "outcome": outcome,
        "detail": message("recent-detail", day=result.ended, score=score, time=result.elapsed),
    }
