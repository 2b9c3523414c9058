"""Asking a site one thing, by its routes in order, and reading the reply."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from scout_app.hunt.absences import SHORTEST
from scout_app.hunt.browser import Browser
from scout_app.hunt.sources.connection import ConnectionProbe, Line
from scout_app.hunt.sources.health import HealthBook
from scout_app.hunt.sources.pacing import Pacer, Postponed
from scout_app.hunt.sources.sessions import KeysMissing, Sessions, TurnedAway
from scout_app.markets.market import Kind, Market, ReportsQuota
from scout_app.markets.toolkit.waits import retry_after
from scout_app.model.exchange import Outcome, Reading, Reply, Request, Unreachable
from scout_app.model.home import Home
from scout_app.model.search import ItemLink
from scout_app.system.clock import Clock
from scout_app.system.secrets import Secrets
from scout_app.system.web import OFFLINE_MODE, Web

# A block is not among them: no other route is tried to get round one.
_WORTH_ANOTHER_ROUTE = (Outcome.UNREADABLE, Outcome.SIGN_IN_NEEDED)
_SLEPT = "The computer slept in the middle of a request. Scout asks again."
_QUOTA_ASKED_EVERY = timedelta(hours=1)

# Given a reply that no reader could read, and that failure: a better reading, or the failure again.
LastReader = Callable[[Market, str, Reply, Kind, Reading], Awaitable[Reading]]


@dataclass(frozen=True, slots=True)
class Fetched:
    reading: Reading
    route: str = ""
    reply: Reply | None = None


class Fetcher:
    def __init__(
        self,
        web: Web,
        browser: Browser,
        secrets: Secrets,
        pacer: Pacer,
        health: HealthBook,
        clock: Clock,
        last_reader: LastReader,
    ) -> None:
        self.sessions = Sessions(secrets, clock, self._send_paced)
        self.probe = ConnectionProbe(web, clock)
        self._web = web
        self._browser = browser
        self._pacer = pacer
        self._health = health
        self._clock = clock
        self._last_reader = last_reader
        self._quota_asked: dict[str, datetime] = {}

    async def read(
        self, market: Market, edition: str, request: Request, kind: Kind, *, share: float = 1
    ) -> Fetched:
        """Every failure is an outcome. Only `Postponed` is raised: the site was not asked."""
        if self._web.switched_off:
            return Fetched(Reading(Outcome.OFFLINE, problem=OFFLINE_MODE))
        first, *others = market.recipe.routes
        began = self._clock.now()
        try:
            fetched = await self._by_route(first, market, edition, request, kind, share)
        except KeysMissing as error:
            return Fetched(Reading(error.outcome, problem=error.problem))
        if fetched.reply is None and self._clock.now() - began >= SHORTEST:  # far beyond any time-out
            return replace(fetched, reading=Reading(Outcome.OFFLINE, problem=_SLEPT))
        fetched = await self._blame(fetched)
        for route in others:
            if fetched.reading.outcome in _WORTH_ANOTHER_ROUTE:
                with suppress(Postponed):
                    again = await self._by_route(route, market, edition, request, kind, share)
                    if again.reading.outcome.healthy or again.reading.outcome is Outcome.BLOCKED:
                        fetched = again
        if fetched.reading.outcome is Outcome.BLOCKED:
            await self.note_failure(market, edition, fetched)
        if fetched.reply and fetched.reading.outcome is Outcome.UNREADABLE:
            reading = await self._last_reader(market, edition, fetched.reply, kind, fetched.reading)
            return replace(fetched, reading=reading)
        if kind == "search" and fetched.reading.outcome is Outcome.GONE:  # healthy only for an item
            problem = f"{market.title()} no longer has this search page."
            return replace(fetched, reading=Reading(Outcome.ERROR, problem=problem))
        return fetched

    async def item_page(self, market: Market, link: ItemLink, home: Home, *, share: float = 1) -> Fetched:
        """A site may answer that the item has to be asked for in another way."""
        fetched = await self.read(market, link.edition, market.item_request(link, home), "item", share=share)
        if not fetched.reading.listings and fetched.reading.next_page:
            return await self.read(market, link.edition, fetched.reading.next_page, "item", share=share)
        return fetched

    async def read_item(self, market: Market, link: ItemLink, home: Home, *, share: float = 1) -> Reading:
        """With whatever the site keeps apart from the item's page."""
        reading = (await self.item_page(market, link, home, share=share)).reading
        if reading.outcome is Outcome.OK and (step := market.follow_up(reading.listings[0])):
            with suppress(Postponed):
                more = (await self.read(market, link.edition, step.request, step, share=share)).reading
                return more if more.outcome.healthy else reading
        return reading

    def hurry(self, market: Market) -> None:
        self._pacer.hurry(market)

    async def note_failure(self, market: Market, edition: str, fetched: Fetched) -> None:
        reading, reply = fetched.reading, fetched.reply
        wait = retry_after(reply.headers, reply.received_at) if reply else None
        await asyncio.to_thread(
            self._health.failed, market.name, reading.outcome, reading.problem, edition=edition, wait=wait
        )

    async def refresh_quota(self, market: Market, edition: str) -> None:
        """Other programs may use the same keys, so the site's own count beats Scout's."""
        now = self._clock.now()
        reader, asked = market.reader, self._quota_asked.get(market.name)
        if not isinstance(reader, ReportsQuota) or (asked and abs(now - asked) < _QUOTA_ASKED_EVERY):
            return
        self._quota_asked[market.name] = now
        with suppress(Unreachable, Postponed):
            request = await self._with_token(market, edition, reader.quota_request())
            if quota := reader.read_quota(await self._send_paced(market, request)):
                await asyncio.to_thread(self._pacer.note_quota, market, quota)

    async def _by_route(
        self, route: str, market: Market, edition: str, request: Request, kind: Kind, share: float
    ) -> Fetched:
        from scout_app.markets.reading import read_reply

        try:
            for _ in range(2):
                reply = await self._ask(route, market, edition, request, share)
                reading = await asyncio.to_thread(read_reply, market, reply, edition, kind)
                if not reading.session_expired:
                    break
                self.sessions.forget(market.name)
        except KeysMissing:
            raise
        except Unreachable as error:
            refusal = error.reply if isinstance(error, TurnedAway) else None
            return Fetched(Reading(error.outcome, problem=error.problem), route, refusal)
        return Fetched(reading, route, reply)

    async def _ask(self, route: str, market: Market, edition: str, request: Request, share: float) -> Reply:
        self._keep_off_if_blocked(market)
        if route == "http":
            return await self._send_paced(market, await self._with_token(market, edition, request), share)
        async with self._pacer.turn(market, share=share):
            self._keep_off_if_blocked(market)
            return await self._browser.fetch(market, edition, request)

    async def _with_token(self, market: Market, edition: str, request: Request) -> Request:
        return replace(request, headers=request.headers + await self.sessions.headers(market, edition))

    async def _send_paced(self, market: Market, request: Request, share: float = 1) -> Reply:
        async with self._pacer.turn(market, share=share):
            self._keep_off_if_blocked(market)  # another request may have met one while this one waited
            download = await self._web.fetch(request, market.recipe.domains)
        return Reply(
            text=download.text,
            received_at=self._clock.now(),
            url=download.url,
            status=download.status,
            headers=download.headers,
            cookies=download.cookies,
        )

    def _keep_off_if_blocked(self, market: Market) -> None:
        health = self._health.of(market.name)
        if health.outcome is Outcome.BLOCKED and health.is_paused(self._clock.now()):
            raise Postponed(f"{health.problem} Scout is leaving it alone for a while.")

    async def _blame(self, fetched: Fetched) -> Fetched:
        """A failure is the site's only if the rest of the internet answers."""
        reading = fetched.reading
        if reading.outcome.healthy or reading.outcome is Outcome.BLOCKED:
            return fetched
        line = await self.probe.line()
        if line is Line.LOGIN_PAGE or (line is Line.OFFLINE and fetched.reply is None):
            return replace(fetched, reading=Reading(Outcome.OFFLINE, problem=line.value))
        if reading.outcome is Outcome.OFFLINE:
            return replace(fetched, reading=replace(reading, outcome=Outcome.ERROR))
        return fetched
