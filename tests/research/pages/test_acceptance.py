from datetime import UTC, datetime, timedelta
from random import Random

from scout_app.model.money import Money
from scout_app.model.page_price import PagePrice, PriceRecord
from scout_app.research.pages.acceptance import accept, failed, is_due

NOW = datetime(2026, 11, 18, tzinfo=UTC)
DAY, HOUR = timedelta(days=1), timedelta(hours=1)


def after(*amounts):
    record = PriceRecord()
    for amount in amounts:
        record = accept(record, [PagePrice("Kettle", Money.of(amount, "EUR"))], NOW).record
    return record


def believed(record):
    return record.known[0].price.money.amount


def test_a_leap_needs_a_second_reading_that_agrees():
    readings = [(100, 130), (100, 70), (100, 131), (100, 50, 50), (100, 50, 20), (100, 50, 100, 50)]
    assert [believed(after(*each)) for each in readings] == [130, 70, 100, 50, 100, 100]


def test_another_currency_stores_nothing():
    record = after(100)
    refused = accept(record, [PagePrice("Kettle", Money.of(100, "USD"))], NOW + DAY)
    assert (refused.record.known, refused.changes) == (record.known, ())
    assert "nothing was stored" in refused.record.problem


def test_a_leap_or_a_failure_is_read_again_sooner():
    once = failed(after(100), "Down.", NOW)
    records = (after(100), after(100, 50), once, failed(once, "Down.", NOW))
    assert [is_due(each, DAY, NOW + HOUR) for each in records] == [False, True, True, False]
    assert is_due(after(100), DAY, NOW - HOUR)


def test_no_single_reading_moves_the_price_by_more_than_30_percent():
    random = Random(3)
    for _ in range(200):
        amounts = random.sample(range(1, 300), 6)
        before, now = believed(after(*amounts[:-1])), believed(after(*amounts))
        assert abs(now - before) * 10 <= before * 3
