"""Scout's own requests and readers, against every practice site."""

from datetime import timedelta
from decimal import Decimal

import pytest
from PIL import Image
from selectolax.lexbor import LexborHTMLParser

from scout_app.markets.catalogue import Catalogue
from scout_app.model.exchange import Outcome
from scout_app.model.listing import Availability, Condition, Place, PriceKind
from scout_app.practice.stock import Ad, Auction, Shelf
from tests.support.practice import NOON, SITES

TITLE = 'RTX 3080 für <Bastler> & "Profis"'
STORY = "Läuft gut. " * 40 + "\nDie Rechnung liegt bei </script>."


def sites_but(*left_out):
    return pytest.mark.parametrize("site", [site for site in SITES if site not in left_out])


every_site = sites_but()


async def listed(shopper, site, **fields):
    """Puts up one ad, and returns it with what a search makes of it."""
    ad = shopper.stock.add(Ad(site, TITLE, Decimal("1234.50"), description=STORY, **fields))
    reading = await shopper.search(site, "rtx 3080")
    assert (reading.outcome, reading.fallback) == (Outcome.OK, "")
    (row,) = reading.listings
    return ad, row


async def opened(shopper, site, **fields):
    _, row = await listed(shopper, site, **fields)
    reading = await shopper.open(row)
    assert (reading.outcome, reading.fallback) == (Outcome.OK, "")
    return reading.listings[0]


def test_scout_knows_every_practice_site():
    assert set(SITES) <= set(Catalogue().names)


@every_site
async def test_a_row_and_its_page_agree_with_the_ad(shopper, site):
    ad, row = await listed(shopper, site, condition=Condition.NEW)
    (page,) = (await shopper.open(row)).listings
    currency = shopper.catalogue[site].recipe.editions[shopper.edition(site)].currency
    for listing in (row, page):
        assert ad.id in listing.id
        assert (listing.title, str(listing.price)) == (TITLE, f"1234.50 {currency}")
        assert (listing.price_kind, listing.availability) == (PriceKind.FIXED, Availability.AVAILABLE)
        assert listing.url.startswith("https://") and "localhost" not in listing.url
    assert page.id == row.id
    assert page.description.split() == STORY.split()
    assert Condition.NEW in (row.condition, page.condition)


@every_site
async def test_an_item_page_says_what_it_is_and_keeps_a_person_on_this_server(shopper, site):
    _, row = await listed(shopper, site)
    page = LexborHTMLParser(shopper.raw(row.url, headers={"Cookie": shopper.cookies["facebook"]}).text)
    assert "practice marketplace" in page.body.text() and TITLE in page.css_first("h1").text()
    assert all(link.attributes["href"].startswith("/") for link in page.css("a"))
    (image,) = page.css("img")
    assert image.prev.attributes["srcset"] == shopper.addresses.outward(image.attributes["src"])


@every_site
async def test_photos_come_from_the_sites_own_photo_host(shopper, site, tmp_path):
    _, row = await listed(shopper, site)
    (tmp_path / "photo").write_bytes(await shopper.photo(row))
    with Image.open(tmp_path / "photo") as photo:
        assert photo.format == "JPEG" and photo.width >= 512


@every_site
async def test_an_ad_may_have_no_photo(shopper, site):
    assert (await opened(shopper, site, photos=())).photos == ()


@sites_but("olx", "wallapop")  # their rows hold the whole description
async def test_the_end_of_a_description_is_only_on_the_page(shopper, site):
    _, row = await listed(shopper, site)
    assert "Rechnung" not in row.description


@sites_but("facebook", "wallapop")
async def test_the_seller_is_named_and_a_business_flagged(shopper, site):
    seller = (await opened(shopper, site, seller="parts_depot", business=True)).seller
    assert (seller.name, seller.business) == ("parts_depot", True)


@pytest.mark.parametrize("site", ["ebay", "leboncoin", "vinted"])
async def test_the_sellers_record(shopper, site):
    seller = (await opened(shopper, site, rating=0.9, reviews=7)).seller
    assert (seller.rating, seller.reviews) == (pytest.approx(0.9), 7)


@sites_but("vinted")
async def test_the_place(shopper, site):
    assert (await opened(shopper, site, place=Place("Neustadt", "12345", "DE"))).place.name == "Neustadt"


@sites_but("allegro-lokalnie", "vinted")
async def test_the_date(shopper, site):
    posted_at = NOON - timedelta(days=9)
    page = await opened(shopper, site, posted_at=posted_at)
    assert timedelta() <= posted_at - (page.posted_at or page.bumped_at) < timedelta(days=1)


@sites_but("facebook", "leboncoin", "olx", "wallapop")  # those name no postage
async def test_the_postage(shopper, site):
    page = await opened(shopper, site, shipping=Decimal("6.20"))
    assert (page.ships, page.shipping.amount, page.protected) == (True, Decimal("6.20"), True)


@every_site
async def test_a_collection_only_ad_does_not_ship(shopper, site):
    page = await opened(shopper, site, shipping=None)
    assert not page.ships and page.shipping is None


@sites_but("facebook")
async def test_a_promoted_ad_is_flagged(shopper, site):
    _, row = await listed(shopper, site, promoted=True)
    assert row.promoted


async def test_a_wanted_ad_is_flagged(shopper):
    _, row = await listed(shopper, "kleinanzeigen", wanted=True)
    assert row.wanted and (await shopper.open(row)).listings[0].wanted


