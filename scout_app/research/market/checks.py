"""Asking, at their own pages, what became of listings that have left the results."""

import asyncio
import random

from scout_app.hunt.events import Topic
from scout_app.hunt.scout import Scout
from scout_app.model.settings import Settings
from scout_app.model.watch import Watch
from scout_app.research.rounds import Rounds
from scout_app.store import market_fates, scans

SPARE_SHARE = 0.4  # of a site's hourly budget: searches, alerts and unsettled listings come first
_PER_WATCH_AND_SITE = 5
_SECONDS_BETWEEN_ROUNDS = 5 * 60


def is_researched(watch: Watch, settings: Settings) -> bool:
    """Whether its listings' own pages are checked for sales."""
    return not watch.paused and (watch.research or settings.show_market)


class SaleChecks:
    """eBay is asked through its API, as in a scan: no request of Scout's goes to its pages."""

    def __init__(self, scout: Scout) -> None:
        self._scout = scout
        self._one_round = asyncio.Lock()
        rounds = Rounds(
            name="Checking for sales",
            work=self._round,
            events=scout.events,
            after=(Topic.SETTINGS, Topic.WATCHES),
            least_seconds=_SECONDS_BETWEEN_ROUNDS,
            most_seconds=_SECONDS_BETWEEN_ROUNDS,
        )
        scout.ownership.attend(rounds.attend)

    async def run(self) -> int:
        """One round. Returns how many pages gave a clear answer."""
        async with self._one_round:
            due = await asyncio.to_thread(self._due)
            pages = self._scout.pipeline.pages
            answered = sum(
                await asyncio.gather(*(pages.read(ids, share=SPARE_SHARE) for ids in due.values()))
            )
        if answered:
            self._scout.events.tell(Topic.BOARD)
        return answered

    async def _round(self) -> bool:
        await self.run()
        return bool(await asyncio.to_thread(self._researched))

    def _researched(self) -> set[int]:
        """Watches' ids. None while Scout is paused."""
        settings = self._scout.rulebook.settings()
        watches = () if settings.paused else self._scout.watches.all()
        return {watch.id for watch in watches if is_researched(watch, settings)}

    def _due(self) -> dict[str, list[int]]:
        """By site."""
        scout, researched = self._scout, self._researched()
        if not researched or scout.laptop.is_gaming():
            return {}
        due: dict[str, list[int]] = {}
        with scout.database.reading() as connection:
            searches = scans.last_times(connection, scout.clock.now(), healthy=True)
            by_time = sorted(searches.items(), key=lambda search: search[1])
            scanned = list({key[:2]: at for key, at in by_time if key[0] in researched}.items())
            random.shuffle(scanned)  # so that a spent budget does not always fall on the same watch
            for (watch_id, site), at in scanned:
                ids = market_fates.due_for_a_check(
                    connection, watch_id, site, at, scout.now(), _PER_WATCH_AND_SITE
                )
                due[site] = list(dict.fromkeys((*due.get(site, ()), *ids)))
        return due
