"""The demo's tracked shop pages and subscriptions, with a made-up past."""

import asyncio
from dataclasses import replace
from datetime import timedelta

from scout_app.hunt.scout import Scout
from scout_app.model.money import Money
from scout_app.model.page_price import PagePrice, Period, PriceRecord, Tax
from scout_app.model.shop_page import AlertOn, ShopPage
from scout_app.model.subscription import ServicePage
from scout_app.practice.goods.laptop_ram import LAPTOP_RAM
from scout_app.practice.goods.nas_drives import NAS_DRIVES
from scout_app.practice.new_shops import HOST
from scout_app.practice.subscriptions import DEMO_CHOICES
from scout_app.research.desk import Research
from scout_app.research.pages.acceptance import accept
from scout_app.research.pages.book import PageBook
from scout_app.research.pages.reading import ShopReading, Sighted
from scout_app.store import subscriptions

# By path: the watch, and the euros of so many days ago.
_PASTS = {
    "/ram-32gb": (LAPTOP_RAM.name, {70: "139.00", 48: "149.00", 20: "144.90", 6: "129.90", 0: "129.90"}),
    "/nas-4tb": (NAS_DRIVES.name, {55: "115.00", 31: "119.00", 12: "124.00", 0: "124.00"}),
}
_NETFLIX_A_MONTH_AGO = {"Basic": "8.99", "Standard": "12.99", "Premium": "17.99"}


def choose_demo_subscriptions(scout: Scout) -> None:
    """Blocks. With older prices for one page, so that its first reading shows a change."""
    prices = [
        PagePrice(plan=plan, money=Money.of(euros, "EUR"), period=Period.MONTH, tax=Tax.INCLUDED)
        for plan, euros in _NETFLIX_A_MONTH_AGO.items()
    ]
    earlier = accept(PriceRecord(), prices, scout.clock.now() - timedelta(days=30))
    with scout.database.writing() as connection:
        subscriptions.keep_choices(connection, DEMO_CHOICES)
        subscriptions.keep_page(connection, "netflix", "DE", ServicePage(record=earlier.record))
        subscriptions.add_changes(connection, "netflix", "DE", earlier.changes)


async def track_demo_pages(scout: Scout) -> None:
    pages = scout.attached(Research).pages
    watches = {watch.name: watch.id for watch in await asyncio.to_thread(scout.watches.all)}
    tracked = {page.url for page in await asyncio.to_thread(pages.book.all)}
    for path, (watch, past) in _PASTS.items():
        if (url := f"https://{HOST}{path}") not in tracked:
            page = replace(await pages.look(url), watch_id=watches.get(watch), alert_on=AlertOn.NEVER)
            if page.followed:
                await asyncio.to_thread(_replay, pages.book, page, past)


def _replay(book: PageBook, page: ShopPage, past: dict[int, str]) -> None:
    today = page.followed[0]
    for days, euros in past.items():
        prices, at = (replace(today.price, money=Money.of(euros, "EUR")),), today.read_at - timedelta(days)
        if page.id:
            book.take(page, Sighted(page.url, ShopReading(page.name, prices), page.read_by), at)
        else:
            page = book.save(replace(page, record=accept(PriceRecord(), prices, at).record))
    book.save(replace(page, alert_on=AlertOn.DROPS))
