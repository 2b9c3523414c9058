"""Which searches a watch stands for, and when each is due."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache

from scout_app.hunt.laptop import Laptop
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.sources.health import HealthBook
from scout_app.hunt.sources.pacing import Pacer
from scout_app.judge.wording import adapt_phrase, typo_phrases
from scout_app.markets.catalogue import Catalogue
from scout_app.model.search import Search
from scout_app.model.settings import Settings
from scout_app.model.watch import MIN_INTERVAL_MINUTES, Delivery, SiteChoice, Watch
from scout_app.store import scans, watches
from scout_app.store.database import Database
from scout_app.system.clock import Clock

_JITTER = (-0.1, 0.15)
_TYPOS_PER_SCAN = 2
_LONG_ABSENCE = timedelta(hours=1)  # beyond its interval: the site was down, or waited for a game

_adapted = lru_cache(maxsize=4096)(adapt_phrase)  # every turn of the scheduler plans every search


@dataclass(frozen=True, slots=True)
class Job:
    """One search that one watch wants."""

    watch: Watch
    search: Search
    interval: timedelta
    last_success: datetime | None = None
    last_failure: datetime | None = None
    typo: bool = False

    @property
    def key(self) -> scans.SearchKey:
        return self.watch.id, self.search.site, self.search.edition, self.search.phrase

    @property
    def failed_last_time(self) -> bool:
        return self.last_failure is not None and (
            not self.last_success or self.last_success <= self.last_failure
        )


def site_phrases(watch: Watch, choice: SiteChoice, catalogue: Catalogue, country: str) -> tuple[str, ...]:
    """What is typed into this site's search box. Sellers write both "RAM" and their own word for it."""
    market = catalogue[choice.site]
    edition = market.recipe.editions[choice.edition or market.edition_for(country)]
    adapted = (_adapted(phrase, edition.language) for phrase in watch.phrases)
    return tuple(dict.fromkeys(choice.phrases or (*watch.phrases, *adapted)))


def searches_of(watch: Watch, settings: Settings, catalogue: Catalogue) -> list[Search]:
    choices = watch.sites or tuple(SiteChoice(site) for site in settings.sites)
    searches = (
        Search(
            site=choice.site,
            edition=choice.edition or catalogue[choice.site].edition_for(settings.country),
            phrase=phrase,
            home=settings.home,
            category=choice.category,
            filters=choice.filters,
            radius_km=watch.max_km if watch.delivery is Delivery.NEARBY else None,
        )
        for choice in choices
        if choice.site in settings.sites and choice.site in catalogue
        for phrase in site_phrases(watch, choice, catalogue, settings.country)
    )
    return list(dict.fromkeys(searches))


def typo_jobs(jobs: Sequence[Job], now: datetime) -> list[Job]:
    """For each watch that wants them, two misspellings of these jobs' phrases, others each time."""
    chosen: list[Job] = []
    for watch_id in dict.fromkeys(job.watch.id for job in jobs if job.watch.typos):
        slips = [
            replace(job, search=replace(job.search, phrase=typo), typo=True)
            for job in jobs
            if job.watch.id == watch_id
            for typo in typo_phrases(job.search.phrase)
        ]
        if slips:
            start = int(now.timestamp() // slips[0].interval.total_seconds()) * _TYPOS_PER_SCAN % len(slips)
            chosen += (slips[start:] + slips[:start])[:_TYPOS_PER_SCAN]
    return chosen


class Planner:
    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        health: HealthBook,
        pacer: Pacer,
        clock: Clock,
        laptop: Laptop,
    ) -> None:
        self._database = database
        self._rulebook = rulebook
        self._health = health
        self._pacer = pacer
        self._clock = clock
        self._laptop = laptop

    def is_catching_up(self, job: Job) -> bool:
        if job.last_success is None or self._laptop.absences.catching_up:
            return True
        return self._clock.now() - job.last_success > job.interval + _LONG_ABSENCE

    def waits_for_the_game(self, site: str) -> bool:
        return self._laptop.pauses(self._rulebook.catalogue[site])

    def jobs(self, watch_id: int | None = None) -> list[Job]:
        """Of one watch, paused or not, or of every watch that is not paused."""
        settings, catalogue = self._rulebook.settings(), self._rulebook.catalogue
        with self._database.reading() as connection:
            every = [record.watch for record in watches.every(connection)]
            successes = scans.last_times(connection, self._clock.now(), healthy=True)
            failures = scans.last_times(connection, self._clock.now(), healthy=False)
        jobs, slowdown = [], self._laptop.situation().slowdown
        for watch in every:
            if watch.id == watch_id or (watch_id is None and not watch.paused):
                for search in searches_of(watch, settings, catalogue):
                    minutes = watch.interval_minutes or catalogue[search.site].recipe.pacing.interval_minutes
                    job = Job(watch, search, timedelta(minutes=minutes * slowdown))
                    jobs.append(
                        replace(job, last_success=successes.get(job.key), last_failure=failures.get(job.key))
                    )
        return jobs

    def timetable(self, now: datetime) -> list[tuple[datetime, Job]]:
        """Every job with the time it is due, the most overdue first, but none that waits for a game."""
        jobs = self.jobs()
        table = []
        for site in dict.fromkeys(job.search.site for job in jobs):
            if self.waits_for_the_game(site):
                continue
            market, health = self._rulebook.catalogue[site], self._health.of(site)
            holds = [health.paused_until, self._pacer.free_again_at(market)]
            slowdown = self._pacer.slowdown(market)
            failing = health.outcome is not None and not health.outcome.healthy
            for job in (job for job in jobs if job.search.site == site):
                due = now if failing else _next_time(job, slowdown, now)
                table.append((max([due, *filter(None, holds)]), job))
        return sorted(table, key=lambda entry: entry[0])


def _next_time(job: Job, slowdown: int, now: datetime) -> datetime:
    last = max(filter(None, (job.last_success, job.last_failure)), default=None)
    if last is None:
        return now
    # Seeded, so that asking again gives the same time.
    jitter = random.Random(last.timestamp()).uniform(*_JITTER)
    return last + max(job.interval * slowdown * (1 + jitter), timedelta(minutes=MIN_INTERVAL_MINUTES))
