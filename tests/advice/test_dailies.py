import datetime
import hashlib

import pytest

import canfield
from canfield.advice.deals.winnable import daily_deal, search_for_daily
from canfield.api.wasm import kernel

# Of the deal numbers that the first release gives for each day of 2020 to 2040.
RELEASED = {
    "draw3": "b1addcd11e9d46c34536caaf6ca87ca75ddac35fac8a073d50fe7b3dc0ffb3b7",
    "draw1": "a9f88105dc7d093137d27a3ddb2832a77231801a2b9b74a78ee09e38e621b75b",
}


def dailies(kind, first, last):
    days = range(datetime.date(*first).toordinal(), datetime.date(*last).toordinal() + 1)
    dates = (datetime.date.fromordinal(day).isoformat() for day in days)
    return [daily_deal(kernel(), date, kind) for date in dates]


@pytest.mark.parametrize("kind", RELEASED)
def test_every_released_daily_deal_is_kept(kind):
    numbers = " ".join(map(str, dailies(kind, (2020, 1, 1), (2040, 12, 31))))
    assert hashlib.sha256(numbers.encode()).hexdigest() == RELEASED[kind]


def test_a_daily_deal_can_be_won_on_both_sides_of_the_records_end():
    numbers = dailies("draw3", (2040, 12, 1), (2041, 1, 31))
    assert any(number % 1000 for number in numbers[:31])
    assert any(number % 1000 for number in numbers[31:])
    assert {canfield.solve(canfield.deal(number)).verdict for number in numbers} == {"winnable"}


def test_every_listed_easy_daily_is_kept():
    numbers = " ".join(map(str, dailies("easy", (2027, 1, 1), (2040, 12, 31))))
    kept = "f9af417b6401f723e80f37d5a42763bc6dc20dea648e3e8b8f0f0ff159a77e3d"
    assert hashlib.sha256(numbers.encode()).hexdigest() == kept


@pytest.mark.parametrize(
    "date", ["2026-12-31", "2027-01-01", "2032-02-29", "2040-12-31", "2041-01-01"]
)
def test_the_easy_daily_is_graded_easy_and_is_the_same_listed_or_searched_for(date):
    daily = canfield.daily(date, easy=True)
    assert daily.number == search_for_daily(kernel(), date, "easy") != canfield.daily(date).number
    assert canfield.grade(canfield.deal(daily.number)).grade == "easy"


def test_there_is_no_easy_daily_in_draw_1():
    with pytest.raises(canfield.CanfieldError, match="Draw 3"):
        canfield.daily("2030-12-31", draw=1, easy=True)
