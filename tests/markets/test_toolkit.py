from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scout_app.markets.html_page import absolute_url, json_ld, parse_html, plain_text, texts_in
from scout_app.markets.toolkit.json_data import dig, json_after, money_at, parse_json, text_at, time_at
from scout_app.markets.toolkit.site_time import read_date, read_site_time
from scout_app.markets.toolkit.waits import retry_after
from tests.support import replies

LABELS = {"today": ["Heute"], "yesterday": ["Gestern"]}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.decimals() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=5,
)


def test_paths_reach_into_lists_and_try_alternatives():
    data = {"a": [{"b": 0}], "c": 2}
    assert (dig(data, "a.0.b | c"), dig(data, "a.1.b | c"), dig(data, "c.d")) == (0, 2, None)


@given(JSON, st.sampled_from(["", "a", "a.0.b"]))
def test_any_json_gives_a_sound_value_or_none(data, path):
    money, moment = money_at(data, path, "EUR"), time_at(data, path)
    assert money is None or money.amount >= 0
    assert moment is None or moment.tzinfo is UTC


def test_fractions_are_never_floats():
    assert parse_json('{"a": 18.9, "b": NaN}') == {"a": Decimal("18.9"), "b": None}


def test_half_an_emoji_is_dropped():
    assert text_at(parse_json('{"a": "top \\ud83d"}'), "a") == "top"


def test_script_state_ends_where_its_json_ends():
    assert json_after('if (STATE) go(); STATE = {"a": "};"}; more();', "STATE") == {"a": "};"}


def test_plain_text_keeps_lines_and_drops_code():
    assert plain_text("<p>a <b>b</b>\n c<br>d</p><script>x</script>&lt;i&gt;") == "a b c\nd\n<i>"


def test_an_element_that_meets_two_selectors_counts_once():
    assert texts_in(parse_html('<p class="a b">x</p>'), ".a, .b") == ["x"]


def test_structured_data_is_found_in_arrays_and_graphs():
    blocks = [{"@type": "Product"}], {"@graph": [{"@type": ["Thing", "Product"]}]}, {"@type": "Other"}, 5
    assert len(list(json_ld(parse_html("".join(map(replies.json_ld, blocks))), "Product"))) == 2


@pytest.mark.parametrize("address", ["javascript:go()", "data:image/gif;base64,AA", "https://[", ""])
def test_only_web_addresses_are_addresses(address):
    assert absolute_url(address, "https://example.org/") == ""


@pytest.mark.parametrize(
    ("text", "now", "expected"),
    [
        ("Heute, 00:10", "2026-07-01T23:20+01:00", "2026-07-01T22:10"),  # ten minutes old, seen from Lisbon
        ("Heute, 23:59", "2026-07-02T00:01+02:00", "2026-07-01T21:59"),
        ("Gestern, 19:30", "2026-03-29T12:00+02:00", "2026-03-28T18:30"),
        ("26.01.2026", "2026-07-01T12:00+02:00", "2026-01-25T23:00"),
    ],
)
def test_a_shown_time_is_in_the_sites_zone(text, now, expected):
    moment = read_site_time(text, datetime.fromisoformat(now), "Europe/Berlin", LABELS)
    assert moment == datetime.fromisoformat(f"{expected}Z")


def test_dates_with_month_names():
    months = ["jan", "feb", "mrt"]
    assert read_date("9 mrt 26", months) == date(2026, 3, 9)
    assert read_date("Sold Feb 7, 2026", months) == date(2026, 2, 7)
    assert read_date("30 feb 26", months) is None
    assert read_date("9 xyz 26", months) is None


@pytest.mark.parametrize(
    ("value", "wait"),
    [("900", timedelta(minutes=15)), ("Tue, 01 Dec 2026 01:00:00 GMT", timedelta(hours=1)), ("soon", None)],
)
def test_a_site_asks_for_a_wait_in_seconds_or_until_a_date(value, wait):
    assert retry_after({"retry-after": value}, datetime(2026, 12, 1, tzinfo=UTC)) == wait
