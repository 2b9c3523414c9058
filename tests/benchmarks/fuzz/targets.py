"""Each parser, with what it is fed. What it reads goes on through the real store, judge and board."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache, partial

from ruamel.yaml import YAML

from scout_app.alerts.thumbnail import thumbnail
from scout_app.claude.photos import downscaled
from scout_app.claude.pieces import Cutter
from scout_app.cli.page_parsing import prices_in_page
from scout_app.hunt import pasted
from scout_app.hunt.inputs.listing_file import read_listing_file
from scout_app.hunt.inputs.saved_pages import site_of
from scout_app.hunt.sources.scrubbing import scrubbed
from scout_app.hunt.typed_input import read_amount, read_time
from scout_app.hunt.watch_files.importing import preview_import
from scout_app.judge.photo_hash import hash_photo
from scout_app.judge.profile import shipped_profiles
from scout_app.judge.verdicts import Judge
from scout_app.markets.listing_links import real_address
from scout_app.markets.mail.alerts import read_mail
from scout_app.markets.mail.links import item_behind
from scout_app.markets.price_text import read_price
from scout_app.markets.reading import read_reply
from scout_app.model.errors import ScoutError
from scout_app.model.ledger import Item
from scout_app.model.search import SearchLink
from scout_app.model.site_pages import Purpose
from scout_app.resale.drafts.photos import clean_photo
from scout_app.resale.ledger.ledger import Ledger
from scout_app.resale.replies.stock import Stock
from scout_app.resale.replies.suggestions import suggest
from scout_app.research.find.finder import Finder
from scout_app.research.pages.getter import page_address
from scout_app.research.pages.shop.quoted import price_prompt
from scout_app.research.pages.shop.reader import ShopDocument
from scout_app.research.subscriptions.catalogue import load_catalogue
from scout_app.store.codec import encode
from scout_app.system.profile_files import ProfileFiles
from scout_app.system.recipe_files import RecipeFiles
from scout_app.trade.buying.rules import load_rules
from scout_app.trade.desk import Trade
from scout_app.trade.messages.replies import signs_in, statements_in
from scout_app.trade.snipes import replies as gixen
from scout_automation.steps.amounts import amounts_in
from scout_automation.steps.shelf import RecipeKey, RecipeShelf
from tests.benchmarks.fuzz import seeds
from tests.support.buyers import TERMS, labelled, message
from tests.support.hunt import KIT, Hunt, euros
from tests.support.messages import PaperSite
from tests.support.offers import make_context, make_listing, make_watch
from tests.support.replies import NOW, reply, search, search_from

_PROFILES = {"ddr4 32gb": "laptop-ram-ddr4", "rtx 3080": "graphics-card", "wd red 4tb": "hard-drive"}
_PRICES = ("1.234,50 € VB", "US $11.00 to $20.00", "€ 999,-", "Za darmo", "1,2k zł", "2026-12-24T18:30")
_SELLER_REPLIES = ("Ja, ist SO-DIMM 2x16GB. 90 € per PayPal Freunde, ruf an: +49 151 2345678, a@b.de",)


@dataclass(frozen=True)
class Target:
    name: str
    seeds: Callable[[], Sequence]  # each a text, bytes, or a tuple that ends in one
    read: Callable


@contextmanager
def parsers_in(folder):
    hunt = Hunt(folder / "data")
    with hunt.server, asyncio.Runner() as runner:
        hunt.open()
        parsers = Parsers(hunt, runner.run, folder)
        try:
            yield parsers
        finally:
            parsers.stock.close()
            runner.run(hunt.scout.close())


class Parsers:
    def __init__(self, hunt, run, folder):
        self._scout, self._run, self._folder = hunt.scout, run, folder
        self._catalogue, self._context = hunt.scout.catalogue, make_context()
        self._practice = run(seeds.practice_replies(hunt))
        self._watch = hunt.watch()
        self._ledger = Ledger(Trade(hunt.scout, PaperSite(hunt.clock)))
        self._finder = Finder(hunt.scout)
        self._stored = set()
        self._kit = Item(id=1, title=KIT, quantity=3, asking=euros(100), floor=euros(85))
        self.stock = Stock([self._kit, Item(id=2, title="iPhone 14 Pro", asking=euros(500))], self._context)
        self._judge = cache(self._new_judge)

    def targets(self):
        def buyers():
            return [text for *_, text in labelled("messages")]

        def queries():
            return [row["ask"] for row in YAML(typ="safe").load(seeds.TESTS / "research/find/queries.yaml")]

        def watch_files():
            samples = sorted((seeds.TESTS / "hunt/watch_files/samples").iterdir())
            return [(file.name, seeds.text_of(file)) for file in samples]

        def figures():
            return [row for name in ("numbers", "taxes", "buying") for row in seeds.single_figures(name)]

        return [
            Target("prices", lambda: [*_PRICES * 50, *seeds.labelled("prices.jsonl", "text")], self.price),
            Target("titles", seeds.titles, self.title),
            Target("descriptions", seeds.titles, self.description),
            Target("phrases", seeds.titles, self.phrase),
            Target("addresses", self._addresses, self.address),
            *(Target(site, partial(self._replies, site), self.site) for site in self._catalogue.names),
            Target("mails", lambda: [*seeds.MAILS, *seeds.captured("email/*")], self.mail),
            Target("listing files", lambda: seeds.LISTING_TABLES, self.listing_file),
            Target("watch files", watch_files, self.watch_file),
            Target("ledger files", lambda: seeds.LEDGER_TABLES, self.ledger_file),
            Target("recipes", partial(seeds.shipped, "sites/*.yaml"), self.recipe),
            Target("profiles", partial(seeds.shipped, "profiles/*.yaml"), self.profile),
            Target("figures", figures, self.figures),
            Target("lessons", self._lessons, self.lesson),
            Target("catalogue", partial(seeds.single_figures, "subscriptions"), self.subscription_catalogue),
            Target("shop pages", lambda: [*seeds.SHOP_PAGES * 9, *seeds.captured("page/shop-*")], self.page),
            Target("subscriptions", lambda: seeds.captured("page/sub-*"), self.page),
            Target("queries", queries, self._finder.find),
            Target("buyers", buyers, self.buyer),
            Target("sellers", lambda: [*_SELLER_REPLIES * 40, *buyers()], self.seller),
            Target("gixen", lambda: seeds.GIXEN_REPLIES, self.gixen),
            Target("photos", seeds.photos, self.photo),
        ]

    def price(self, text):
        for read in (read_price, read_time, partial(read_amount, currency="EUR")):
            with suppress(ScoutError):
                read(text)
        amounts_in(text, "EUR")

    def title(self, phrase, text):
        encode(self._judge(phrase).verdict(make_listing(text)))

    def description(self, phrase, text):
        encode(
            self._judge(phrase).verdict(make_listing(phrase, description=text, attributes=(("Typ", text),)))
        )

    def phrase(self, title, text):
        watch = pasted.from_words(text).watch
        Judge(watch, None, self._context).verdict(make_listing(title))

    def address(self, text):
        item_behind(text, self._catalogue)
        with suppress(ScoutError):
            page_address(text)
        with suppress(ScoutError):
            real_address(make_listing(url=text), self._catalogue)
        if isinstance(link := pasted.link_in(text, self._catalogue), SearchLink):
            encode(pasted.from_search(link, self._catalogue).watch)
            market = self._catalogue[link.choice.site]
            market.search_request(search_from(link, edition=link.choice.edition or market.edition_for("")))

    def site(self, site, text):
        market, answer = self._catalogue[site], reply(text)
        reading = read_reply(market, answer, "")
        self._store(reading.listings)
        if not reading.outcome.healthy and len(text) < 50_000:
            scrubbed(answer, ["Utrecht"])
            site_of(answer, self._catalogue)
            if not reading.damaged:
                Cutter(market, market.edition_for("")).results(answer)

    def mail(self, text):
        self._store(read_mail(text.encode(), self._catalogue, NOW).listings)

    def listing_file(self, text):
        table = read_listing_file(self._file("rows.csv", text), self._context, NOW, self._scout.photos.adopt)
        self._store([each.listing for each in table.sightings])

    def watch_file(self, name, text):
        for watch in preview_import(self._scout, self._file(name, text)).chosen(replacing=True)[:3]:
            encode(watch)
            Judge(watch, None, self._context).verdict(make_listing(KIT))

    def ledger_file(self, text):
        self._ledger.take_in(self._ledger.preview_import(self._file("ledger.csv", text)))
        try:
            self._ledger.statement()
            self._ledger.export(self._folder / "out.csv")
        finally:
            for item in self._ledger.items():
                with suppress(ScoutError):
                    self._ledger.remove(item.id)

    def recipe(self, site, text):
        files = RecipeFiles(self._file(f"{site}.yaml", text).parent)
        market = type(self._catalogue[site].reader)(files.load(site))
        market.search_request(search(site, edition=market.edition_for("")))
        for _, body in self._practice[site]:
            read_reply(market, reply(body), "")

    def profile(self, _, text):
        profile = ProfileFiles(self._file("profiles/own.yaml", text).parent).get("own")
        for phrase, title in (("ddr4 32gb", KIT), ("rtx 3080", "RTX 3080 10GB"), ("4tb", "WD Red 4TB SATA")):
            Judge(make_watch(phrase), profile, self._context).verdict(make_listing(title))

    def figures(self, name, text):
        for price in (40, 90, 95, 100, 105, 110, 115, 120):  # enough for a typical price and a bargain
            self._store([make_listing(KIT, price, id=f"usual {price}")])
        file = self._file(f"data/{name}.yaml", text)
        try:
            load_rules(self._folder / "data" / "buying.yaml")
            listing = make_listing(KIT, site="ebay", edition="us", shipping=euros(5))
            Judge(self._watch, None, self._scout.rulebook.context()).verdict(listing)
            self._scout.boards.of_watch(self._watch.id)
        finally:
            file.unlink()

    def lesson(self, site, text):
        self._file(f"lessons/{site}/{Purpose.CHECKOUT}-de.yaml", text)
        recipe = RecipeShelf(self._folder / "lessons").load(RecipeKey(site, Purpose.CHECKOUT, "de"))
        recipe.lacks(Purpose.CHECKOUT)

    def subscription_catalogue(self, _, text):
        load_catalogue(self._file("subscriptions.yaml", text))

    def page(self, text):
        _, prices, _ = prices_in_page(text, "", self._scout.folder)
        encode(prices[0]) if prices else price_prompt(ShopDocument(text))

    def buyer(self, text):
        suggest(message(text, self._kit if len(text) % 2 else None), self.stock, TERMS)
        suggest(message("Still there?", self._kit), self.stock, TERMS, edited=text)

    def seller(self, text):
        statements_in(text)
        signs_in(text, "kleinanzeigen", self._context)

    def gixen(self, text):
        for read in (gixen.api_error, gixen.api_rows, gixen.web_session, gixen.web_error, gixen.web_rows):
            read(text)

    def photo(self, data):
        (file := self._folder / "photo").write_bytes(data)
        thumbnail(file)
        downscaled([file])
        with suppress(ScoutError):
            hash_photo(data)
        clean_photo(data)

    def _new_judge(self, phrase):
        return Judge(make_watch(phrase), shipped_profiles().get(_PROFILES.get(phrase)), self._context)

    def _replies(self, site):
        own = [text for _, text in self._practice[site]]
        return [(site, text) for text in (*own * 4, *seeds.captures_of(site))]

    def _addresses(self):
        asked = [url for replies in self._practice.values() for url, _ in replies]
        searches = (
            "https://www.ebay.de/sch/i.html?_nkw=ddr4+32gb&_sacat=170083&_udlo=20&_udhi=120&_sadis=25&LH_BIN=1",
            "https://www.kleinanzeigen.de/s-pc-zubehoer/berlin/preis:20:120/ddr4/k0c225l3331r20",
            "https://www.marktplaats.nl/l/computers/ram/#q:ddr4|PriceCentsTo:12000|distanceMeters:25000",
            "https://www.olx.pl/elektronika/q-ddr4/?search%5Bfilter_float_price:to%5D=500&search%5Bdist%5D=30",
            "https://www.vinted.nl/catalog?search_text=ddr4&price_to=120&catalog[]=2994&currency=EUR",
            "https://es.wallapop.com/search?keywords=ddr4&max_sale_price=120&distance=30000&latitude=40.4",
            "https://www.facebook.com/marketplace/berlin/search?query=ddr4&maxPrice=120&radius=40",
            "https://www.leboncoin.fr/recherche?text=ddr4&price=20-120&locations=Paris__48.8_2.3_9000_20000",
        )
        return [*asked, *searches * 3, f"https://click.example/?u={seeds.LINK}"]

    def _lessons(self):
        lesson = (
            "steps:\n  - element: buy button\n    do: open\n    url: https://{host}/{id}\n"
            "  - element: pay button\n    binding: true\n"
            "elements:\n  total:\n    - css: b.sum\n      role: cell\n"
        )
        return [("vinted", lesson)]

    def _file(self, name, text):
        file = self._folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
        return file

    def _store(self, listings):
        """A few that were not seen before, under a title that takes them through every stage."""
        new = [each for each in listings if hash(each) not in self._stored]
        self._stored.update(map(hash, new))
        wanted = [replace(each, title=f"{KIT} {each.title}") for each in new[:5]]
        for listing in wanted:
            encode(listing)
            encode(self._judge("ddr4 32gb").verdict(listing))
        if wanted:
            self._run(self._scout.pipeline.take(self._watch.id, wanted[:2]))
            self._scout.boards.of_watch(self._watch.id)
