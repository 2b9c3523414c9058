from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scout_app.hunt.rates import bundled_rates, read_rates
from scout_app.model.money import Money

DAILY = """<gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01"
 xmlns="http://www.ecb.int/vocabulary/2002-08-01/eurofxref"><Cube><Cube time='2026-10-08'>
 <Cube currency='USD' rate='1.25'/><Cube currency='PLN' rate='4.30'/></Cube></Cube></gesmes:Envelope>"""


def test_the_bank_s_daily_file_is_read():
    rates = read_rates(DAILY)

    assert rates.day == date(2026, 10, 8)
    assert rates.convert(Money.of(1250, "PLN"), "EUR") == Money.of("290.70", "EUR")
    assert rates.convert(Money.of(125, "USD"), "PLN") == Money.of(430, "PLN")
    assert rates.convert(Money.of(1, "UAH"), "EUR") is None


@pytest.mark.parametrize(
    "text", ["", "<html>Log in</html>", *(DAILY.replace("4.30", bad) for bad in ("0", "NaN", "x"))]
)
def test_anything_else_gives_no_rates(text):
    assert read_rates(text) is None


@given(st.decimals(min_value=0, max_value=10**7, places=2), st.sampled_from(["USD", "PLN", "GBP", "HUF"]))
def test_converting_there_and_back_loses_a_cent_at_most(amount, currency):
    rates = bundled_rates()

    back = rates.convert(rates.convert(Money(amount, "EUR"), currency), "EUR")

    assert abs(back.amount - amount) <= Decimal("0.01")


async def test_rates_are_fetched_twice_a_day_and_kept_when_the_bank_is_away(hunt):
    assert hunt.scout.rates.current() == bundled_rates()

    for _ in range(2):
        await hunt.scout.rates.refresh_if_due()
    fetched = hunt.scout.rates.current()
    assert fetched != bundled_rates()
    assert len(hunt.requests("rates")) == 1

    hunt.server.stop()
    hunt.clock.advance(hours=13)
    await hunt.scout.rates.refresh_if_due()
    await hunt.restart()
    assert hunt.scout.rates.current() == fetched


async def test_a_clock_that_once_ran_ahead_does_not_stop_the_rates(hunt):
    hunt.clock.advance(days=400)
    await hunt.scout.rates.refresh_if_due()

    hunt.clock.advance(days=-400)
    await hunt.scout.rates.refresh_if_due()

    assert len(hunt.requests("rates")) == 2
