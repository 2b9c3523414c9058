from datetime import date, datetime

import pytest
from PySide6.QtCore import QLocale

from scout_app.hunt.typed_input import read_amount
from scout_app.model.formatting import day_and_time_text, day_text, money_text
from scout_app.model.money import Money
from scout_ui.widgets.regional import moment_text, notation_of


@pytest.mark.parametrize(
    ("region", "amount", "moment"),
    [
        ("en_GB", "€1,234.50", "04/03/2026, 18:05"),
        ("en_US", "€1,234.50", "3/4/2026, 6:05 PM"),
        ("de_DE", "1.234,50 €", "04.03.2026, 18:05"),
        ("nl_NL", "€1.234,50", "04-03-2026, 18:05"),
        ("fr_FR", "1 234,50 €", "04/03/2026, 18:05"),
        ("C", "€1,234.50", "4 Mar 2026, 18:05"),
    ],
)
def test_amounts_and_dates_follow_the_region(region, amount, moment):
    locale, before = QLocale(region), QLocale()
    QLocale.setDefault(locale)
    try:
        written = (
            money_text(Money.of("1234.5", "EUR"), notation_of(locale)),
            moment_text(datetime(2026, 3, 4, 18, 5).astimezone()),
        )
    finally:
        QLocale.setDefault(before)
    assert [" ".join(text.split()) for text in written] == [amount, moment]


@pytest.mark.parametrize(
    "region", ["de_DE", "de_CH", "de_AT", "fr_FR", "pl_PL", "nl_BE", "es_ES", "sv_SE", "ar_EG"]
)
def test_an_amount_put_into_a_field_reads_back_the_same(region):
    for amount in ("0.5", "12", "100", "999.99", "1000", "1234.5", "12345", "1234567.89"):
        for money in (Money.of(amount, "EUR"), Money.of(amount, "PLN")):
            assert read_amount(money_text(money, notation_of(QLocale(region))), "USD") == money


@pytest.mark.parametrize(
    ("region", "day"), [("de_DE", "04.03.2026"), ("en_GB", "04/03/2026"), ("C", "04 Mar 2026")]
)
def test_dates_in_the_engines_sentences_follow_it_too(monkeypatch, region, day):
    locale, before = QLocale(region), QLocale()
    monkeypatch.setattr("scout_app.model.formatting._notation", notation_of(locale))
    QLocale.setDefault(locale)
    try:
        written = day_text(date(2026, 3, 4)), day_and_time_text(datetime(2026, 3, 4, 18, 5).astimezone())
    finally:
        QLocale.setDefault(before)
    assert written == (day, f"{day}, 18:05")
