from dataclasses import replace
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from scout_app.markets.market import NeedsSession, Quota, ReportsQuota, Session
from scout_app.model.exchange import Outcome
from scout_app.model.home import Home
from scout_app.model.listing import Availability, Condition, PriceKind
from scout_app.model.money import Money
from scout_app.model.search import ItemLink
from tests.support.replies import CATALOGUE, read, reply, search, search_from

EBAY = CATALOGUE["ebay"].reader


def euros(value):
    return {"value": value, "currency": "EUR"}


def item(**fields):
    basics = {"itemId": "v1|100000000001|0", "title": "RAM kit", "price": euros("80.00")}
    return {**basics, "buyingOptions": ["FIXED_PRICE"], **fields}


def summary(**fields):
    return read("ebay", {"total": 1, "itemSummaries": [item(**fields)]}).listings[0]


def query_of(request):
    return {name: values[0] for name, values in parse_qs(urlsplit(request.url).query).items()}


def test_a_search_includes_auctions_and_names_the_buyers_country():
    request = EBAY.search_request(search("ebay", edition="gb", home=Home("DE", postcode="04109")))
    expected = "buyingOptions:{FIXED_PRICE|AUCTION},deliveryCountry:DE,deliveryPostalCode:04109"
    assert (query_of(request)["filter"], query_of(request)["sort"]) == (expected, "newlyListed")
    assert dict(request.headers) == {
        "X-EBAY-C-MARKETPLACE-ID": "EBAY_GB",
        "X-EBAY-C-ENDUSERCTX": "contextualLocation=country%3DDE%2Czip%3D04109",
    }


@pytest.mark.parametrize(
    ("phrase", "sent"),
    [("ram* (16, 32) 1,2v", "ram 16 32 1,2v"), ("abcdefg " * 20, ("abcdefg " * 12).strip())],
)
def test_a_phrase_holds_no_operators_and_no_half_words(phrase, sent):
    assert query_of(EBAY.search_request(search("ebay", phrase)))["q"] == sent


@pytest.mark.parametrize(
    ("address", "ending"),
    [
        ("itm/ram-kit/100000000001?hash=1", "get_item_by_legacy_id?legacy_item_id=100000000001"),
        ("itm/100000000001?var=55", "item/v1%7C100000000001%7C55"),
    ],
)
def test_an_item_is_asked_of_the_api_never_of_its_page(address, ending):
    url = EBAY.item_request(CATALOGUE.read_link(f"https://www.ebay.de/{address}"), Home()).url
    assert url.startswith("https://api.ebay.com/")
    assert url.endswith(ending)
    assert EBAY.recipe.routes == ("http",)


def test_the_next_page_keeps_the_headers_and_stays_on_the_api():
    first = EBAY.search_request(search("ebay", home=Home(postcode="04109")))
    body = {"total": 300, "itemSummaries": [item(shippingOptions=[{}])], "next": f"{first.url}&offset=200"}
    reading = read("ebay", body, edition="de", url=first.url)
    assert reading.next_page == replace(first, url=body["next"])
    assert reading.listings[0].ships_to == ("DE",)
    assert read("ebay", body | {"next": "https://www.ebay.de/sch/i.html"}).next_page is None


@pytest.mark.parametrize(
    ("fields", "price", "kind"),
    [
        ({"buyingOptions": ["FIXED_PRICE", "BEST_OFFER"]}, "80.00", PriceKind.NEGOTIABLE),
        ({"buyingOptions": ["AUCTION"]}, "80.00", PriceKind.BID),
        (
            {"buyingOptions": ["AUCTION"], "price": None, "currentBidPrice": euros("1.50")},
            "1.50",
            PriceKind.BID,
        ),
        ({"itemGroupType": "SELLER_DEFINED_VARIATIONS"}, "80.00", PriceKind.RANGE),
    ],
)
def test_kinds_of_price(fields, price, kind):
    listing = summary(**fields)
    assert (listing.price.plain, listing.price_kind) == (price, kind)


def test_shipping_without_a_cost_is_unknown_and_collecting_is_not_free_shipping():
    assert summary(shippingOptions=[{"shippingCostType": "CALCULATED"}]).shipping is None
    options = [
        {"shippingServiceCode": "Abholung", "shippingCost": euros("0.00")},
        {"shippingCost": euros("9.00")},
        {"shippingCost": euros("4.00"), "importCharges": euros("3.00")},
    ]
    listing = summary(shippingOptions=options)
    assert (listing.shipping.plain, listing.import_charges.plain, listing.pickup) == ("4.00", "3.00", True)


def test_a_relisted_item():
    listing = summary(itemOriginDate="2026-01-01T00:00:00Z", itemCreationDate="2026-06-01T00:00:00Z")
    assert (listing.posted_at.month, listing.bumped_at.month) == (1, 6)


def test_an_items_detail_leaves_out_the_sellers_address():
    seller = {"username": "shop", "feedbackPercentage": "99.5", "sellerLegalInfo": {"phone": "0123456"}}
    body = item(seller=seller, conditionId="7000", description="<style>p{}</style><p>No boot</p>")
    [listing] = read("ebay", body).listings
    assert (listing.description, listing.condition, listing.seller.rating) == (
        "No boot",
        Condition.BROKEN,
        0.995,
    )
    assert "0123456" not in repr(listing)


