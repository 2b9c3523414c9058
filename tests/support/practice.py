"""A practice marketplace, visited through Scout's own HTTP client and readers."""

from dataclasses import replace
from datetime import UTC, datetime

import httpx

from scout_app.markets.catalogue import Catalogue
from scout_app.markets.market import NeedsSession, Session
from scout_app.markets.reading import read_reply
from scout_app.model.exchange import Reply, Request
from scout_app.model.search import ItemLink, Search
from scout_app.practice.demo import DEMO_HOME
from scout_app.practice.server import PracticeMarketplace
from scout_app.practice.sites import STOREFRONTS
from scout_app.practice.stock import Stock
from scout_app.system.addresses import Addresses
from scout_app.system.web import Web

SITES = tuple(sorted(site.name for site in STOREFRONTS))  # a marketplace need not have a storefront
NOON = datetime(2026, 11, 18, 12, tzinfo=UTC)


class Shopper:
    def __init__(self, stock=None):
        self.now = NOON
        self.stock = stock or Stock()
        self.server = PracticeMarketplace(self.stock, lambda: self.now)
        self.catalogue = Catalogue()
        self.cookies = {}  # by site

    async def __aenter__(self):
        self.server.start()
        self.addresses = Addresses(self.server.port)
        self.web = Web(self.addresses)
        return self

    async def __aexit__(self, *_):
        await self.web.close()
        self.server.stop()

    def edition(self, site):
        return self.catalogue[site].edition_for(DEMO_HOME.country)

    def raw(self, url, method="GET", headers=(), **options):
        """One exchange, with no redirect followed."""
        address = httpx.URL(self.addresses.outward(url))
        with httpx.Client(trust_env=False, verify=False) as client:
            headers = {"Host": address.netloc.decode(), **dict(headers)}
            return client.request(method, address.copy_with(host="127.0.0.1"), headers=headers, **options)

    def sign_in(self, site):
        host = self.catalogue[site].recipe.editions[self.edition(site)].host
        answer = self.raw(f"https://{host}/practice/sign-in", "POST")
        self.cookies[site] = answer.headers["set-cookie"].partition(";")[0]

    async def fetch(self, site, request):
        if site in self.cookies:
            request = replace(request, headers=(*request.headers, ("Cookie", self.cookies[site])))
        got = await self.web.fetch(request, self.catalogue[site].recipe.domains)
        fields = {"url": got.url, "status": got.status, "headers": got.headers, "cookies": got.cookies}
        return Reply(text=got.text, received_at=self.now, **fields)

    async def session(self, site, key="anything"):
        market = self.catalogue[site].reader
        request = market.session_request(self.edition(site), dict.fromkeys(market.recipe.keys, key))
        return market.read_session(await self.fetch(site, request))

    async def read(self, site, request, kind="search", session=None):
        market = self.catalogue[site]
        if isinstance(market.reader, NeedsSession):
            session = session or await self.session(site)
            if not isinstance(session, Session):
                return session
            request = replace(request, headers=(*request.headers, *session.headers))
        return read_reply(market, await self.fetch(site, request), self.edition(site), kind)

    async def search(self, site, phrase, category="", session=None):
        search = Search(
            site=site, edition=self.edition(site), phrase=phrase, home=DEMO_HOME, category=category
        )
        return await self.read(site, self.catalogue[site].search_request(search), session=session)

    async def search_every_page(self, site, phrase):
        reading = await self.search(site, phrase)
        listings = list(reading.listings)
        while reading.next_page:
            reading = await self.read(site, reading.next_page)
            listings += reading.listings
        return listings

    async def open(self, listing):
        link = ItemLink(site=listing.site, edition=listing.edition, id=listing.id, url=listing.url)
        return await self.read(
            listing.site, self.catalogue[listing.site].item_request(link, DEMO_HOME), "item"
        )

    async def photo(self, listing):
        domains = self.catalogue[listing.site].recipe.photo_domains
        return (await self.web.fetch(Request(listing.photos[0]), domains)).body
