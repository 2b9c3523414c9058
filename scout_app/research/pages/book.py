"""The tracked pages as they are stored, and what follows from a new reading of one."""

from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection

from scout_app.hunt.events import Events, Topic
from scout_app.model.errors import InvalidInput
from scout_app.model.page_price import PriceChange
from scout_app.model.shop_page import AlertOn, ShopPage
from scout_app.research.pages.acceptance import Accepted, accept, differs, failed
from scout_app.research.pages.notices import is_good_news, raise_alert
from scout_app.research.pages.reading import ShopReading, Sighted
from scout_app.store import price_pages, watches
from scout_app.store.database import Database

_HOURS = range(1, 24 * 31)
_REMOVED = "That page is no longer tracked."


class PageBook:
    """Its methods block."""

    def __init__(self, database: Database, events: Events) -> None:
        self._database = database
        self._events = events

    def all(self) -> list[ShopPage]:
        with self._database.reading() as connection:
            return price_pages.every(connection)

    def get(self, page_id: int) -> ShopPage:
        with self._database.reading() as connection:
            return _stored(connection, page_id)

    def find(self, page_id: int) -> ShopPage | None:
        with self._database.reading() as connection:
            return price_pages.get(connection, page_id)

    def require_untracked(self, url: str, page_id: int = 0) -> None:
        with self._database.reading() as connection:
            _require_untracked(connection, url, page_id)

    def histories(self) -> list[tuple[ShopPage, list[PriceChange]]]:
        """Every page, with the changes of the price that it shows first."""
        with self._database.reading() as connection:
            return [(page, _history(connection, page)) for page in price_pages.every(connection)]

    def save(self, page: ShopPage, *, read_afresh: bool = False) -> ShopPage:
        """The buyer's choices; and for a new page or one `read_afresh`, the prices that they have seen."""
        if page.every_hours not in _HOURS:
            raise InvalidInput("A page is read at most once an hour, and at least once a month.")
        with self._database.writing() as connection:
            _require_untracked(connection, page.url, page.id)
            if page.watch_id is not None and watches.find(connection, page.watch_id) is None:
                raise InvalidInput("That watch has been removed.")
            before = _stored(connection, page.id) if page.id else None
            if before and not read_afresh:  # it may have been read since the buyer began
                page = replace(page, record=before.record, read_by=before.read_by, quote=before.quote)
            if not page.followed:
                raise InvalidInput("Scout has no price to follow on that page yet.")
            page = price_pages.put(connection, page)
            known = [each.price for each in before.record.known] if before else []
            news = (each for each in page.record.known if each.price not in known)
            price_pages.note(connection, page.id, (PriceChange(each.price, each.read_at) for each in news))
        self._tell(page, before)
        return page

    def remove(self, page_id: int) -> None:
        with self._database.writing() as connection:
            page = price_pages.get(connection, page_id)
            price_pages.remove(connection, page_id)
        self._tell(page)

    def take(self, asked: ShopPage, sighted: Sighted, now: datetime) -> ShopPage | None:
        """The price, its history and its alert are one transaction. None if the page has been removed."""
        with self._database.writing() as connection:
            before = price_pages.get(connection, asked.id)
            if before is None or (before.url, before.spot) != (asked.url, asked.spot):
                return before
            accepted = _accepted(before, sighted.reading, now)
            page = replace(before, record=accepted.record)
            if not page.record.problem:
                page = replace(page, read_by=sighted.read_by, quote=sighted.reading.quote)
            price_pages.put(connection, page)
            price_pages.note(connection, page.id, accepted.changes)
            alerted = raise_alert(connection, page.shop, _news(before, page, now), page.url)
        self._tell(page)
        if alerted:
            self._events.tell(Topic.ALERTS)
        return page

    def _tell(self, *pages: ShopPage | None) -> None:
        self._events.tell(Topic.PRICE_PAGES)
        for watch_id in {page.watch_id for page in pages if page and page.watch_id}:
            self._events.tell(Topic.BOARD, watch_id)


def _accepted(page: ShopPage, reading: ShopReading, now: datetime) -> Accepted:
    known, prices = page.record.known, reading.prices
    if not prices:
        return Accepted(failed(page.record, reading.problem, now))
    if len(known) == len(prices) == 1 and page.plan is None:
        prices = (replace(prices[0], plan=known[0].price.plan),)  # a reworded name is no new product
    if not any(page.follows(price.plan) for price in prices):
        return Accepted(failed(page.record, f"The page no longer lists “{page.plan}”.", now))
    return accept(page.record, prices, now, currency=known[0].price.money.currency if known else None)


def _news(before: ShopPage, after: ShopPage, now: datetime) -> list[PriceChange]:
    """Of several variants, only the cheapest that can be had is worth an alert."""
    if not (before.followed and after.followed) or after.alert_on is AlertOn.NEVER:
        return []
    old, new = before.followed[0].price, after.followed[0].price
    change = PriceChange(new, now, old)
    return (
        [change] if differs(old, new) and (after.alert_on is AlertOn.CHANGES or is_good_news(change)) else []
    )


def _history(connection: Connection, page: ShopPage) -> list[PriceChange]:
    if not page.followed:
        return []
    shown, is_only = page.followed[0].price, len(page.record.known) == 1 and page.plan is None
    changes = price_pages.history(connection, page.id)
    same = [each for each in changes if each.price.money.currency == shown.money.currency]
    never_had_variants = is_only and len({each.at for each in same}) == len(same)
    return [each for each in same if never_had_variants or each.price.key == shown.key]


def _stored(connection: Connection, page_id: int) -> ShopPage:
    page = price_pages.get(connection, page_id)
    if page is None:
        raise InvalidInput(_REMOVED)
    return page


def _require_untracked(connection: Connection, url: str, page_id: int) -> None:
    other = price_pages.at_address(connection, url)
    if other and other.id != page_id:
        raise InvalidInput(f"That page is already tracked, as “{other.name}”.")
