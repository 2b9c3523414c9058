"""The loop of the process that holds the lock: start what is due, and deliver what was raised."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from scout_app.alerts.channels.screen import Notifier
from scout_app.alerts.courier import Courier
from scout_app.alerts.outbox import Outbox
from scout_app.hunt.events import Change, Events, Topic
from scout_app.hunt.laptop import Laptop
from scout_app.hunt.plan import Job, Planner
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.scanner import Scanner
from scout_app.hunt.sources.connection import ConnectionProbe, Line
from scout_app.hunt.sources.status import Sources
from scout_app.model.laptop import Cause
from scout_app.store.database import StoreError
from scout_app.system.clock import Clock

log = logging.getLogger(__name__)

_LONGEST_NAP = timedelta(seconds=20)  # a timer does not count the time that a laptop sleeps
_UNTIL_WOKEN = timedelta(hours=1)
_SHORTEST_NAP = timedelta(seconds=1)
_RIDES_ALONG = timedelta(minutes=1)  # a search due this soon joins its site's visit
_NAP_WITHOUT_A_LINE = timedelta(seconds=5)
_TRIED_WITHOUT_A_LINE = timedelta(minutes=10)  # in case it is only the probe that gets no answer
_ONCE_A_RUN = timedelta(days=3650)

Timetable = Sequence[tuple[datetime, Job]]


@dataclass(slots=True)
class Chore:
    """Work beside the scans that recurs."""

    work: Callable[[], Awaitable[object]]
    every: timedelta
    due: datetime | None = None
    running: asyncio.Task[None] | None = None

    def start_if_due(self, now: datetime) -> asyncio.Task[None] | None:
        rests = self.due and timedelta() < self.due - now <= self.every  # unless the clock was set back
        if rests or (self.running and not self.running.done()):
            return None
        self.due, self.running = now + self.every, asyncio.create_task(logged(self.work))
        return self.running


class Scheduler:
    def __init__(
        self,
        rulebook: Rulebook,
        planner: Planner,
        scanner: Scanner,
        sources: Sources,
        outbox: Outbox,
        chores: Sequence[Chore],
        clock: Clock,
        events: Events,
        laptop: Laptop,
        probe: ConnectionProbe,
    ) -> None:
        self._rulebook = rulebook
        self._planner = planner
        self._scanner = scanner
        self._sources = sources
        self._outbox = outbox
        self._chores = (*chores, Chore(scanner.announce_leftovers, _ONCE_A_RUN))
        self._clock = clock
        self._events = events
        self._laptop = laptop
        self._absences = laptop.absences
        self._probe = probe
        self._last_start: datetime | None = None
        self._draining = False
        self._tasks: set[asyncio.Task[Any]] = set()

    async def run(self, notifier: Notifier) -> None:
        """Until cancelled."""
        loop = asyncio.get_running_loop()
        replan = asyncio.Event()
        rounds = {channel: asyncio.Event() for channel in self._outbox.couriers}
        self._outbox.show_on(notifier)

        def wake(change: Change) -> None:
            if change.topic not in (Topic.BOARD, Topic.TRADE):
                for woken in rounds.values() if change.topic is Topic.ALERTS else [replan]:
                    loop.call_soon_threadsafe(woken.set)

        async def wake_couriers_with_work() -> timedelta:
            """Time ends holds and brings digests, and another process may have raised an alert."""
            for channel in rounds.keys() & await asyncio.to_thread(self._outbox.channels_with_work):
                rounds[channel].set()
            return _LONGEST_NAP

        self._events.subscribe(wake)
        try:
            async with asyncio.TaskGroup() as loops:
                loops.create_task(_repeat(self.tick, replan))
                loops.create_task(_repeat(wake_couriers_with_work, asyncio.Event()))
                for channel, courier in self._outbox.couriers.items():
                    loops.create_task(_repeat(partial(self._deliver, courier), rounds[channel]))
        finally:
            self._events.unsubscribe(wake)
            for task in self._tasks:
                task.cancel()
            await self.idle()
            with suppress(StoreError):
                self._absences.stop()

    async def tick(self) -> timedelta:
        """Starts what is due, and says how long nothing else will be."""
        await asyncio.to_thread(self._look_around)
        now = self._clock.now()
        timetable = await asyncio.to_thread(self._timetable, now)
        if timetable is None or self._draining:
            await asyncio.to_thread(self._take_stock, timetable, now)
            return _LONGEST_NAP
        free = [(due, job) for due, job in timetable if not self._scanner.is_scanning(job.search.site)]
        sites = {job.search.site for due, job in free if due <= now}
        searches = {job.search for due, job in free if job.search.site in sites and due <= now + _RIDES_ALONG}
        if searches and await self._must_wait_for_the_line(sites, now):
            await asyncio.to_thread(self._absences.hindered_by, Cause.OFFLINE)
            return _NAP_WITHOUT_A_LINE
        if searches:
            self._start([job for _, job in free if job.search in searches], now)
        await asyncio.to_thread(self._take_stock, timetable, now)
        self._keep([task for chore in self._chores if (task := chore.start_if_due(now))])
        waits = [due - now for due, job in free if job.search.site not in sites]
        return max(min([_LONGEST_NAP, *waits]), _SHORTEST_NAP)

    async def idle(self) -> None:
        """Waits for all that `tick` has started."""
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def drain(self, scan_seconds: float, alert_seconds: float) -> None:
        """Starts nothing more, lets scans finish and sends what is queued, each for so long at most."""
        self._draining = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=scan_seconds)
        await asyncio.to_thread(self._absences.caught_up)
        self._keep(rounds := [asyncio.create_task(each.deliver()) for each in self._outbox.couriers.values()])
        await asyncio.wait(rounds, timeout=alert_seconds)

    async def _deliver(self, courier: Courier) -> timedelta:
        await asyncio.to_thread(self._absences.beat)  # else a digest could slip out ahead of the catch-up
        return await courier.deliver() or _UNTIL_WOKEN

    def _look_around(self) -> None:
        self._absences.beat()
        self._sources.notice_edited_recipes()
        self._laptop.follow(lambda: {job.search.site for job in self._planner.jobs()})

    def _timetable(self, now: datetime) -> Timetable | None:
        return None if self._rulebook.settings().paused else self._planner.timetable(now)

    async def _must_wait_for_the_line(self, sites: Collection[str], now: datetime) -> bool:
        """Requests into a dead line would use up the hourly budget that the catch-up needs."""
        if not self._absences.just_woke:
            tried_lately = self._last_start and timedelta() <= now - self._last_start < _TRIED_WITHOUT_A_LINE
            if not (tried_lately and await asyncio.to_thread(self._sources.any_offline, sites)):
                return False
        return await self._probe.line() is not Line.ONLINE

    def _start(self, jobs: Sequence[Job], now: datetime) -> None:
        self._last_start = now
        self._absences.scans_begin()
        self._keep(visits := self._scanner.start(jobs))
        if self._absences.catching_up:
            self._keep([asyncio.create_task(self._take_stock_after(visits))])

    async def _take_stock_after(self, visits: Sequence[asyncio.Task[Any]]) -> None:
        await asyncio.wait(visits)
        now = self._clock.now()
        await asyncio.to_thread(self._take_stock, await asyncio.to_thread(self._timetable, now), now)

    def _take_stock(self, timetable: Timetable | None, now: datetime) -> None:
        """Notes what keeps Scout from watching, and ends a catch-up that has nothing left to scan."""
        sites = {job.search.site for _, job in timetable or ()}
        offline = Cause.OFFLINE if self._sources.any_offline(sites) else None
        self._absences.hindered_by(Cause.PAUSED if timetable is None else offline)
        soon = now + _RIDES_ALONG if self._absences.just_woke else now
        busy = any(map(self._scanner.is_scanning, sites)) or any(due <= soon for due, _ in timetable or ())
        if self._absences.catching_up and not busy:
            self._absences.caught_up()

    def _keep(self, tasks: Sequence[asyncio.Task[Any]]) -> None:
        for task in tasks:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)


async def _repeat(step: Callable[[], Awaitable[timedelta]], woken: asyncio.Event) -> None:
    while True:
        woken.clear()
        try:
            nap = await step()
        except Exception:  # one bad turn must not end the hunt
            log.exception("The scheduler stumbled and carries on")
            await asyncio.sleep(_LONGEST_NAP.total_seconds())
            continue
        try:
            async with asyncio.timeout(nap.total_seconds()):
                await woken.wait()
        except TimeoutError:
            continue


async def logged(work: Callable[[], Awaitable[object]]) -> None:
    """For a task whose result nobody awaits."""
    try:
        await work()
    except Exception:
        log.exception("Work in the background failed")
