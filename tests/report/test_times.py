import time

import pytest

from otlp_detector.errors import InputError
from otlp_detector.report.selection import parse_time
from tests.support.traffic import START


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("2h", 7200), ("since 2h", 7200), ("2H ago", 7200), ("1h30m", 5400), ("7d", 604800), ("1d 12h", 129600)],
)
def test_a_duration_counts_back_from_now(text, seconds):
    assert parse_time(text) / 1e9 == pytest.approx(time.time() - seconds, abs=60)


@pytest.mark.parametrize(
    "text", ["2027-01-15T08:00", "2027-01-15t08:00z", " 2027-01-15 08:00:00 UTC", "2027-01-15T09:00+01:00"]
)
def test_a_time_is_in_utc_unless_it_says_otherwise(text):
    assert parse_time(text) == START


def test_a_far_time_fits_the_database():
    assert parse_time("0001-01-01") == parse_time("999999d") == 0
    assert START < parse_time("9999-01-01") < 2**63


@pytest.mark.parametrize("text", ["", "2", "ago", "2w", "15/01/2027", "2027-13-01"])
def test_anything_else_is_refused(text):
    with pytest.raises(InputError, match="is not a time"):
        parse_time(text)