@pytest.mark.parametrize(
    ("fields", "availability"),
    [
        ({"itemEndDate": "2026-07-02T00:00:00Z", "bidCount": 3}, Availability.AVAILABLE),
        ({"itemEndDate": "2026-06-30T00:00:00Z", "bidCount": 3}, Availability.SOLD),
        (
            {"itemEndDate": "2026-06-30T00:00:00Z", "bidCount": 3, "reservePriceMet": False},
            Availability.REMOVED,
        ),
        (
            {"estimatedAvailabilities": [{"estimatedAvailabilityStatus": "OUT_OF_STOCK"}]},
            Availability.REMOVED,
        ),
    ],
)
def test_status_200_does_not_mean_for_sale(fields, availability):
    assert read("ebay", item(**fields)).listings[0].availability is availability


def test_a_group_is_followed_to_its_variations():
    url = "https://api.ebay.com/buy/browse/v1/item/get_item_by_legacy_id?legacy_item_id=100000000001"
    refused = read("ebay", {"errors": [{"errorId": 11006}]}, "item", status=400, url=url)
    assert refused.next_page.url.endswith("item_group_id=100000000001")
    ids = ["v1|100000000001|1", "v1|100000000001|2"]
    shared = [{"description": "Pick one", "itemIds": ids}]
    group = read("ebay", {"items": [item(itemId=each) for each in ids], "commonDescriptions": shared})
    assert [listing.description for listing in group.listings] == ["Pick one"] * 2


def test_warnings_become_notes():
    reading = read("ebay", {"total": 0, "warnings": [{"errorId": 12002, "message": "Bad filter."}]})
    assert reading.outcome is Outcome.EMPTY
    assert "Bad filter." in reading.notes[0]


@pytest.mark.parametrize(
    ("status", "code", "outcome", "expired"),
    [
        (401, 1001, Outcome.ERROR, True),
        (403, 1100, Outcome.ERROR, False),
        (429, 2001, Outcome.BLOCKED, False),
        (404, 11001, Outcome.GONE, False),
        (400, 11004, Outcome.ERROR, False),
    ],
)
def test_errors(status, code, outcome, expired):
    reading = read("ebay", {"errors": [{"errorId": code}]}, "item", status=status)
    assert (reading.outcome, reading.session_expired) == (outcome, expired)


def test_a_token():
    assert isinstance(EBAY, NeedsSession)
    request = EBAY.session_request("de", {"ebay_app_id": "app", "ebay_cert_id": "cert\n"})
    assert dict(request.headers) == {"Authorization": "Basic YXBwOmNlcnQ="}
    session = EBAY.read_session(reply({"access_token": "abc", "expires_in": 7200}))
    assert session == Session((("Authorization", "Bearer abc"),), timedelta(hours=2))
    refused = EBAY.read_session(reply({"error": "invalid_client"}, status=401))
    assert ("your keys" in refused.problem, refused.session_expired) == (True, False)


def test_the_quota():
    assert isinstance(EBAY, ReportsQuota)
    rate = {"limit": 5000, "remaining": 0, "reset": "2026-07-02T07:00:00.000Z"}
    resources = [{"name": "buy.browse.item.bulk", "rates": []}, {"name": "buy.browse", "rates": [rate]}]
    quota = EBAY.read_quota(reply({"rateLimits": [{"resources": resources}]}))
    assert quota == Quota(5000, 0, datetime(2026, 7, 2, 7, tzinfo=UTC))
    assert EBAY.read_quota(reply("busy")) is None


def test_a_pasted_search():
    query = "_nkw=ddr4+kit&_udhi=90&LH_BIN=1&LH_PrefLoc=1&LH_ItemCondition=1000%7C3000&_sop=10&LH_Sold=1"
    link = CATALOGUE.read_link(f"https://www.ebay.co.uk/sch/170083/i.html?{query}")
    assert (link.phrase, link.max_price, link.not_understood) == (
        "ddr4 kit",
        Money.of(90, "GBP"),
        ("LH_Sold=1",),
    )
    assert link.conditions == (Condition.NEW, Condition.USED)
    sent = query_of(EBAY.search_request(search_from(link)))
    assert sent["category_ids"] == "170083"
    assert sent["filter"].startswith("buyingOptions:{FIXED_PRICE},itemLocationCountry:GB,")


def test_an_item_is_the_same_under_its_number_and_a_variation_is_not():
    link = CATALOGUE.read_link("https://www.ebay.de/itm/100000000001")
    assert summary().key == ("ebay", "", link.id)
    assert summary(itemId="v1|100000000001|7").key != summary().key


@pytest.mark.parametrize(
    ("item_id", "ending"),
    [("100000000001", "legacy_item_id=100000000001"), ("v1|100000000001|0", "/v1%7C100000000001%7C0")],
)
def test_either_id_asks_for_the_item_and_leads_on_to_its_variations(item_id, ending):
    request = EBAY.item_request(ItemLink(site="ebay", edition="de", id=item_id, url=""), Home())
    assert request.url.endswith(ending)
    reading = read("ebay", {"errors": [{"errorId": 11006}]}, "item", url=request.url, status=400)
    assert reading.next_page.url.endswith("item_group_id=100000000001")
