"""When a new reading of a page is believed. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal

from scout_app.model.page_price import KnownPrice, PagePrice, PriceChange, PriceRecord

LEAP = Decimal("0.30")
_SECOND_READING_AFTER = timedelta(hours=1)
_FIRST_RETRY_AFTER = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Accepted:
    record: PriceRecord
    changes: tuple[PriceChange, ...] = ()


def accept(
    record: PriceRecord, prices: Sequence[PagePrice], now: datetime, *, currency: str | None = None
) -> Accepted:
    """`currency` is what the page should be in. Plans that it no longer lists are dropped."""
    if not prices:
        return Accepted(failed(record, "No price was found on the page.", now))
    before: dict[object, KnownPrice] = {each.price.key: each for each in record.known}
    for price in prices:
        was = before.get(price.key)
        expected = currency or (was.price.money.currency if was else price.money.currency)
        if price.money.currency != expected:
            problem = f"The page showed {price.money.currency}, not {expected}, so nothing was stored."
            return Accepted(failed(record, problem, now))
    known, changes = [], []
    for key, price in _first_of_each(prices).items():
        was = before.get(key)
        if was and _is_leap(was.price, price) and not (was.held and was.held.money == price.money):
            known.append(replace(was, held=price, held_at=now))
            continue
        known.append(KnownPrice(price=price, read_at=now))
        if was is None or differs(was.price, price):
            changes.append(PriceChange(price, now, was.price if was else None))
    return Accepted(PriceRecord(known=tuple(known), tried_at=now), tuple(changes))


def failed(record: PriceRecord, problem: str, now: datetime) -> PriceRecord:
    """The last prices stay, with their age."""
    return replace(record, tried_at=now, problem=problem, failures=record.failures + 1)


def is_due(record: PriceRecord, every: timedelta, now: datetime) -> bool:
    """Sooner after a leap or a failure, and at once if the clock was set back."""
    if record.tried_at is None or record.tried_at > now:
        return True
    if record.failures:
        every = min(every, _FIRST_RETRY_AFTER * 2 ** min(record.failures - 1, 10))
    elif record.is_waiting:
        every = min(every, _SECOND_READING_AFTER)
    return now - record.tried_at >= every


def _first_of_each(prices: Sequence[PagePrice]) -> dict[object, PagePrice]:
    first: dict[object, PagePrice] = {}
    for price in prices:
        first.setdefault(price.key, price)
    return first


def _is_leap(old: PagePrice, new: PagePrice) -> bool:
    if old.money.currency != new.money.currency:
        return True
    return abs(new.money.amount - old.money.amount) > old.money.amount * LEAP


def differs(old: PagePrice, new: PagePrice) -> bool:
    return old.money != new.money or (old.in_stock is False) != (new.in_stock is False)
