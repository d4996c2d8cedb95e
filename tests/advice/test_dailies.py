import datetime
import hashlib

import pytest

import canfield
from canfield import Rules
from canfield.advice.deals.winnable import daily_deal
from canfield.api.wasm import kernel

# Of the deal numbers that the first release gives for each day of 2020 to 2040.
RELEASED = {
    3: "b1addcd11e9d46c34536caaf6ca87ca75ddac35fac8a073d50fe7b3dc0ffb3b7",
    1: "a9f88105dc7d093137d27a3ddb2832a77231801a2b9b74a78ee09e38e621b75b",
}


def dailies(draw, first, last):
    days = range(datetime.date(*first).toordinal(), datetime.date(*last).toordinal() + 1)
    dates = (datetime.date.fromordinal(day).isoformat() for day in days)
    return [daily_deal(kernel(), Rules(draw=draw), date) for date in dates]


@pytest.mark.parametrize("draw", RELEASED)
def test_every_released_daily_deal_is_kept(draw):
    numbers = " ".join(map(str, dailies(draw, (2020, 1, 1), (2040, 12, 31))))
    assert hashlib.sha256(numbers.encode()).hexdigest() == RELEASED[draw]


def test_a_daily_deal_can_be_won_on_both_sides_of_the_records_end():
    numbers = dailies(3, (2040, 12, 1), (2041, 1, 31))
    assert any(number % 1000 for number in numbers[:31])
    assert any(number % 1000 for number in numbers[31:])
    assert {canfield.solve(canfield.deal(number)).verdict for number in numbers} == {"winnable"}
