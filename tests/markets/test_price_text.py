import json
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scout_app.markets.price_text import read_price
from scout_app.model.listing import PriceKind
from tests.support.shared import SHARED, needs_shared


def summary(price):
    amounts = (price.amount, price.amount_max)
    return " ".join(str(part) for part in (*amounts, price.currency, price.kind) if part is not None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((f"1{space}770 €", "1770.00 EUR fixed") for space in " \xa0\u202f"),
        ("1.770 €", "1770.00 EUR fixed"),
        ("€ 1.770,-", "1770.00 EUR fixed"),
        ("£1,770.00", "1770.00 GBP fixed"),
        ("1.234,56 €", "1234.56 EUR fixed"),
        ("53,00 €", "53.00 EUR fixed"),
        ("12€50", "12.50 EUR fixed"),
        ("USD4\xa0100.00", "4100.00 USD fixed"),
        ("₹1,23,456", "123456.00 INR fixed"),
        ("5,200 円", "5200.00 JPY fixed"),
        ("CHF 1'200.–", "1200.00 CHF fixed"),
        ("C $20.00", "20.00 CAD fixed"),
        ("$20 CAD", "20.00 CAD fixed"),
        ("1,5k €", "1500.00 EUR fixed"),
        ("$40$55", "40.00 USD fixed"),
        ("2x16GB 80€", "80.00 EUR fixed"),
        ("80 € + 5 € Versand", "80.00 EUR fixed"),
        ("80 € non négociable", "80.00 EUR fixed"),
        ("77,50", "77.50 fixed"),
        ("250 € VB", "250.00 EUR negotiable"),
        ("250 VB", "250.00 negotiable"),
        ("90 € à débattre", "90.00 EUR negotiable"),
        ("90 € trattabili", "90.00 EUR negotiable"),
        ("310 złdo negocjacji", "310.00 PLN negotiable"),
        ("VB", "negotiable"),
        ("Bieden", "bid"),
        ("Bieden vanaf € 20,00", "20.00 EUR bid"),
        ("Zu verschenken", "0.00 free"),
        ("Gratuit", "0.00 free"),
        ("Gratis + 5 € Versand", "0.00 free"),
        ("Tausch", "swap"),
        ("20,00 EUR à 30,00 EUR", "20.00 30.00 EUR range"),
        ("10-20 €", "10.00 20.00 EUR range"),
        ("£4.50 to £1,200.00", "4.50 1200.00 GBP range"),
        ("0 €", "EUR none"),
        *((text, "none") for text in ("", "Free shipping", "32 GB", "-5 €", "Prix sur demande", "9" * 30)),
    ],
)
def test_prices_as_sites_write_them(text, expected):
    assert summary(read_price(text)) == expected


def test_the_fallback_currency_gives_way_to_the_text():
    assert read_price("5,00", currency="EUR").currency == "EUR"
    assert read_price("5 zł", currency="EUR").currency == "PLN"


@pytest.mark.parametrize("text", ["500 ₽", "₫500", "50¢"])
def test_an_unknown_currency_is_not_taken_for_the_fallback(text):
    assert read_price(text, currency="EUR").money is None


def test_a_bare_dollar_is_settled_by_the_site():
    assert read_price("$5", currency="EUR").currency == "USD"
    assert read_price("$5", currency="CAD").currency == "CAD"
    assert read_price("$5", "ebay.com.au").currency == "AUD"
    assert read_price("US $5", "ebay.ca", "CAD").currency == "USD"


@given(
    st.integers(1, 99_999_999),
    st.sampled_from([(",", "."), (".", ","), (" ", ","), ("\u202f", ","), ("", ","), ("", "."), ("'", ".")]),
    st.sampled_from(["€{}", "{} €", "EUR {}", "{}EUR"]),
)
def test_any_amount_survives_any_format(cents, marks, frame):
    amount = Decimal(cents) / 100
    written = f"{amount:,.2f}".translate({ord(","): marks[0], ord("."): marks[1]})
    assert str(read_price(frame.format(written)).money) == f"{amount:.2f} EUR"


@given(st.text("0123456789 .,-€$kVB") | st.text())
def test_only_a_gift_costs_nothing(text):
    price = read_price(text)
    assert price.amount is None or price.amount > 0 or price.kind is PriceKind.FREE


@needs_shared
def test_every_labelled_price():
    for line in (SHARED / "listings/prices.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        parts = (row.get(name) for name in ("amount", "amount_max", "currency", "kind"))
        assert summary(read_price(row["text"], row["site"])) == " ".join(filter(None, parts)), row
