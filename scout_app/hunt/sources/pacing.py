"""Being a polite guest: a gap between requests, and one budget a site that all watches share."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import pairwise

from scout_app.markets.market import Market, Quota
from scout_app.model.errors import SourceFailed
from scout_app.store import scans, values
from scout_app.store.database import Database
from scout_app.system.clock import Clock

_IN_FLIGHT = 2
_HOUR = timedelta(hours=1)
_HURRIED_EVERY = timedelta(minutes=1)
_DAY = timedelta(days=1)
_CLOCK_SLACK = timedelta(minutes=5)
# Share of the daily quota left, and how many times longer scans then wait.
_SLOWDOWNS = ((0.05, 8), (0.15, 4), (0.30, 2))


class Postponed(SourceFailed):
    """The site may not be asked just now. Nothing is wrong with it."""


class Pacer:
    def __init__(self, database: Database, clock: Clock, *, gaps: bool = True) -> None:
        self._database = database
        self._clock = clock
        self._gaps = gaps
        self._slots: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_IN_FLIGHT))
        self._queues: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._hurried_at: dict[str, datetime] = {}
        self._gapless: set[str] = set()

    def hurry(self, market: Market) -> None:
        """The next request keeps no gap, like a click on a result. Once a minute, and never in a browser."""
        now, last = self._clock.now(), self._hurried_at.get(market.name)
        if market.recipe.routes[0] == "http" and (last is None or abs(now - last) >= _HURRIED_EVERY):
            self._hurried_at[market.name] = now
            self._gapless.add(market.name)

    @asynccontextmanager
    async def turn(self, market: Market, *, share: float = 1) -> AsyncIterator[None]:
        """Waits until one request may go out. It may draw on `share` of the hourly budget."""
        async with self._slots[market.name]:
            async with self._queues[market.name]:
                if self.free_again_at(market, share):
                    raise Postponed(f"Scout has used up its requests to {market.title()} for now.")
                await self._keep_gap(market)
                await asyncio.to_thread(self._count, market)
            yield

    def used_this_hour(self, market: Market) -> int:
        return len(self._times(market, _HOUR))

    def free_again_at(self, market: Market, share: float = 1) -> datetime | None:
        """None while there is budget left."""
        quota = self.quota(market)
        if quota and quota.remaining <= 0:
            return quota.resets_at
        allowed = max(int(market.recipe.pacing.requests_per_hour * share), 1)
        times = self._times(market, _HOUR)
        return times[-allowed] + _HOUR if len(times) >= allowed else None

    def quota(self, market: Market) -> Quota | None:
        """What the site last reported less what was used since, else Scout's own count."""
        limit = market.recipe.pacing.requests_per_day
        if limit is None:
            return None
        with self._database.reading() as connection:
            reported = values.recall(connection, f"quota {market.name}", Quota)
        if reported and timedelta() < reported.resets_at - self._clock.now() < 2 * _DAY:
            return reported
        times = self._times(market, _DAY)
        return Quota(limit, limit - len(times), (times[0] if times else self._clock.now()) + _DAY)

    def note_quota(self, market: Market, quota: Quota) -> None:
        with self._database.writing() as connection:
            values.remember(connection, f"quota {market.name}", quota)

    def slowdown(self, market: Market) -> int:
        quota = self.quota(market)
        left = quota.remaining / quota.limit if quota and quota.limit else 1
        return next((factor for share, factor in _SLOWDOWNS if left < share), 1)

    async def _keep_gap(self, market: Market) -> None:
        gap = timedelta(seconds=market.recipe.pacing.gap_seconds)
        hurried = market.name in self._gapless and not self._skipped_lately(market, gap)
        self._gapless.discard(market.name)
        if not hurried and self._gaps and (recent := self._times(market, gap)):
            # Never longer than the gap, even if the computer's clock was set back.
            await self._clock.sleep(min(recent[-1] + gap - self._clock.now(), gap).total_seconds())

    def _skipped_lately(self, market: Market, gap: timedelta) -> bool:
        """By the stored requests, since it may have been before a restart."""
        since, times = self._clock.now() - _HURRIED_EVERY, self._times(market, _HURRIED_EVERY + gap)
        return any(after > since and after - before < gap for before, after in pairwise(times))

    def _times(self, market: Market, span: timedelta) -> list[datetime]:
        """Not those that lie ahead because the clock was set back: they could use up the budget for days."""
        now = self._clock.now()
        with self._database.reading() as connection:
            times = scans.request_times(connection, market.name, now - span)
        return [at for at in times if at <= now + _CLOCK_SLACK]

    def _count(self, market: Market) -> None:
        key = f"quota {market.name}"
        with self._database.writing() as connection:
            scans.note_request(connection, market.name, self._clock.now())
            if reported := values.recall(connection, key, Quota):
                values.remember(connection, key, replace(reported, remaining=reported.remaining - 1))
