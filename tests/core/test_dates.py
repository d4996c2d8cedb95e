import calendar
import datetime

import pytest

import canfield
from canfield.core.dates import day_number, days_in, is_date


def test_days_are_counted_as_datetime_counts_them():
    epoch = datetime.date(1970, 1, 1)
    for days in range(-30_000, 60_000, 13):
        date = epoch + datetime.timedelta(days)
        assert (day_number(str(date)), is_date(str(date))) == (days, True)
        assert days_in(str(date)[:7]) == calendar.monthrange(date.year, date.month)[1]


@pytest.mark.parametrize(
    "text", ["2100-02-29", "2030-13-01", "2030-1-5", "31/12/2030", "", "0000-01-01"]
)
def test_what_is_no_date_is_refused(text):
    with pytest.raises(canfield.NotationError, match="is not a date"):
        canfield.daily(text)


def test_a_daily_deal_is_named_by_a_date_a_time_or_text():
    given = (datetime.date(2031, 3, 9), datetime.datetime(2031, 3, 9, 23), "2031-03-09")
    assert {canfield.daily(each).number for each in given} == {203103093000}
    assert canfield.daily(given[0], draw=1).cards == canfield.deal(203103091000).cards
