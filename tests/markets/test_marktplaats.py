import json
from datetime import UTC, date, datetime
from urllib.parse import parse_qs, urlsplit

import pytest

from scout_app.model.exchange import Category, Outcome
from scout_app.model.home import Home
from scout_app.model.listing import Availability, Condition, Place, PriceKind
from scout_app.model.money import Money
from tests.support.replies import CATALOGUE, page, read, search, search_from

SITE = "marktplaats"


def row(number=1, kind="FIXED", cents=8050, **fields):
    price = {"priceCents": cents, "priceType": kind}
    return {"itemId": f"m200000000{number}", "title": "Geheugen 2x16", "priceInfo": price, **fields}


def results(*rows, url="", **fields):
    return read(SITE, {"listings": rows, "totalResultCount": len(rows), **fields}, url=url)


def advert(delivery):
    carriers = [{"labels": [{"price": "€&nbsp;39,-"}]}, {"labels": [{"price": "€ 4,25"}]}]
    listing = row(
        stats={"since": "2026-06-01T08:00:00Z"},
        seller={"id": 7, "name": "Sam", "sellerType": "CONSUMER", "activeSinceDiff": "2 weken"},
        buyersProtectionAllowed=True,
        shippingInformation={"augmentedLabels": carriers, "deliveryType": {"attributeValueLabel": delivery}},
    )
    state = f"<script>window.__CONFIG__ = {json.dumps({'listing': listing})};</script>"
    return read(SITE, page(f'{state}<div data-collapsable="description">Een<br>twee</div>')).listings[0]


def query_of(wanted):
    return parse_qs(urlsplit(CATALOGUE[SITE].search_request(wanted).url).query)


@pytest.mark.parametrize(
    ("kind", "cents", "price", "meaning"),
    [
        ("FIXED", 8050, "80.50", PriceKind.FIXED),
        ("FIXED", 0, None, PriceKind.NONE),
        ("MIN_BID", 8050, "80.50", PriceKind.NEGOTIABLE),
        ("MIN_BID", 0, None, PriceKind.NEGOTIABLE),
        ("FAST_BID", 0, None, PriceKind.BID),
        ("FREE", 0, "0.00", PriceKind.FREE),
        ("EXCHANGE", 0, None, PriceKind.SWAP),
        ("SEE_DESCRIPTION", 100, None, PriceKind.NONE),
        ("SOMETHING_NEW", 100, None, PriceKind.NONE),
    ],
)
def test_price_types(kind, cents, price, meaning):
    [listing] = results(row(1, kind, cents)).listings
    assert (listing.price and listing.price.plain, listing.price_kind) == (price, meaning)


def test_a_new_price_type_is_named_and_a_bid_or_a_gift_does_not_hide_that_all_prices_are_gone():
    renamed = [row(number, "ASKING") for number in range(3)]
    assert "“ASKING”" in results(*renamed, row(4)).notes[0]
    assert results(*renamed, row(4, "FAST_BID", 0), row(5, "FREE", 0)).outcome is Outcome.UNREADABLE
    assert results(*(row(number, "FAST_BID", 0) for number in range(5))).outcome is Outcome.OK


def test_a_row():
    [listing] = results(
        row(
            date="Eergisteren",
            reserved=True,
            location={"cityName": "Delft", "distanceMeters": -1000, "latitude": 0, "longitude": 0},
            pictures=[{"url": "https://images.marktplaats.com/a?rule=$_#.jpg"}],
            extendedAttributes=[
                {"key": "condition", "value": "Zo goed als nieuw"},
                {"key": "delivery", "value": "Ophalen"},
            ],
        )
    ).listings
    assert (listing.condition, listing.ships, listing.pickup) == (Condition.USED, False, True)
    assert (listing.place, listing.availability) == (Place("Delft"), Availability.RESERVED)
    assert listing.photos == ("https://images.marktplaats.com/a?rule=$_85.jpg",)
    assert (listing.posted_at, listing.bumped_at) == (None, datetime(2026, 6, 28, 22, tzinfo=UTC))


def test_filler_and_paid_rows_are_flagged():
    shop = row(itemId="a1000000001")
    listings = results(row(1), row(2, searchType="kNN"), shop, topBlock=[row(3)]).listings
    flags = [(listing.filler, listing.promoted, listing.seller.business) for listing in listings]
    assert flags == [(False, False, None), (True, False, None), (False, True, True)]


@pytest.mark.parametrize(
    ("title", "wanted"),
    [
        ("GEZOCHT: ddr4", True),
        ("Ddr4 gezocht!", True),
        ("Ddr4 (gezocht) 32gb", True),
        ("Zeer gezochte kit", False),
        ("Ddr4 kit, veel gezocht", False),
    ],
)
def test_wanted_ads_are_told_by_their_title(title, wanted):
    assert results(row(title=title)).listings[0].wanted is wanted


def test_only_a_count_of_zero_is_no_results():
    assert results().outcome is Outcome.EMPTY
    assert results(totalResultCount=40, topBlock=[row()]).outcome is Outcome.UNREADABLE
    assert results(hasErrors=True).outcome is Outcome.ERROR
    assert results(*(row(n, priceInfo={}) for n in range(5))).outcome is Outcome.UNREADABLE
    assert results(*(row(n, cents=None) for n in range(5))).outcome is Outcome.UNREADABLE


