"""Each site's state in a buyer's words, and what the buyer can do about it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from scout_app.hunt.events import Events, Topic
from scout_app.hunt.inputs.mail_inbox import MAIL
from scout_app.hunt.plan import Job, Planner
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.scanner import Scanner
from scout_app.hunt.sources.health import HealthBook
from scout_app.hunt.sources.pacing import Pacer
from scout_app.hunt.sources.sessions import Sessions
from scout_app.markets.market import Market, Quota
from scout_app.model.exchange import Outcome
from scout_app.model.formatting import age_text
from scout_app.model.scan import Health
from scout_app.model.settings import Settings
from scout_app.system.clock import Clock
from scout_app.system.recipe_files import RecipeFiles
from scout_app.system.secrets import Secrets

_FAILURES = {
    Outcome.BLOCKED: "blocked",
    Outcome.SIGN_IN_NEEDED: "sign-in needed",
    Outcome.UNREADABLE: "cannot be read",
    Outcome.OFFLINE: "offline",
    Outcome.ERROR: "not answering",
}


class Standing(StrEnum):
    OFF = "off"
    WAITING = "waiting"
    SCANNING = "scanning"
    FINE = "fine"
    WARNING = "warning"
    TROUBLE = "trouble"


class Remedy(StrEnum):
    """What the buyer can do for a source, as its button says it."""

    SIGN_IN = "Sign in"
    OPEN_SITE = "Open site"
    ADD_KEYS = "Add keys"
    MAIL = "Mail settings"
    SOURCES = "Sources"


@dataclass(frozen=True, slots=True, kw_only=True)
class SourceStatus:
    site: str
    title: str
    edition: str  # the one in trouble, else the buyer's
    terms: str
    on: bool
    standing: Standing
    summary: str  # a few words for the status line
    health: Health
    warnings: tuple[str, ...]
    next_try: datetime | None
    requests_this_hour: int
    hourly_budget: int
    quota: Quota | None
    key_names: tuple[str, ...]
    uses_browser: bool  # so it has an account, and a challenge can be answered by hand
    overridden: bool

    @property
    def problem(self) -> str:
        """Why it is failing, if it is."""
        outcome = self.health.outcome
        return (self.health.problem or self.summary) if outcome and not outcome.healthy else ""

    @property
    def remedy(self) -> Remedy:
        if self.health.outcome is Outcome.SIGN_IN_NEEDED and (self.key_names or self.uses_browser):
            return Remedy.ADD_KEYS if self.key_names else Remedy.SIGN_IN
        blocked = self.health.outcome is Outcome.BLOCKED
        return Remedy.OPEN_SITE if blocked and self.uses_browser else Remedy.SOURCES


class Sources:
    """Its methods block: call them from a worker thread."""

    def __init__(
        self,
        rulebook: Rulebook,
        recipes: RecipeFiles,
        health: HealthBook,
        pacer: Pacer,
        planner: Planner,
        scanner: Scanner,
        sessions: Sessions,
        secrets: Secrets,
        clock: Clock,
        events: Events,
    ) -> None:
        self._rulebook = rulebook
        self._recipes = recipes
        self._health = health
        self._pacer = pacer
        self._planner = planner
        self._scanner = scanner
        self._sessions = sessions
        self._secrets = secrets
        self._clock = clock
        self._events = events
        self._recipe_stamps = self._stamps()

    def statuses(self, *, only_on: bool = False) -> list[SourceStatus]:
        """Every site, or only those that are on, which spares reading the others' recipes."""
        self.notice_edited_recipes()
        settings, catalogue = self._rulebook.settings(), self._rulebook.catalogue
        timetable = [] if settings.paused else self._planner.timetable(self._clock.now())
        return [
            self._status(catalogue[site], settings, timetable)
            for site in catalogue.names
            if site in settings.sites or not only_on
        ]

    def any_offline(self, sites: Iterable[str]) -> bool:
        return any(self._health.of(site).outcome is Outcome.OFFLINE for site in sites)

    def try_again(self, site: str) -> None:
        """Ends the site's pause, so that it is scanned next."""
        self._health.resume(site)

    def save_key(self, name: str, value: str) -> None:
        """Into the keyring; an empty value removes it. Whatever waited for it goes on."""
        self._secrets.set(name, value)
        for market in self._rulebook.catalogue:
            if name in market.recipe.keys:
                self._sessions.forget(market.name)
                self._health.resume(market.name)
        if name == "mail_password":
            self._health.resume(MAIL)
        self._events.tell(Topic.SETTINGS)

    def override_file(self, site: str) -> Path:
        return self._recipes.start_override(site)

    def notice_edited_recipes(self) -> None:
        """A saved override takes effect at once, and a site that could not be read is tried again."""
        before, self._recipe_stamps = self._recipe_stamps, self._stamps()
        edited = [
            site
            for site in self._rulebook.catalogue.names
            if before.get(site) != self._recipe_stamps.get(site)
        ]
        if edited:
            self._rulebook.catalogue.reload()
            self._events.tell(Topic.SOURCES)
        for site in edited:
            if self._health.of(site).outcome is not Outcome.BLOCKED:
                self._health.resume(site)

    def _stamps(self) -> dict[str, int]:
        stamps = {}
        for path in self._recipes.folder.glob("*.yaml"):
            with suppress(OSError):  # an editor's lock file, or one that is being replaced
                stamps[path.stem] = path.stat().st_mtime_ns
        return stamps

    def _status(
        self, market: Market, settings: Settings, timetable: list[tuple[datetime, Job]]
    ) -> SourceStatus:
        timetable = [(due, job) for due, job in timetable if job.search.site == market.name]
        on, next_try = market.name in settings.sites, timetable[0][0] if timetable else None
        health = self._health.of(market.name)
        edition = (
            health.edition
            if health.edition in market.recipe.editions
            else market.edition_for(settings.country)
        )
        warnings = (
            *health.notes,
            *_failing_searches(health, [job for _, job in timetable]),
            *self._pace_warnings(market),
            *filter(None, [self._recipes.problems.get(market.name)]),
        )
        standing, summary = self._standing(market.name, health, on, bool(warnings), next_try)
        if market.recipe.keys and standing is Standing.TROUBLE and health.outcome is Outcome.SIGN_IN_NEEDED:
            summary = "keys needed"
        return SourceStatus(
            site=market.name,
            title=market.title(edition),
            edition=edition,
            terms=market.recipe.terms,
            on=on,
            standing=standing,
            summary=summary,
            health=health,
            warnings=warnings,
            next_try=next_try,
            requests_this_hour=self._pacer.used_this_hour(market),
            hourly_budget=market.recipe.pacing.requests_per_hour,
            quota=self._pacer.quota(market),
            key_names=market.recipe.keys,
            uses_browser="browser" in market.recipe.routes,
            overridden=self._recipes.overridden(market.name),
        )

    def _standing(
        self, site: str, health: Health, on: bool, warned: bool, next_try: datetime | None
    ) -> tuple[Standing, str]:
        if not on:
            return Standing.OFF, "off"
        if self._planner.waits_for_the_game(site):
            return Standing.WAITING, "paused for the game"
        if health.outcome and not health.outcome.healthy:
            standing = Standing.WARNING if health.outcome is Outcome.OFFLINE else Standing.TROUBLE
            return standing, _FAILURES[health.outcome]
        if self._scanner.is_scanning(site):
            return Standing.SCANNING, "scanning"
        if health.last_success is None:
            return Standing.WARNING if warned else Standing.WAITING, "not scanned yet" if next_try else "idle"
        return Standing.WARNING if warned else Standing.FINE, age_text(
            self._clock.now() - health.last_success
        )

    def _pace_warnings(self, market: Market) -> list[str]:
        if self._pacer.free_again_at(market):
            return ["Its requests are used up for now. Fewer phrases or longer intervals would help."]
        if (slowdown := self._pacer.slowdown(market)) > 1:
            return [f"Today's quota is running low, so scans are {slowdown} times further apart."]
        return []


def _failing_searches(health: Health, jobs: list[Job]) -> list[str]:
    """Those that fail although their site works."""
    if not (health.outcome and health.outcome.healthy):
        return []
    failing = (job for job in jobs if job.failed_last_time)
    return [f"The search “{job.search.phrase}” of “{job.watch.name}” is failing." for job in failing]