@pytest.mark.parametrize("site", ["ebay", "allegro-lokalnie"])
async def test_an_auction_shows_its_bid_until_it_ends(shopper, site):
    ends_at = NOON + timedelta(hours=3)
    _, row = await listed(shopper, site, auction=Auction(ends_at, bids=4))
    assert (row.price_kind, row.bids, row.ends_at) == (PriceKind.BID, 4, ends_at)
    shopper.now = ends_at
    assert (await shopper.search(site, "rtx 3080")).outcome is Outcome.EMPTY
    assert (await shopper.open(row)).outcome is Outcome.GONE


@every_site
async def test_no_hits_is_the_sites_own_empty_result(shopper, site):
    await listed(shopper, site)
    assert (await shopper.search(site, "kayak")).outcome is Outcome.EMPTY


@every_site
@pytest.mark.parametrize("availability", [Availability.SOLD, Availability.REMOVED])
async def test_a_sold_or_removed_ad_is_gone(shopper, site, availability):
    ad, row = await listed(shopper, site)
    shopper.stock.change(ad.id, availability=availability)
    assert (await shopper.open(row)).outcome is Outcome.GONE
    assert (await shopper.search(site, "rtx 3080")).outcome is Outcome.EMPTY


@sites_but("allegro-lokalnie", "ebay", "olx")
async def test_a_reserved_ad_says_so(shopper, site):
    ad, row = await listed(shopper, site)
    shopper.stock.change(ad.id, availability=Availability.RESERVED)
    assert (await shopper.open(row)).listings[0].availability is Availability.RESERVED


def fill(shopper, site, count):
    ads = (
        Ad(site, f"RTX 3080 no. {n}", Decimal(300), posted_at=NOON - timedelta(hours=n)) for n in range(count)
    )
    return [shopper.stock.add(ad).title for ad in ads]


async def test_a_follow_up_brings_the_marktplaats_sellers_reviews(shopper):
    page = await opened(shopper, "marktplaats", rating=0.9, reviews=17)
    follow_up = shopper.catalogue["marktplaats"].follow_up(page)
    (listing,) = (await shopper.read("marktplaats", follow_up.request, follow_up)).listings
    assert (page.seller.reviews, listing.seller.reviews, listing.seller.rating) == (None, 17, 0.9)


async def test_a_follow_up_brings_wallapops_current_price(shopper):
    page = await opened(shopper, "wallapop")
    shopper.stock.change(page.id, price=Decimal(77))
    follow_up = shopper.catalogue["wallapop"].follow_up(page)
    (listing,) = (await shopper.read("wallapop", follow_up.request, follow_up)).listings
    assert listing.price.plain == "77.00"


async def test_marktplaats_pages_that_are_shorter_than_asked_for_skip_nothing(shopper):
    titles = fill(shopper, "marktplaats", 5)
    shopper.server.page_size["marktplaats"] = 2
    assert [row.title for row in await shopper.search_every_page("marktplaats", "rtx 3080")] == titles


@sites_but("facebook")  # it has no second page
async def test_paging_brings_every_ad_once_newest_first(shopper, site):
    titles = fill(shopper, site, 205)
    assert (await shopper.search(site, "rtx 3080")).next_page
    assert [listing.title for listing in await shopper.search_every_page(site, "rtx 3080")] == titles


@sites_but("facebook", "marktplaats")  # on Marktplaats the client works out the next offset
async def test_pages_can_be_made_smaller(shopper, site):
    titles = fill(shopper, site, 5)
    shopper.server.page_size[site] = 2
    assert len((await shopper.search(site, "rtx 3080")).listings) == 2
    assert [listing.title for listing in await shopper.search_every_page(site, "rtx 3080")] == titles


async def test_facebook_has_more_cards_than_embedded_rows(shopper):
    titles = fill(shopper, "facebook", 30)
    assert [row.title for row in (await shopper.search("facebook", "rtx 3080")).listings] == titles[:24]


@pytest.mark.parametrize(
    ("site", "category"),
    [
        ("allegro-lokalnie", "podzespoly-komputerowe/karty-graficzne-260019"),
        ("ebay", "27386"),
        ("facebook", "electronics"),
        ("kleinanzeigen", "225"),
        ("leboncoin", "83"),
        ("marktplaats", "322/353"),
        ("olx", "2184"),
        ("vinted", "3602"),
        ("wallapop", "24200/10304"),
    ],
)
async def test_a_category_narrows_the_search(shopper, site, category):
    shopper.stock.add(Ad(site, "RTX 3080 card", Decimal(300), category=Shelf.GRAPHICS))
    shopper.stock.add(Ad(site, "PC with RTX 3080", Decimal(900)))
    assert len((await shopper.search(site, "rtx 3080")).listings) == 2
    assert [row.title for row in (await shopper.search(site, "rtx 3080", category)).listings] == [
        "RTX 3080 card"
    ]


@pytest.mark.parametrize("site", ["ebay", "kleinanzeigen", "marktplaats", "olx"])
async def test_categories_come_with_their_hits(shopper, site):
    for shelf in (Shelf.GRAPHICS, Shelf.GRAPHICS, Shelf.OTHER):
        shopper.stock.add(Ad(site, "RTX 3080", Decimal(300), category=shelf))
    categories = (await shopper.search(site, "rtx 3080")).categories
    assert sorted(category.hits for category in categories if category.hits) == [1, 2]


async def test_an_edition_shows_only_its_own_ads(shopper):
    for edition in ("de", "fr", ""):
        shopper.stock.add(Ad("ebay", f"RTX 3080 ({edition})", Decimal(300), edition))
    titles = {row.title for row in (await shopper.search("ebay", "rtx 3080")).listings}
    assert titles == {"RTX 3080 (de)", "RTX 3080 ()"}