def test_one_bad_row_is_skipped_and_named():
    reading = results(row(1), row(2), row(3, title=None))
    assert len(reading.listings) == 2
    assert "no title" in reading.notes[0]


@pytest.mark.parametrize(
    ("rows", "fields", "offset"),
    [
        ([row()] * 100, {"totalResultCount": 101}, "100"),
        ([row()] * 100, {"totalResultCount": 100}, None),
        ([row()] * 100, {"totalResultCount": 900, "maxAllowedPageNumber": 1}, None),
        ([row()] * 30, {"totalResultCount": 90}, "30"),
        ([row()] * 103, {"totalResultCount": 900}, "100"),
        ([row(), row(searchType="kNN")] * 5, {"totalResultCount": 90}, "5"),
    ],
)
def test_the_next_page_starts_after_the_hits_received(rows, fields, offset):
    url = CATALOGUE[SITE].search_request(search(SITE)).url
    following = results(*rows, url=url, **fields).next_page
    assert (following and following.url) == (offset and url.replace("offset=0", f"offset={offset}"))


@pytest.mark.parametrize(
    ("profile", "record"),
    [
        ({"reviews": [{"numberOfReviews": 31, "averageScore": 4.5}]}, (0.9, 31)),
        ({"numberOfReviews": 2, "averageScore": 5}, (1, 2)),
        ({"reviews": []}, (None, 0)),
    ],
)
def test_the_sellers_reviews_take_a_second_request(profile, record):
    follow_up = CATALOGUE[SITE].follow_up(advert("Ophalen"))
    assert follow_up.request.url == "https://www.marktplaats.nl/v/api/seller-profile/7"
    [listing] = read(SITE, profile, follow_up).listings
    assert (listing.seller.rating, listing.seller.reviews) == record
    assert (listing.seller.name, listing.description) == ("Sam", "Een\ntwee")


@pytest.mark.parametrize(
    ("status", "outcome"), [(200, Outcome.UNREADABLE), (403, Outcome.BLOCKED), (404, Outcome.ERROR)]
)
def test_a_failed_profile_says_nothing_of_the_seller_or_the_advert(status, outcome):
    reading = read(SITE, {}, CATALOGUE[SITE].follow_up(advert("Ophalen")), status=status)
    assert (reading.outcome, reading.listings) == (outcome, ())


def test_a_category_is_sent_with_its_parent():
    facet = {"categories": [{"id": 331, "parentId": 322, "label": "RAM", "histogramCount": 12}]}
    assert results(row(), facets=[facet]).categories == (Category("322/331", "RAM", 12),)
    query = query_of(search(SITE, category="322/331"))
    assert (query["l1CategoryId"], query["l2CategoryId"]) == (["322"], ["331"])


def test_distance_needs_a_postcode_in_that_country():
    assert "distanceMeters" not in query_of(search(SITE, radius_km=20, home=Home("DE", postcode="50667")))
    query = query_of(search(SITE, edition="be", radius_km=20, home=Home("BE", postcode="9000")))
    assert (query["distanceMeters"], query["attributesByKey[]"]) == (["20000"], ["Language:all-languages"])


def test_an_advert_that_ships():
    listing = advert("Ophalen of Verzenden")
    assert (listing.shipping, listing.protected, listing.description) == (
        Money.of("4.25", "EUR"),
        True,
        "Een\ntwee",
    )
    assert (listing.seller.business, listing.seller.since) == (False, date(2026, 6, 17))
    assert listing.posted_at == datetime(2026, 6, 1, 8, tzinfo=UTC)


def test_pickup_only_outweighs_the_carriers_on_the_page():
    listing = advert("Ophalen")
    assert (listing.ships, listing.shipping, listing.protected) == (False, None, False)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("", 410),
        (page("<h1>Deze advertentie is helaas verlopen</h1>"), 200),
        (page('<script>window.__CONFIG__ = {"pageType": "expired"};</script>'), 200),
    ],
)
def test_an_expired_advert(body, status):
    assert read(SITE, body, "item", status=status).outcome is Outcome.GONE


def test_a_pasted_link_keeps_the_filters_in_its_fragment():
    fragment = "f:32,34|PriceCentsTo:9050|postcode:9000|distanceMeters:15000|sortBy:PRICE|colour:red"
    link = CATALOGUE.read_link(
        f"https://www.2dehands.be/l/computers-en-software/ram-geheugen/q/ddr4+kit/#{fragment}"
    )
    assert (link.phrase, link.choice.edition, link.choice.category) == ("ddr4 kit", "be", "322/331")
    assert (link.max_price, link.conditions, link.must_ship) == (
        Money.of("90.50", "EUR"),
        (Condition.USED,),
        True,
    )
    assert link.not_understood == ("colour:red",)
    query = query_of(search_from(link))
    assert (query["attributesById[]"], query["distanceMeters"]) == (["32", "34"], ["15000"])


def test_an_unknown_category_is_named():
    assert CATALOGUE.read_link("https://www.marktplaats.nl/l/boten/q/anker/").not_understood == (
        "category:boten",
    )
