"""The price in a shop page's markup. In doubt there is none."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from urllib.parse import parse_qsl

from scout_app.markets.html_page import Page, absolute_url, attribute_in, page_title, parse_html, texts_in
from scout_app.model.page_price import PagePrice
from scout_app.model.shop_page import shop_of
from scout_app.research.pages.reading import ShopReading
from scout_app.research.pages.shop.as_paid import better_of
from scout_app.research.pages.shop.attributes import MICRODATA, RDFA, marked_things, open_graph
from scout_app.research.pages.shop.json_ld import json_ld_things
from scout_app.research.pages.shop.offers import claims_of, open_graph_claims
from scout_app.research.pages.shop.products import Subject, main_products, name_of
from scout_app.research.pages.shop.settling import Setting, settle
from scout_app.research.pages.shop.shown import Shown
from scout_app.research.pages.shop.things import Thing

_MOST_VARIANTS = 200
_LONGEST_NAME = 200
NO_PRICE = "The page does not state its price in a form that programs can read."
_IN_DOUBT = "The page's data and its text disagree about the price."


class ShopDocument:
    """A page, parsed once for every way of reading it."""

    def __init__(self, text: str, url: str = "", country: str = "") -> None:
        self.page = page = parse_html(text)
        self._url = url
        self.shown = Shown(page)
        self.tags = open_graph(page)
        own = (attribute_in(page, "link[rel=canonical]", "href"), self.tags.text("url"), url)
        addresses = tuple(filter(None, (absolute_url(each, url) for each in own)))
        headings = (self.tags.text("title"), *texts_in(page, "h1")[:3], page_title(text))
        self.subject = Subject(tuple(filter(None, headings)), addresses)
        self.country = country or _country_of(page, url or next(iter(addresses), ""))

    @cached_property
    def name(self) -> str:
        """The heading where the title bears it out: some pages give the heading to their logo."""
        headings = [
            each for each in texts_in(self.page, "h1")[:3] if each in " ".join(self.subject.headings[-1:])
        ]
        return max(headings, key=len, default=next(iter(self.subject.headings), ""))[:_LONGEST_NAME]

    def read_markup(self) -> ShopReading:
        microdata = marked_things(self.page, MICRODATA)
        loose = {each.text for each in microdata[-1].values("pricecurrency")}
        currency = self.tags.text("price:currency") or (loose.pop() if len(loose) == 1 else "")
        setting = Setting(self.shown, self.country, currency)
        syntaxes = (json_ld_things(self.page), microdata, marked_things(self.page, RDFA))
        readings = [self._of_products(main_products(each, self.subject), setting) for each in syntaxes]
        name = next((each.name for each in readings if each.name), self.name)
        readings.append(ShopReading(name, self._of_tags(name, setting)))
        priced = [each for each in readings if each.prices]
        if not priced:
            return ShopReading(name, problem=NO_PRICE)
        believed = _believed(priced, self.shown)
        if believed is None:
            return ShopReading(name, problem=_IN_DOUBT)
        return ShopReading(believed.name or name, self._with_stock(believed, priced))

    def _of_products(self, products: Sequence[Thing], setting: Setting) -> ShopReading:
        if not products:
            return ShopReading("")
        name = max(map(name_of, products), key=self.subject.likeness)[:_LONGEST_NAME] or self.name
        claims = [claim for product in products for claim in claims_of(product)]
        claims = [each for each in claims if _selects(self._url, each.url)] or claims
        prices = settle(claims[: 10 * _MOST_VARIANTS], name, setting)[:_MOST_VARIANTS]
        named = (replace(each, plan=each.plan[:_LONGEST_NAME]) for each in prices)
        return ShopReading(name, tuple(named))

    def _of_tags(self, name: str, setting: Setting) -> tuple[PagePrice, ...]:
        """The sale price comes first. It is passed over once the page shows only the usual one."""
        prices = [price for claim in open_graph_claims(self.tags) for price in settle([claim], name, setting)]
        seen = [price for price in prices if self.shown.sightings(price.money.amount)]
        return tuple((seen or prices)[:1])

    def _with_stock(self, reading: ShopReading, others: Sequence[ShopReading]) -> tuple[PagePrice, ...]:
        if self.shown.says_sold_out and len(reading.prices) == 1:
            return (replace(reading.prices[0], in_stock=False),)
        if len(reading.prices) == 1 and reading.prices[0].in_stock is None:
            said = (each.prices[0].in_stock for each in others if each.prices[0].in_stock is not None)
            return (replace(reading.prices[0], in_stock=next(said, None)),)
        return reading.prices


def read_shop_page(text: str, url: str = "", country: str = "") -> ShopReading:
    return ShopDocument(text, url, country).read_markup()


def _selects(address: str, offer: str) -> bool:
    """Whether the address that the buyer gave names this variant, as `?variant=7` does."""
    asked, own = (set(parse_qsl(each.partition("#")[0].partition("?")[2])) for each in (address, offer))
    return bool(own) and own <= asked


def _believed(readings: Sequence[ShopReading], shown: Shown) -> ShopReading | None:
    """Where the kinds of markup disagree: the one that the page bears out, else the most of them."""

    def agree(one: ShopReading, other: ShopReading) -> bool:
        return not {each.money for each in one.prices}.isdisjoint(each.money for each in other.prices)

    def is_seen(reading: ShopReading) -> bool:
        return any(shown.sightings(each.money.amount) for each in reading.prices)

    left = [each for each in readings if is_seen(each)] or list(readings)
    left.sort(key=lambda each: -len(each.prices))
    for reading in left:
        if 2 * sum(agree(reading, other) for other in left) > len(left):
            return reading
    if len(left) != 2 or not is_seen(left[0]) or len(left[0].prices) > 1:
        return None
    low, high = sorted(left, key=lambda each: each.prices[0].money.amount)
    if low.prices[0].money.currency != high.prices[0].money.currency:
        return None
    better = better_of(low.prices[0], high.prices[0], shown)
    return next((each for each in left if each.prices[0] is better), None)


def _country_of(page: Page, url: str) -> str:
    """Only to tell whose dollars or crowns are meant."""
    ending = shop_of(url).rpartition(".")[2]
    region = attribute_in(page, "html", "lang").replace("_", "-").partition("-")[2]
    return (ending if len(ending) == 2 else region).upper()
