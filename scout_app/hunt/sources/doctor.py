"""Trying each site, the browser, the keyring and each key once, and saying in plain words what works."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from scout_app.hunt.browser import Browser
from scout_app.hunt.plan import Planner
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.sources.fetcher import Fetched, Fetcher
from scout_app.hunt.sources.health import HealthBook
from scout_app.hunt.sources.pacing import Postponed
from scout_app.markets.market import Market
from scout_app.model.errors import ScoutError
from scout_app.model.exchange import Outcome, Unreachable
from scout_app.model.formatting import counted
from scout_app.model.search import ItemLink, Search
from scout_app.system.recipe_files import RecipeFiles
from scout_app.system.secrets import SECRET_TITLES, Secrets

_EVERYDAY_SEARCH = "iphone"  # on sale on every site at any time
_REPORT = "report.txt"


@dataclass(frozen=True, slots=True)
class Finding:
    subject: str
    works: bool | None  # None: not in use, or only partly a problem
    text: str
    site: str = ""
    outcome: Outcome | None = None
    reply: str = ""  # the one that failed, scrubbed, as `scout parse` reads it


@dataclass(frozen=True, slots=True)
class Service:
    """Something with a key of its own that can be tried."""

    subject: str
    in_use: Callable[[], bool]
    check: Callable[[], Awaitable[str]]


class Doctor:
    def __init__(
        self,
        rulebook: Rulebook,
        planner: Planner,
        fetcher: Fetcher,
        health: HealthBook,
        recipes: RecipeFiles,
        browser: Browser,
        secrets: Secrets,
        services: Sequence[Service],
    ) -> None:
        self._rulebook = rulebook
        self._planner = planner
        self._fetcher = fetcher
        self._health = health
        self._recipes = recipes
        self._browser = browser
        self._secrets = secrets
        self._services = services

    async def examine(self) -> list[Finding]:
        settings = await asyncio.to_thread(self._rulebook.settings)
        markets = [market for market in self._rulebook.catalogue if market.name in settings.sites]
        findings = await asyncio.gather(
            *(self.examine_site(market.name) for market in markets),
            self._examine_browser(needed=any(market.recipe.routes[0] == "browser" for market in markets)),
            asyncio.to_thread(self._examine_keyring),
            *(self._examine_service(service) for service in self._services),
        )
        no_site = (
            [] if markets else [Finding("Sites", None, "None is turned on, so Scout has nowhere to look.")]
        )
        return [*no_site, *findings, *await asyncio.to_thread(self._examine_files)]

    async def examine_site(self, site: str) -> Finding:
        """One search and one listing's page. A site that works again is scanned at once."""
        market = self._rulebook.catalogue[site]
        try:
            step, fetched = await self._try_site(market, await asyncio.to_thread(self._search_for, market))
        except Postponed as wait:
            return Finding(market.title(), False, str(wait), site, self._health.of(site).outcome)
        reading = fetched.reading
        if reading.outcome.healthy and not reading.fallback:
            await asyncio.to_thread(self._health.resume, site)
            return Finding(
                market.title(), True, " ".join([step, *reading.notes, *reading.hints]), site, reading.outcome
            )
        if reading.outcome is Outcome.SIGN_IN_NEEDED:  # so that Sources and Accounts offer the remedy
            await asyncio.to_thread(self._health.failed, site, reading.outcome, reading.problem)
        text = " ".join(filter(None, [step, reading.problem, *reading.notes]))
        reply = await asyncio.to_thread(self._shareable, market, fetched)
        return Finding(
            market.title(), None if reading.fallback else False, text, site, reading.outcome, reply
        )

    async def _try_site(self, market: Market, search: Search) -> tuple[str, Fetched]:
        """What has worked, and the reply that decides."""
        results = await self._fetcher.read(market, search.edition, market.search_request(search), "search")
        if not results.reading.outcome.healthy:
            return "", results
        listings = [listing for listing in results.reading.listings if not listing.filler]
        found = f"A search for “{search.phrase}” gave {counted(len(listings), 'listing')}"
        if not listings or results.reading.fallback:
            return f"{found}.", results
        link = ItemLink(site=market.name, edition=search.edition, id=listings[0].id, url=listings[0].url)
        page = await self._fetcher.item_page(market, link, search.home)
        if page.reading.outcome.healthy and not page.reading.fallback:
            return f"{found}, and a listing's own page was read.", results
        return f"{found}, but a listing's own page is a problem.", page

    def _search_for(self, market: Market) -> Search:
        """One of the buyer's own, a failing one first."""
        jobs = [job for job in self._planner.jobs() if job.search.site == market.name]
        if jobs:
            return max(jobs, key=lambda job: job.failed_last_time).search
        home = self._rulebook.settings().home
        return Search(
            site=market.name, edition=market.edition_for(home.country), phrase=_EVERYDAY_SEARCH, home=home
        )

    def _shareable(self, market: Market, fetched: Fetched) -> str:
        from scout_app.hunt.inputs.saved_pages import with_head
        from scout_app.hunt.sources.scrubbing import scrubbed

        if fetched.reply is None:
            return ""
        settings, account = self._rulebook.settings(), market.recipe.account
        keys = (self._secrets.get(name) or "" for name in SECRET_TITLES)
        own_words = (settings.postcode, settings.mail_username, *keys)
        sellers = (listing.seller.name for listing in fetched.reading.listings)
        return with_head(scrubbed(fetched.reply, own_words, account.signed_in if account else "", sellers))

    async def _examine_browser(self, *, needed: bool) -> Finding:
        try:
            return Finding("Browser", True, f"{await self._browser.check()} starts.")
        except Unreachable as error:
            aside = "" if needed else " None of your sites needs one to be scanned."
            return Finding("Browser", False if needed else None, error.problem + aside)

    def _examine_keyring(self) -> Finding:
        problem = self._secrets.problem()
        keys = [title for name, title in SECRET_TITLES.items() if self._secrets.get(name)]
        held = f" Scout has your {', '.join(keys)}." if keys else " You have given Scout no key."
        return Finding("Keyring", None if problem else True, (problem or "Keys can be stored.") + held)

    async def _examine_service(self, service: Service) -> Finding:
        if not await asyncio.to_thread(service.in_use):
            return Finding(service.subject, None, "Not set up. It is optional.")
        try:
            return Finding(service.subject, True, await service.check())
        except ScoutError as error:
            return Finding(service.subject, False, str(error))

    def _examine_files(self) -> list[Finding]:
        self._rulebook.profiles.all()
        for site in self._rulebook.catalogue.names:
            self._recipes.load(site)
        problems = [*self._recipes.problems.values(), *self._rulebook.profiles.problems.values()]
        try:
            self._rulebook.numbers()
        except ScoutError as error:
            problems.append(str(error))
        return [Finding("Your files", False, problem) for problem in problems]


def verdict_word(finding: Finding) -> str:
    return {True: "works", False: "FAILS", None: "note"}[finding.works]


def report_folder(reports: Path, now: datetime) -> Path:
    return reports / f"{now.astimezone():%Y-%m-%d %H.%M.%S}"


def save_report(findings: Sequence[Finding], folder: Path) -> Path:
    """Writes the findings and each failing reply into the folder, and returns the findings' file."""
    from scout_app.hunt.sources.scrubbing import without_contacts

    lines = [f"{finding.subject} ({verdict_word(finding)}): {finding.text}" for finding in findings]
    files = {}
    for finding in (finding for finding in findings if finding.reply):
        name = f"{finding.site}-reply.txt"
        files[name] = finding.reply
        lines.append(f"\nTo read {finding.subject}'s reply again: scout parse {name} --site {finding.site}")
    lines.append(
        "\nCookies, keys and the personal details that Scout recognises are removed. Look before you share."
    )
    files[_REPORT] = without_contacts("\n".join(lines)).replace(str(Path.home()), "~") + "\n"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8", errors="replace", newline="")
    except OSError as error:
        raise ScoutError(f"The report could not be saved in {folder}: {error.strerror}.") from error
    return folder / _REPORT
