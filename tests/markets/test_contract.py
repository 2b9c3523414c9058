"""What holds for every site in the catalogue."""

import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scout_app.markets.catalogue import is_within
from scout_app.markets.deferred import DeferredMarket
from scout_app.markets.market import Market
from scout_app.model.exchange import Outcome
from scout_app.model.home import Home
from scout_app.model.search import ItemLink
from tests.support.captures import CAPTURES, each_of, expected_of
from tests.support.replies import CATALOGUE, page, read, search
from tests.support.shared import SHARED, needs_shared

HOME = Home(postcode="04109", latitude=51.3, longitude=12.4)
GARBAGE = [
    *("", " ", "null", "[]", "{}", "0", "\x00\xff", '{"data": {"items": 5}}', "[" * 5000),
    page("<h1>Welcome to the hotel's wifi</h1>"),
    page("<p>Something new</p>" * 300 + '<script>var captcha = "sold", results = [];</script>'),
]

every_site_capture = each_of([path for path in CAPTURES if path.parent.name in CATALOGUE])
every_site = pytest.mark.parametrize("site", CATALOGUE.names)


def assert_polite(request, recipe):
    parts = urlsplit(request.url)
    assert parts.scheme == "https"
    assert is_within(parts.hostname, recipe.domains)
    assert all(value.isprintable() and "Mozilla" not in value for _, value in request.headers)


@every_site
def test_the_recipe_is_complete(site):
    market = CATALOGUE[site]
    recipe = market.recipe
    assert market.reader.name == site
    assert all((recipe.title, recipe.terms, recipe.photo_domains, recipe.urls, recipe.selectors))
    for key, edition in recipe.editions.items():
        assert is_within(edition.host, recipe.domains)
        assert (len(edition.country), len(edition.language), len(edition.currency)) == (2, 2, 3)
        assert CATALOGUE.choose(f"{site}:{key}").edition == key


def test_a_reader_is_imported_only_when_it_is_asked():
    script = """
import sys
from scout_app.markets.catalogue import Catalogue
catalogue = Catalogue()
[(market.title(), market.recipe.keys) for market in catalogue]
catalogue.read_link("https://www.vinted.de/items/1")
print(*(name for name in catalogue.names if f"scout_app.markets.{name.replace('-', '_')}" in sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["vinted"]


@every_site
def test_whatever_a_site_overrides_is_passed_on_to_it(site):
    overridden = vars(type(CATALOGUE[site].reader)).keys() & vars(Market).keys()
    assert {name for name in overridden if not name.startswith("_")} <= vars(DeferredMarket).keys()


@every_site
def test_searches_stay_on_the_site(site):
    market = CATALOGUE[site]
    for edition in market.recipe.editions:
        for category in ("", *market.recipe.categories):
            wanted = search(site, edition=edition, home=HOME, category=category, radius_km=30)
            assert_polite(market.search_request(wanted), market.recipe)


@every_site
@pytest.mark.parametrize("phrase", ["zzz&evil=1#yyy", "zzz/../../yyy?evil=1", "zzz {host} 50% ż\r\nyyy"])
def test_the_phrase_stays_text(site, phrase):
    def shape(request):
        parts = urlsplit(request.url)
        return (
            parts.netloc,
            parts.path.count("/"),
            [name for name, _ in parse_qsl(parts.query)],
            parts.fragment,
        )

    plain, odd = (CATALOGUE[site].search_request(search(site, text, home=HOME)) for text in ("ram", phrase))
    assert shape(odd) == shape(plain)
    assert odd.url.isascii() and odd.url.isprintable()
    assert "zzz" in unquote(odd.url) and "yyy" in unquote(odd.url)


@every_site
@pytest.mark.parametrize("kind", ["search", "item", None])
def test_garbage_is_never_taken_for_an_answer(site, kind):
    for text in GARBAGE:
        reading = read(site, text, kind)
        assert not reading.outcome.healthy, text[:50]
        assert reading.problem and not reading.listings


@every_site
@pytest.mark.parametrize("kind", ["search", "item"])
def test_refusals_are_named(site, kind):
    challenge = page("<p>One moment</p>", "<title>Just a moment...</title>")
    assert read(site, challenge, kind).outcome is Outcome.BLOCKED
    assert read(site, "", kind, status=429).outcome is Outcome.BLOCKED
    assert read(site, "", kind, status=503).outcome is Outcome.ERROR


@every_site
@settings(max_examples=40)
@given(st.lists(st.sampled_from([*"/?&=#:|+%-.,0²", "s-", "k0", "q", "itm", "item", "preis:", "123456789"])))
def test_any_address_on_the_site_can_be_pasted(site, pieces):
    host = next(iter(CATALOGUE[site].recipe.editions.values())).host
    link = CATALOGUE.read_link(f"https://{host}/{''.join(pieces)}")
    assert link is None or (link.site if isinstance(link, ItemLink) else link.choice.site) == site


@every_site
def test_the_site_has_fixtures(site):
    assert any(Path(__file__).parent.glob(f"test_{site.replace('-', '_')}*.py"))
    if (SHARED / "recorded" / site).is_dir():
        assert any(path.parent.name == site for path in CAPTURES)


@needs_shared
@every_site_capture
def test_a_captures_links_lead_back_to_its_listings(path):
    expected, text = expected_of(path), path.read_text(encoding="utf-8")
    market = CATALOGUE[expected["site"]]
    reading = read(market.name, text)
    for listing in reading.listings:
        if not listing.url and expected.get("excerpt"):
            continue  # a fragment of a page need not hold its own address
        link = CATALOGUE.read_link(listing.url)
        assert isinstance(link, ItemLink), listing.url
        assert link.id in listing.id
        assert_polite(market.item_request(link, HOME), market.recipe)
        assert all(is_within(urlsplit(url).hostname, market.recipe.photo_domains) for url in listing.photos)
    if reading.next_page:
        assert_polite(reading.next_page, market.recipe)


@needs_shared
@every_site_capture
def test_a_capture_cut_short_is_no_answer(path):
    expected, text = expected_of(path), path.read_text(encoding="utf-8")
    if not text.lstrip().startswith(("{", "[")) and "<html" not in text:
        text = page(text)  # an excerpt
    for share in (0.2, 0.55, 0.9):
        outcome = read(expected["site"], text[: int(len(text) * share)]).outcome
        assert outcome not in (Outcome.OK, Outcome.EMPTY)
