"""Giving listings that no search asked for to the watches they concern."""

import asyncio
from collections.abc import Sequence

from scout_app.hunt.pipeline.intake import Taken
from scout_app.hunt.pipeline.pipeline import Pipeline
from scout_app.hunt.pipeline.sightings import Sighting
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.scan_log import ScanLog
from scout_app.judge.relevance import RelevanceJudge
from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import Outcome
from scout_app.model.listing import Listing
from scout_app.model.relevance import Label
from scout_app.model.scan import Scan
from scout_app.model.watch import SiteChoice, Watch
from scout_app.store import market_fates, market_sales_files, watches
from scout_app.store.database import Database

# By origin, the site whose "sold" is a record of the price paid.
_REAL_SALES = {"page": "ebay", "replay": "ebay"}


class Offering:
    def __init__(self, database: Database, rulebook: Rulebook, pipeline: Pipeline, log: ScanLog) -> None:
        self._database = database
        self._rulebook = rulebook
        self._pipeline = pipeline
        self._log = log

    async def offer(
        self, listings: Sequence[Listing], origin: str, watch_id: int | None = None, *, fetch: bool = True
    ) -> dict[str, int]:
        """To one watch whole, else to each active watch what is about its item.

        Returns the watches that got any, by name, with how many were new to each.
        """
        with self._database.reading() as connection:
            every = [record.watch for record in watches.every(connection)]
        new = {}
        for watch in every:
            if watch.id == watch_id:
                its_own = listings
            elif watch_id is None and not watch.paused:
                its_own = await asyncio.to_thread(_concerning, watch, listings)
            else:
                continue
            if not its_own:
                continue
            site = SiteChoice(its_own[0].site, its_own[0].edition)
            try:
                taken = await self._pipeline.take(watch.id, its_own)
            except InvalidInput as error:  # such as a missing profile, which must not starve the others
                if watch_id is not None:
                    raise
                await self.record(watch.id, Taken((), 0), origin, site, problem=str(error))
                continue
            await self.record(watch.id, taken, origin, site)
            await self._pipeline.conclude(watch.id, download=fetch, read_pages=fetch)
            new[watch.name] = taken.new
        return new

    async def take_sales(self, watch_id: int, sales: Sequence[Sighting], name: str) -> Taken:
        """From a table that the buyer calls completed sales. What it changes is noted, to take back."""

        def look() -> market_sales_files.Before:
            with self._database.reading() as connection:
                return market_sales_files.before(connection, watch_id, (sale.listing.key for sale in sales))

        def note() -> None:
            with self._database.writing() as connection:
                market_fates.note_real_sales(connection, taken.ids, self._rulebook.now(), None)
                market_sales_files.note(connection, watch_id, name, taken.ids, before)

        before = await asyncio.to_thread(look)
        taken = await self._pipeline.take_sightings(watch_id, sales)
        await asyncio.to_thread(note)
        return taken

    async def record(
        self, watch_id: int, taken: Taken, origin: str, site: SiteChoice, name: str = "", *, problem: str = ""
    ) -> Scan:
        """So that the watch's funnel shows these listings too."""
        scan = Scan(
            watch_id=watch_id,
            site=site.site,
            edition=site.edition,
            phrase=name,
            at=self._rulebook.now(),
            outcome=Outcome.ERROR if problem else Outcome.OK if taken.ids else Outcome.EMPTY,
            problem=problem,
            origin=origin,
            offer_ids=tuple(dict.fromkeys(taken.ids)),
            new=taken.new,
        )
        await asyncio.to_thread(self._log.record, [scan])
        if origin in _REAL_SALES:
            await asyncio.to_thread(self._note_sales, taken.ids, _REAL_SALES[origin])
        return scan

    def _note_sales(self, ids: Sequence[int], site: str) -> None:
        with self._database.writing() as connection:
            market_fates.note_real_sales(connection, ids, self._rulebook.now(), site)


def _concerning(watch: Watch, listings: Sequence[Listing]) -> list[Listing]:
    judge = RelevanceJudge(watch.phrases, containers=watch.containers, specs_decide=bool(watch.profile))
    return [listing for listing in listings if judge.judge(listing).label is not Label.UNRELATED]
