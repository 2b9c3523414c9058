"""Tracking shop pages: adding one, and reading each again when it is due."""

import asyncio
import logging
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from scout_app.hunt.events import Topic
from scout_app.hunt.scout import Scout
from scout_app.model.errors import InvalidInput, SourceFailed
from scout_app.model.exchange import Outcome, Unreachable
from scout_app.model.page_price import PriceRecord
from scout_app.model.shop_page import ReadBy, ShopPage, shop_of
from scout_app.research.pages.acceptance import accept, is_due
from scout_app.research.pages.book import PageBook
from scout_app.research.pages.getter import Forbidden, PageGetter, TooSoon, page_address
from scout_app.research.pages.pointer import PricePointer
from scout_app.research.pages.reading import ShopReading, Sighted
from scout_app.research.rounds import Rounds

if TYPE_CHECKING:
    from scout_app.research.pages.visitor import Visitor

log = logging.getLogger(__name__)

_OWN_FAULT = "Scout met a fault of its own on this page. The details are in its log."


@dataclass(frozen=True, slots=True)
class Tie:
    """A watch that a page may be tied to."""

    watch_id: int
    name: str
    variants: tuple[str, ...]


class PricePages:
    """Coroutines run on the engine's loop, and plain methods block."""

    def __init__(self, scout: Scout, pointer: PricePointer) -> None:
        self.book = PageBook(scout.database, scout.events)
        self._scout = scout
        self._pointer = pointer
        self._reading: set[int] = set()
        scout.attach(PageGetter(scout.web, scout.addresses, scout.clock))
        rounds = Rounds(
            name="Checking shop pages",
            work=self.check_due,
            events=scout.events,
            after=(Topic.PRICE_PAGES,),
            least_seconds=45,  # the window and the first scan come first
            most_seconds=10 * 60,
        )
        scout.ownership.attend(rounds.attend)

    def ties(self) -> list[Tie]:
        def variants(watch_id: int) -> list[str]:
            return [each.variant for each in self._scout.boards.of_watch(watch_id).typicals if each.variant]

        return [
            Tie(
                watch.id,
                watch.name,
                tuple(dict.fromkeys([*(v.name for v in watch.variants), *variants(watch.id)])),
            )
            for watch in self._scout.watches.all()
        ]

    async def look(self, address: str, page_id: int = 0) -> ShopPage:
        """What a page shows now, for the buyer to confirm. Nothing is stored. "No price" is its `problem`."""
        url = await self._free_address(address, page_id)
        try:
            return self._draft(await self._visitor.read(ShopPage(url=url, name=""), by_buyer=True))
        except Unreachable as failure:
            if isinstance(failure, Forbidden | TooSoon) or failure.outcome is Outcome.GONE:
                raise SourceFailed(failure.problem) from failure  # pointing would not help
            return self._draft(_unread(url, failure.problem))

    async def point(self, address: str, page_id: int = 0) -> ShopPage | None:
        """As `look`, with the buyer pointing in a browser window. None if they closed it."""
        url = await self._free_address(address, page_id)
        try:
            sighted = await self._visitor.point(url)
        except Unreachable as failure:
            raise SourceFailed(failure.problem) from failure
        return self._draft(sighted) if sighted else None

    async def check(self, page_id: int) -> ShopPage | None:
        """None if it was removed meanwhile."""
        return await self._read(await asyncio.to_thread(self.book.get, page_id), by_buyer=True)

    async def check_all(self) -> list[ShopPage]:
        pages = await asyncio.to_thread(self.book.all)
        return [read for page in pages if (read := await self._read(page, by_buyer=True))]

    async def check_due(self) -> bool:
        """Returns whether any page is tracked."""
        pages = await asyncio.to_thread(self.book.all)
        for page in pages:
            # Asked at its turn: it may have been read or removed, or Scout paused, during those before it.
            if page.id not in self._reading and (due := await asyncio.to_thread(self._if_due, page.id)):
                await self._read(due, by_buyer=False)
        return bool(pages)

    @cached_property
    def _visitor(self) -> "Visitor":
        from scout_app.research.pages.visitor import Visitor

        return Visitor(self._scout.attached(PageGetter), self._pointer, self._scout.claude)

    def _if_due(self, page_id: int) -> ShopPage | None:
        scout, page = self._scout, self.book.find(page_id)
        if page is None or not is_due(page.record, timedelta(hours=page.every_hours), scout.clock.now()):
            return None
        if scout.preferences.get().paused or scout.web.switched_off:
            return None
        return None if page.spot and page.spot.needs_browser and scout.laptop.is_gaming() else page

    async def _read(self, page: ShopPage, *, by_buyer: bool) -> ShopPage | None:
        self._reading.add(page.id)
        try:
            sighted = await self._visitor.read(page, by_buyer=by_buyer)
        except Unreachable as failure:
            sighted = _unread(page.url, failure.problem)
        except Exception:  # or one odd page would keep all after it from being read
            log.exception("A page of %s could not be read", page.shop)
            sighted = _unread(page.url, _OWN_FAULT)
        finally:
            self._reading.discard(page.id)
        return await asyncio.to_thread(self.book.take, page, sighted, self._scout.clock.now())

    async def _free_address(self, address: str, page_id: int) -> str:
        url = page_address(address)
        if await asyncio.to_thread(self._scout.catalogue.read_link, url):
            raise InvalidInput("That is on a marketplace, which a watch follows better. This is for shops.")
        await asyncio.to_thread(self.book.require_untracked, url, page_id)
        return url

    def _draft(self, sighted: Sighted) -> ShopPage:
        reading, now = sighted.reading, self._scout.clock.now()
        record = accept(PriceRecord(), reading.prices, now).record
        return ShopPage(
            url=sighted.url,
            name=reading.name or shop_of(sighted.url),
            read_by=sighted.read_by,
            quote=reading.quote,
            spot=sighted.spot,
            record=replace(record, problem=reading.problem),
        )


def _unread(url: str, problem: str) -> Sighted:
    return Sighted(url, ShopReading("", problem=problem), ReadBy.MARKUP)
