"""The one way from a read listing to an alert, for scans, replays, imports, mails and live searches."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from scout_app.alerts.wording import BEST_IN_A_SUMMARY
from scout_app.claude.client import Claude
from scout_app.hunt.boards import Boards
from scout_app.hunt.events import Events, Topic
from scout_app.hunt.laptop import Laptop
from scout_app.hunt.pipeline.announcer import Announcer, News
from scout_app.hunt.pipeline.intake import Intake, Taken
from scout_app.hunt.pipeline.item_pages import UNHURRIED_SHARE, ItemPages
from scout_app.hunt.pipeline.reviewer import Reviewer
from scout_app.hunt.pipeline.sightings import Sighting
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.sources.fetcher import Fetcher
from scout_app.hunt.sources.health import HealthBook
from scout_app.model.listing import Listing
from scout_app.store import groups, scans, watches
from scout_app.store.database import Database
from scout_app.store.watches import Occasion
from scout_app.system.photo_cache import PhotoCache

if TYPE_CHECKING:
    from scout_app.hunt.pipeline.folding import Folder

_FOLDED_PER_SCAN = 150  # a first scan's other photos follow with the next ones
_VERIFIED_PER_SCAN = 10
_VERIFYING_ROUNDS = 3
_PAGE_STAYS_TRUE = timedelta(minutes=1)
_RECHECK_STAYS_TRUE = timedelta(minutes=15)
_TOP_DEALS_RECHECKED = 10
_RECHECKED_PER_SCAN = 2
_RECHECK_AFTER = timedelta(hours=6)


class Pipeline:
    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        photos: PhotoCache,
        fetcher: Fetcher,
        health: HealthBook,
        claude: Claude,
        events: Events,
        laptop: Laptop,
    ) -> None:
        self.downloads_photos = True  # else cross-posts are folded by their text until it is on again
        self.intake = Intake(database, rulebook)
        self.boards = Boards(database, rulebook, self.intake, events)
        self.pages = ItemPages(database, rulebook, self.intake, fetcher, health, laptop)
        self._announcer = Announcer(database, rulebook, self.boards)
        self._reviewer = Reviewer(
            claude, database, rulebook, self.intake, self.boards, self.pages, photos, events
        )
        self._database = database
        self._rulebook = rulebook
        self._photos = photos
        self._events = events
        self._rechecking = asyncio.Lock()

    async def take(self, watch_id: int, listings: Sequence[Listing]) -> Taken:
        """Stores and judges what a site has just shown."""
        now = self._rulebook.now()
        return await self.take_sightings(
            watch_id, [Sighting(_web_photos_only(item), now) for item in listings]
        )

    async def take_sightings(self, watch_id: int, sightings: Sequence[Sighting]) -> Taken:
        taken = await asyncio.to_thread(self.intake.take, watch_id, sightings)
        self._events.tell(Topic.BOARD, watch_id)
        return taken

    async def alert_at_once(self, watch_id: int, site: str) -> None:
        """After one search, so that a bargain never waits for the rest of the scan."""
        if not self._summary_is_due(watch_id):
            await self.fold(watch_id, site, only_fresh=True)
            await self._announce(watch_id, site)

    async def hold_for_summary(self, watch_id: int) -> None:
        """After a search that has not run for long: its finds wait for `sum_up`."""

        def write() -> None:
            with self._database.writing() as connection:
                watches.want_summary(connection, watch_id, Occasion.CATCH_UP)

        await asyncio.to_thread(write)

    async def follow_up(self, watch_id: int, site: str) -> None:
        """The slower work, after all of a site's searches."""
        await self.fold(watch_id, site)
        await self.read_unsettled(watch_id, site)
        await self.alert_at_once(watch_id, site)
        if await self._reviewer.open_listings(watch_id, site):
            await self.alert_at_once(watch_id, site)
        await self._recheck_top_deals(watch_id, site)

    async def sum_up(self, watch_id: int) -> None:
        """After every site has answered, if at least one did."""
        if self._summary_is_due(watch_id) and await asyncio.to_thread(self._has_been_answered, watch_id):
            await self._announce(watch_id, None)

    async def conclude(self, watch_id: int, *, download: bool, read_pages: bool = False) -> None:
        """After listings that came by another way than a scan."""
        await self.fold(watch_id, None, download=download, limit=None)
        await self._announce(watch_id, None, read_pages=read_pages)
        if await self._reviewer.open_listings(watch_id, None):
            await self._announce(watch_id, None, read_pages=read_pages)

    async def recheck(self, ids: Sequence[int]) -> None:
        """Whether the offers in an alert that has waited are still for sale."""
        async with self._rechecking:  # each channel asks, and the second needs the first one's answer
            due = await asyncio.to_thread(self.pages.not_tried_within, ids, _RECHECK_STAYS_TRUE)
            if not self._rulebook.settings().paused and await self.pages.read(due, share=UNHURRIED_SHARE):
                self._events.tell(Topic.BOARD)

    async def read_unsettled(self, watch_id: int, site: str) -> None:
        unsettled = await asyncio.to_thread(self.pages.unsettled, watch_id, site)
        if await self.pages.read(unsettled, share=UNHURRIED_SHARE):
            self._events.tell(Topic.BOARD, watch_id)
            await self.fold(watch_id, site)

    async def fold(
        self,
        watch_id: int,
        site: str | None,
        *,
        download: bool = True,
        only_fresh: bool = False,
        limit: int | None = _FOLDED_PER_SCAN,
    ) -> None:
        def uncompared() -> list[int]:
            with self._database.reading() as connection:
                return groups.uncompared(connection, watch_id, site, only_pending=only_fresh)

        ids = await asyncio.to_thread(uncompared)
        if limit and len(ids) > limit:
            board = await asyncio.to_thread(self.boards.top, watch_id, limit)
            position = {deal.offer.id: index for index, deal in enumerate(board.deals)}
            ids = sorted(ids, key=lambda id_: position.get(id_, len(position)))[:limit]
        await self.fold_these(ids, download=download)

    async def fold_these(self, ids: Sequence[int], *, download: bool = True) -> None:
        if ids:
            await self._folder.fold(ids, download=download and self.downloads_photos)
            self._events.tell(Topic.BOARD)

    @cached_property
    def _folder(self) -> "Folder":
        from scout_app.hunt.pipeline.folding import Folder

        return Folder(self._database, self._rulebook, self._photos)

    async def _announce(self, watch_id: int, site: str | None, *, read_pages: bool = True) -> None:
        news = await asyncio.to_thread(self._announcer.news, watch_id, site)
        tried: set[int] = set()
        for _ in range(_VERIFYING_ROUNDS if read_pages else 0):  # one that has sold makes room for another
            if not (news and await self._verify(news, tried)):
                break
            await self.fold(watch_id, site, only_fresh=True)
            self._events.tell(Topic.BOARD, watch_id)
            news = await asyncio.to_thread(self._announcer.news, watch_id, site)
        news = news and await self._reviewer.before_alerts(news, self._announcer, site)
        if news is None:
            return
        if await asyncio.to_thread(self._announcer.announce, news, pages_were_tried=read_pages):
            self._events.tell(Topic.ALERTS)

    async def _verify(self, news: News, tried: set[int]) -> int:
        """Reads the page of each would-be alert: it may be sold, or only the box."""
        if news.record.watch.is_snoozed(self._rulebook.now()):
            return 0
        is_overview = news.record.summary_due in (Occasion.FIRST_SCAN, Occasion.EDIT)
        best = news.due[: BEST_IN_A_SUMMARY if is_overview else _VERIFIED_PER_SCAN]
        ids = [due.deal.offer.id for due in best if due.deal.offer.id not in tried]
        tried.update(ids)
        unread = self.pages.not_tried_within(ids, _PAGE_STAYS_TRUE)
        return await self.pages.read(unread, hurried=not news.record.summary_due)

    async def _recheck_top_deals(self, watch_id: int, site: str) -> None:
        """The best offers sell first, and a search for the newest never shows that they have."""
        board = await asyncio.to_thread(self.boards.top, watch_id, _TOP_DEALS_RECHECKED)
        long_ago = self._rulebook.now() - _RECHECK_AFTER
        top = (deal.offer for deal in board.deals[:_TOP_DEALS_RECHECKED])
        unseen = [offer.id for offer in top if offer.listing.site == site and offer.last_seen < long_ago]
        ids = self.pages.not_tried_within(unseen, _RECHECK_AFTER)[:_RECHECKED_PER_SCAN]
        if await self.pages.read(ids, share=UNHURRIED_SHARE):
            self._events.tell(Topic.BOARD, watch_id)

    def _summary_is_due(self, watch_id: int) -> bool:
        with self._database.reading() as connection:
            record = watches.find(connection, watch_id)
        return record is not None and record.summary_due is not None

    def _has_been_answered(self, watch_id: int) -> bool:
        with self._database.reading() as connection:
            return scans.any_success(connection, watch_id)


def _web_photos_only(listing: Listing) -> Listing:
    photos = tuple(url for url in listing.photos if url.startswith("https://"))
    return listing if photos == listing.photos else replace(listing, photos=photos)
