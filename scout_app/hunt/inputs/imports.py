"""Feeding the pipeline from files, and from the page that the buyer has open."""

import asyncio
from dataclasses import dataclass, replace
from pathlib import Path

from scout_app.hunt.browser import Browser
from scout_app.hunt.inputs.offering import Offering
from scout_app.hunt.pipeline.pipeline import Pipeline
from scout_app.hunt.pipeline.sightings import Sighting
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.watches import WatchBook
from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import Reading, Reply
from scout_app.model.formatting import counted
from scout_app.model.listing import Availability
from scout_app.model.watch import SiteChoice
from scout_app.system.photo_cache import PhotoCache

_PAGES = (".html", ".htm")


@dataclass(frozen=True, slots=True)
class Imported:
    read: int
    new: int
    watches: tuple[str, ...]  # those that got any of it
    problems: tuple[str, ...] = ()  # by line

    @property
    def summary(self) -> str:
        found = f"Read {counted(self.read, 'listing')}"
        if not self.watches:
            return f"{found}, but the page concerns none of your active watches, so nothing was kept."
        names = ", ".join(f"“{name}”" for name in self.watches)
        trouble = f" Scout met {counted(len(self.problems), 'problem')}." if self.problems else ""
        return f"{found}, {self.new:,} of them new to {names}.{trouble}"


class Imports:
    def __init__(
        self,
        rulebook: Rulebook,
        watches: WatchBook,
        pipeline: Pipeline,
        offering: Offering,
        photos: PhotoCache,
        browser: Browser,
    ) -> None:
        self._rulebook = rulebook
        self._watches = watches
        self._pipeline = pipeline
        self._offering = offering
        self._photos = photos
        self._browser = browser

    async def any_file(
        self, path: Path, watch_id: int | None = None, *, fetch: bool = True, sold: bool = False
    ) -> Imported:
        """A saved page, an alert e-mail or, into one watch, a table of listings.

        Without `fetch` no photo or page is asked for: that is left to the process that holds the lock.
        With `sold`, a table's rows are completed sales. A page says that for itself.
        """
        from scout_app.hunt.inputs.saved_pages import read_saved, saved_reply

        now, catalogue = self._rulebook.now(), self._rulebook.catalogue
        if path.suffix.lower() == ".eml":
            reading = await asyncio.to_thread(read_saved, path, "email", None, catalogue, now)
            return await self._offer(reading, watch_id, "mail", fetch)
        if path.suffix.lower() in _PAGES:
            return await self._page(await asyncio.to_thread(saved_reply, path, now), watch_id, None, fetch)
        if watch_id is None:
            raise InvalidInput("Open the watch that these listings are for, then add the file there.")
        return await self._listing_file(path, watch_id, fetch, sold)

    async def open_page(self, site: str, watch_id: int | None = None) -> Imported:
        """Whatever results or item the buyer has open in the site's window."""
        market = self._rulebook.catalogue[site]
        reply = await self._browser.shown_page(market)
        if reply is None:
            raise InvalidInput(f"No window of {market.title()} is open. Open one and go to the page first.")
        return await self._page(reply, watch_id, SiteChoice(site), fetch=True)

    async def _listing_file(self, path: Path, watch_id: int, fetch: bool, sold: bool) -> Imported:
        """JSON Lines or CSV. A bad row is named and the rest are kept."""
        from scout_app.hunt.inputs.listing_file import read_listing_file

        context, now = self._rulebook.context(), self._rulebook.now()
        table = await asyncio.to_thread(read_listing_file, path, context, now, self._photos.adopt)
        if sold:
            taken = await self._offering.take_sales(watch_id, [*map(_as_sale, table.sightings)], path.name)
        else:
            taken = await self._pipeline.take_sightings(watch_id, table.sightings)
        await self._offering.record(watch_id, taken, "import", SiteChoice(""), path.name)
        if taken.ids:
            await self._pipeline.conclude(watch_id, download=fetch)
        return Imported(len(table.sightings), taken.new, (self._watches.get(watch_id).name,), table.problems)

    async def _page(
        self, reply: Reply, watch_id: int | None, site: SiteChoice | None, fetch: bool
    ) -> Imported:
        from scout_app.hunt.inputs.saved_pages import site_of
        from scout_app.markets.reading import read_reply

        catalogue = self._rulebook.catalogue
        choice = site or await asyncio.to_thread(site_of, reply, catalogue)
        if choice is None:
            raise InvalidInput("That page is from no site that Scout knows.")
        reading = await asyncio.to_thread(read_reply, catalogue[choice.site], reply, choice.edition)
        return await self._offer(reading, watch_id, "page", fetch)

    async def _offer(self, reading: Reading, watch_id: int | None, origin: str, fetch: bool) -> Imported:
        if not reading.outcome.healthy:
            raise InvalidInput(reading.problem)
        listings = [listing for listing in reading.listings if not listing.filler]
        if not listings:
            raise InvalidInput(" ".join(reading.notes) or "There are no listings in it.")
        new = await self._offering.offer(listings, origin, watch_id, fetch=fetch)
        return Imported(len(listings), max(new.values(), default=0), tuple(new))


def _as_sale(row: Sighting) -> Sighting:
    return Sighting(replace(row.listing, availability=Availability.SOLD, ends_at=row.at), row.at)
