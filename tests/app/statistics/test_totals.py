from canfield import Rules
from canfield.app.statistics.totals import Result, Totals, badges_for


def result(number, cards_up=1, moves=100, elapsed=5000):
    rest = False, False, "", "", False, False, number
    return Result(number, f"game {number}", Rules(), cards_up, moves, elapsed, *rest)


def totals_of(*results):
    totals = Totals(0)
    for each in results:
        totals.add(each)
    return totals.under(Rules())


def test_the_curve_follows_the_balance_and_is_thinned_as_it_grows():
    assert totals_of(result(1), result(2, 52), result(3, 11))["curve"] == [0, -47, 161, 164]
    long = totals_of(*map(result, range(1000)))
    assert long["curve"] == [-47 * games for games in range(0, 1001, long["stride"])]
    assert 30 < len(long["curve"]) < 300


def test_the_last_twelve_games_are_listed_newest_first():
    recent = totals_of(*map(result, range(30)))["recent"]
    assert recent == [f"game {number}" for number in range(29, 17, -1)]


def test_a_record_must_be_beaten_and_not_only_equalled():
    before = totals_of(result(1, 52), result(2))
    assert badges_for(before, result(3, 52)) == []
    assert badges_for(before, result(3, 52, moves=99)) == ["fewest-moves"]
    assert badges_for(before, result(3, 52, elapsed=4999)) == ["best-time"]
