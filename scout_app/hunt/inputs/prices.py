"""Prices in a table: a number, or text as a site shows it."""

import re
from decimal import Decimal

from scout_app.markets.price_text import PriceText, read_price, says_shipping_is_free
from scout_app.model.errors import InvalidInput
from scout_app.model.listing import PriceKind
from scout_app.model.money import Money

_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,20})?[eE][+-]\d{1,2}")
_NOTHING_TO_PAY = re.compile(r"\D{0,6}0{1,2}(?:[.,]0{1,4})?\D{0,6}")


def price_in(value: object, site: str, currency: str | None) -> PriceText:
    if isinstance(value, bool | list | dict | float):  # the only floats left are NaN and Infinity
        raise InvalidInput("its price is neither a number nor text")
    if isinstance(value, str) and _SCIENTIFIC.fullmatch(value):
        value = Decimal(value.replace(",", "."))
    if isinstance(value, Decimal):
        # Two decimals, so that 1.234 is never taken for a thousand.
        value = Money.of(value, "").plain if value.adjusted() < 15 else str(value)
    text = "" if value is None else str(value)
    price = read_price(text, site, currency)
    has_digits = any(character in "123456789" for character in text)
    if price.kind is PriceKind.NONE and has_digits:
        raise InvalidInput(f"“{text[:40]}” is not a price")
    if currency and price.amount is not None and price.currency is None:
        raise InvalidInput(f"“{text[:40]}” could be in several currencies; write the code, such as SEK")
    return price


def shipping_in(value: object, site: str, currency: str) -> Money | None:
    """Unlike a price, a zero here means free."""
    text = "" if value is None else str(value).strip()
    if not re.search(r"\d", text):
        return Money.of(0, currency) if says_shipping_is_free(text) else None
    if _NOTHING_TO_PAY.fullmatch(text):
        return Money.of(0, currency)
    try:
        return price_in(value, site, currency).money
    except InvalidInput:
        raise InvalidInput(f"“{text[:40]}” is not a shipping cost") from None
