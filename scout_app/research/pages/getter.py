"""Fetching any public page as a polite guest: robots.txt first, and a gap between requests to a host."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.parse import urldefrag, urljoin, urlsplit

from scout_app.markets.tangles import tangle_in
from scout_app.markets.toolkit.refusals import is_block_page
from scout_app.markets.toolkit.waits import retry_after
from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import Outcome, Reply, Request, Unreachable
from scout_app.model.formatting import span_text
from scout_app.model.shop_page import shop_of
from scout_app.research.pages.encodings import page_text
from scout_app.system.addresses import Addresses
from scout_app.system.clock import Clock
from scout_app.system.web import Download, Web

if TYPE_CHECKING:
    from protego import Protego

MAX_PAGE_BYTES = 8 * 2**20
GAP_SECONDS = 5.0
_ROBOT = "Scout"
_MAX_ROBOTS_BYTES = 2 * 2**20
_ROBOTS_KEPT = timedelta(hours=24)
_LONGEST_WAIT = timedelta(seconds=60)  # a longer one is not sat out
_REST_AFTER_TOO_MANY = timedelta(minutes=15)
_LONGEST_REST = timedelta(days=1)
_MAX_REDIRECTS = 5
_MAX_ADDRESS = 2000
_REFUSALS = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS)


class Forbidden(Unreachable):
    """The site's robots.txt does not let programs read the page."""


class TooSoon(Unreachable):
    """The site asked for a pause. Nothing is wrong with it."""


@dataclass(frozen=True, slots=True)
class _Robots:
    rules: "Protego"
    read_at: datetime


def page_address(typed: str) -> str:
    """What the buyer pasted, as an HTTPS address."""
    text = typed.strip()
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError:
        host, port = "", None
    if "." not in host.strip(".") or len(text.split()) != 1 or "\\" in text or not text.isprintable():
        raise InvalidInput("That is no web address. Paste the address of the page.")
    if parts.scheme not in ("http", "https") or parts.username is not None or port not in (None, 443):
        raise InvalidInput("Scout reads only ordinary https addresses, without a port or a login.")
    if len(text) > _MAX_ADDRESS:
        raise InvalidInput(f"That address is longer than {_MAX_ADDRESS:,} characters.")
    return parts._replace(scheme="https", netloc=parts.netloc.lower().removesuffix(":443")).geturl()


