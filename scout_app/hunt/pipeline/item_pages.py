"""Reading a listing's own page: to settle what its row left open, or to see that it is still there."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from scout_app.hunt.laptop import Laptop
from scout_app.hunt.pipeline.intake import Intake
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.sources.fetcher import Fetcher
from scout_app.hunt.sources.health import HealthBook
from scout_app.hunt.sources.pacing import Postponed
from scout_app.model.exchange import Outcome, Reading
from scout_app.model.listing import Availability, Listing
from scout_app.model.search import ItemLink
from scout_app.store import listings, market_fates, verdicts
from scout_app.store.database import Database

_UNSETTLED_PER_SCAN = 6
_MAX_FAILURES = 8
_STILL_LISTED = timedelta(days=3)
_RETRY_AFTER = timedelta(minutes=1)
# The rest of the hour's budget is kept for searches and for would-be alerts.
UNHURRIED_SHARE = 0.6


class ItemPages:
    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        intake: Intake,
        fetcher: Fetcher,
        health: HealthBook,
        laptop: Laptop,
    ) -> None:
        self._database = database
        self._rulebook = rulebook
        self._intake = intake
        self._fetcher = fetcher
        self._health = health
        self._laptop = laptop

    def unsettled(self, watch_id: int, site: str) -> list[int]:
        since = self._rulebook.now() - _STILL_LISTED
        with self._database.reading() as connection:
            ids = verdicts.needing_detail(
                connection, watch_id, site, seen_since=since, max_failures=_MAX_FAILURES
            )
        return self.not_tried_within(ids, _RETRY_AFTER)[:_UNSETTLED_PER_SCAN]

    def not_tried_within(self, ids: Sequence[int], span: timedelta) -> list[int]:
        with self._database.reading() as connection:
            tried = listings.pages_tried_since(connection, ids, self._rulebook.now() - span)
        return [listing_id for listing_id in ids if listing_id not in tried]

    async def read(self, ids: Sequence[int], *, share: float = 1, hurried: bool = False) -> int:
        """How many were read. A page that fails changes nothing about its listing."""
        with self._database.reading() as connection:
            stored = listings.load(connection, ids)
        count, failed_sites = 0, set()
        for listing_id in ids:
            listing = stored.get(listing_id)
            if listing is None or listing.site in failed_sites or not self._may_ask(listing.site):
                continue
            if hurried:
                self._fetcher.hurry(self._rulebook.catalogue[listing.site])
            try:
                reading = await self._fetch(listing, share)
            except Postponed:
                continue
            if reading.outcome is not Outcome.OFFLINE:
                count += await asyncio.to_thread(self._keep, listing_id, listing, reading)
            if reading.outcome in (Outcome.OFFLINE, Outcome.ERROR):
                failed_sites.add(listing.site)  # each further try could take a whole time-out
        return count

    def _may_ask(self, site: str) -> bool:
        if site not in self._rulebook.settings().sites or self._laptop.pauses(self._rulebook.catalogue[site]):
            return False
        return not self._health.of(site).is_paused(self._rulebook.now())

    async def _fetch(self, listing: Listing, share: float) -> Reading:
        market, home = self._rulebook.catalogue[listing.site], self._rulebook.settings().home
        edition = listing.edition or market.edition_for(home.country)
        link = ItemLink(site=listing.site, edition=edition, id=listing.id, url=listing.url)
        reading = await self._fetcher.read_item(market, link, home, share=share)
        if reading.outcome is Outcome.UNREADABLE:
            note = f"Listings' own pages cannot be read. {reading.problem}"
            await asyncio.to_thread(self._health.add_note, market.name, note)
        return reading

    def _keep(self, listing_id: int, listing: Listing, reading: Reading) -> bool:
        # A site that answers with another advert has said nothing about this one.
        page = next((found for found in reading.listings if _same_advert(found, listing)), None)
        gone = reading.outcome is Outcome.GONE
        if page and gone and page.availability is Availability.AVAILABLE:
            page = replace(page, availability=Availability.REMOVED)
        understood = gone or (reading.outcome is Outcome.OK and page is not None)
        now = self._rulebook.now()
        with self._database.writing() as connection:
            if not listings.stored(connection, [listing_id]):  # pruned while its page was read
                return False
            if understood:
                market_fates.note_answer(connection, listing_id, now, gone=gone)
        if understood:
            self._intake.amend(listing_id, page)
        with self._database.writing() as connection:
            listings.note_page_try(connection, listing_id, now, failed=not understood)
        return understood


def _same_advert(page: Listing, listing: Listing) -> bool:
    return page.id == listing.id or page.key == listing.key