class PageGetter:
    """One for the whole engine: `scout.attached(PageGetter)`. Its coroutines raise `Unreachable`."""

    def __init__(self, web: Web, addresses: Addresses, clock: Clock) -> None:
        self._web = web
        self._addresses = addresses
        self._clock = clock
        self._robots: dict[str, _Robots] = {}
        self._turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._free_at: dict[str, datetime] = {}

    async def get(self, url: str, *, gap_seconds: float = GAP_SECONDS, language: str = "") -> Reply:
        """Only a page that answered well. Its `url` is where the redirects ended."""
        headers = (("Accept-Language", language),) if language else ()
        visited: set[str] = set()
        for _ in range(_MAX_REDIRECTS + 1):
            host = urlsplit(url).hostname or ""
            await self.take_turn(url, gap_seconds=gap_seconds, redirected=host in visited)
            visited.add(host)
            request = Request(urldefrag(url).url, headers)
            answer = await self._web.fetch(request, None, MAX_PAGE_BYTES, follow=False)
            if not (300 <= answer.status < 400 and "location" in answer.headers):
                return await self._reply(url, answer)
            url = self._redirected(url, answer.headers["location"])
        raise Unreachable(Outcome.ERROR, f"{shop_of(url)} sent Scout round in circles.")

    async def take_turn(
        self, url: str, *, gap_seconds: float = GAP_SECONDS, redirected: bool = False
    ) -> None:
        """Returns when the page may be asked for, by whatever route."""
        host = urlsplit(url).hostname or ""
        async with self._turns[host]:
            if not redirected:
                await self._wait_for(host)
            rules = await self.require_allowed(url)
            if self._addresses.practice_port is None:
                gap = min(max(gap_seconds, rules.crawl_delay(_ROBOT) or 0), _LONGEST_REST.total_seconds())
                self._rest(host, timedelta(seconds=gap))

    async def require_allowed(self, url: str) -> "Protego":
        rules = await self._rules_of(urlsplit(url).netloc)
        if not rules.can_fetch(urldefrag(url).url, _ROBOT):
            problem = f"{shop_of(url)} asks programs not to read this page (robots.txt), so Scout does not."
            raise Forbidden(Outcome.BLOCKED, problem)
        return rules

    async def _wait_for(self, host: str) -> None:
        """The request before this one may be told to pause while this one waits."""
        waited_for = None
        while (free_at := self._free_at.get(host)) and free_at != waited_for:
            waited_for, wait = free_at, free_at - self._clock.now()
            if _LONGEST_WAIT < wait <= _LONGEST_REST:
                raise TooSoon(Outcome.BLOCKED, f"{host} asked for a pause. Try again in {span_text(wait)}.")
            if timedelta() < wait <= _LONGEST_WAIT:
                await self._clock.sleep(wait.total_seconds())

    def _rest(self, host: str, span: timedelta) -> None:
        """Never shortens a rest, but for one that only a clock set back can have made so long."""
        now = self._clock.now()
        left = self._free_at.get(host, now) - now
        self._free_at[host] = now + min(max(span, left) if left <= _LONGEST_REST else span, _LONGEST_REST)

    async def _rules_of(self, host: str) -> "Protego":
        """As RFC 9309 has it: a missing file allows everything, and a failing one nothing."""
        from protego import Protego

        known, now = self._robots.get(host), self._clock.now()
        if known and abs(now - known.read_at) < _ROBOTS_KEPT:
            return known.rules
        answer = await self._web.fetch(Request(f"https://{host}/robots.txt"), None, _MAX_ROBOTS_BYTES)
        self._heed_too_many(f"https://{host}/", answer)
        if answer.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise Unreachable(Outcome.ERROR, f"{host} has a fault of its own (HTTP {answer.status}).")
        text = answer.body.decode("utf-8-sig", "replace") if answer.status < 300 else ""
        self._robots[host] = _Robots(await asyncio.to_thread(Protego.parse, text), now)
        return self._robots[host].rules

    def _redirected(self, url: str, location: str) -> str:
        try:
            return page_address(self._addresses.inward(urljoin(url, location.replace(" ", "%20"))))
        except (InvalidInput, ValueError):
            problem = f"{shop_of(url)} sent Scout on to an address that it does not open."
            raise Unreachable(Outcome.ERROR, problem) from None

    def _heed_too_many(self, url: str, answer: Download) -> None:
        if answer.status == HTTPStatus.TOO_MANY_REQUESTS:
            asked = retry_after(answer.headers, self._clock.now())
            self._rest(urlsplit(url).hostname or "", _REST_AFTER_TOO_MANY if asked is None else asked)
            raise TooSoon(Outcome.BLOCKED, f"{shop_of(url)} says that it has had too many requests.")

    async def _reply(self, url: str, answer: Download) -> Reply:
        self._heed_too_many(url, answer)
        text = await asyncio.to_thread(page_text, answer.body, answer.headers.get("content-type", ""))
        reply = Reply(
            text=text, received_at=self._clock.now(), url=url, status=answer.status, headers=answer.headers
        )
        await asyncio.to_thread(require_readable, reply)
        return reply


def require_readable(reply: Reply) -> None:
    shop, status = shop_of(reply.url) or "The site", reply.status
    if status in _REFUSALS or is_block_page(reply.text):
        raise Unreachable(Outcome.BLOCKED, f"{shop} turned Scout away or asked for a human check.")
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        raise Unreachable(Outcome.GONE, f"{shop} says that there is no such page.")
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise Unreachable(Outcome.ERROR, f"{shop} has a fault of its own (HTTP {status}).")
    if status >= HTTPStatus.MULTIPLE_CHOICES:
        raise Unreachable(Outcome.ERROR, f"{shop} did not accept the request (HTTP {status}).")
    if tangle := tangle_in(reply.text):
        raise Unreachable(Outcome.UNREADABLE, f"Scout could not read {shop}: the page is {tangle}.")
