import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scout_app.markets.market import NeedsSession
from scout_app.model.exchange import Outcome
from scout_app.model.listing import Availability, Condition, Seller
from scout_app.model.money import Money
from scout_app.model.search import ItemLink
from tests.support.replies import json_ld, page, reply
from tests.support.shared import needs_shared
from tests.support.site_replies import SiteUnderTest, parameters

vinted = SiteUnderTest("vinted", "fr")
ITEM_URL = "https://www.vinted.fr/items/12000000001-barrettes"


def euros(amount):
    return {"amount": amount, "currency_code": "EUR"}


def row(**more):
    return {
        "id": 12000000001,
        "title": "Barrettes",
        "url": "/items/12000000001-barrettes",
        "price": euros("60.0"),
    } | more


def streamed(*rows, chunk=7):
    text = "".join(rows)
    pieces = (text[start : start + chunk] for start in range(0, len(text), chunk))
    return page("".join(f"<script>self.__next_f.push({json.dumps([1, piece])})</script>" for piece in pieces))


def json_row(key, value):
    return f"{key}:{json.dumps(value)}\n"


def item_page(plugins=None, rows=(), chunk=7, **record):
    record = {"id": "12000000001", "title": "Barrettes", "price": euros("60"), "can_buy": True} | record
    other = {"id": "5", "title": "Autre", "price": euros("1"), "can_buy": True}
    listed = [
        {"name": name, "data": data | {"item_id": record["id"]}} for name, data in (plugins or {}).items()
    ]
    foreign = {"name": "buyer_item_status", "data": {"item_id": "5", "theme": "SUCCESS"}}
    return streamed(*rows, json_row("1", [other, record]), json_row("2", [*listed, foreign]), chunk=chunk)


def test_the_session_comes_from_the_home_pages_cookies():
    assert isinstance(vinted.market.reader, NeedsSession)
    assert vinted.market.reader.session_request("gb", {}).url == "https://www.vinted.co.uk/"
    cookies = {"access_token_web": "t", "anon_id": "a"}
    session = vinted.market.reader.read_session(reply("", cookies=cookies))
    assert dict(session.headers) == {"Authorization": "Bearer t", "X-Anon-Id": "a"}
    assert vinted.market.reader.read_session(reply("", status=403)).outcome is Outcome.BLOCKED
    assert vinted.market.reader.read_session(reply("")).outcome is Outcome.UNREADABLE


def test_an_expired_token_asks_for_a_new_one_not_for_a_sign_in():
    reading = vinted.read({"code": 100}, "search", status=401)
    assert (reading.outcome, reading.session_expired) == (Outcome.ERROR, True)


def test_a_current_row_is_read_in_full():
    photos = [{"url": f"https://images1.vinted.net/{n}.webp?s={n}"} for n in (1, 2)]
    box = {"first_line": "Acme", "second_line": "Neuf sans étiquette"}
    user = {"id": 3, "login": "lou", "business": True}
    item = row(
        service_fee=euros("3.7"), photos=photos, item_box=box, user=user, content_source="search_promoted"
    )
    listing = vinted.only({"items": [item]})
    assert (listing.url, listing.price, listing.protection_fee) == (
        ITEM_URL,
        Money.of(60, "EUR"),
        Money.of("3.70", "EUR"),
    )
    assert listing.photos == tuple(photo["url"] for photo in photos)
    assert (listing.condition, listing.promoted, listing.posted_at) == (Condition.NEW, True, None)
    assert (listing.seller, listing.shipping) == (Seller("3", "lou", True), None)


def test_a_converted_price_names_the_sellers_own():
    listing = vinted.only({"items": [row(conversion={"seller_price": "250.0", "seller_currency": "PLN"})]})
    assert listing.attributes == (("Price converted from", "250.00 PLN"),)


def test_paging_stops_at_the_last_page_and_the_cap_is_no_total():
    url = vinted.request().url

    def read(number):
        pagination = {"current_page": number, "total_pages": 10, "total_entries": 960}
        return vinted.read({"items": [row()], "pagination": pagination}, url=url)

    assert parameters(read(1).next_page) == parameters(vinted.request()) | {"page": "2"}
    assert (read(1).total, read(10).next_page) == (None, None)


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ({"items": [], "pagination": {"total_entries": 0}}, Outcome.EMPTY),
        ({"items": [], "pagination": {"total_entries": 30}}, Outcome.UNREADABLE),
        ({"products": [row()]}, Outcome.UNREADABLE),
        ({"message_code": "not_found"}, Outcome.ERROR),
        (page("<script>captcha datadome cloudflare</script><h1>Catalogue</h1>"), Outcome.UNREADABLE),
        (page("<h1>You are rate limited</h1>"), Outcome.BLOCKED),
    ],
)
def test_a_search_without_rows(body, outcome):
    assert vinted.read(body, "search").outcome is outcome


def test_a_404_means_gone_only_from_the_items_page():
    assert vinted.read(page(""), "item", status=404, url=ITEM_URL).outcome is Outcome.GONE
    assert (
        vinted.read(page(""), "item", status=404, url="https://www.vinted.fr/api/v2/items/1").outcome
        is Outcome.ERROR
    )


@pytest.mark.parametrize("rest", ["Marke: Acme, Zustand: Gut, ", "Zustand: Gut, ", ""])
def test_a_cards_title_is_cut_from_its_caption_in_any_language(rest):
    listing = vinted.only(
        f"""<a href="/items/8-ram?referrer=catalog" data-testid="product-item-id-8--overlay-link"
               title="RAM, Typ: DDR4, 2 Stück, {rest}40,00 €, 42,70 € inklusive"></a>
        <p data-testid="product-item-id-8--description-title">Acme</p>
        <p data-testid="product-item-id-8--description-subtitle">Gut</p>
        <p data-testid="product-item-id-8--price-text">40,00&nbsp;€</p>"""
    )
    assert (listing.title, listing.price) == ("RAM, Typ: DDR4, 2 Stück", Money.of(40, "EUR"))


def test_a_catalogue_pages_streamed_rows_are_read():
    prices = {
        "price": {"amount": "100", "currencyCode": "RON"},
        "totalItemPrice": {"amount": "108.5", "currencyCode": "RON"},
    }
    listing = vinted.only(streamed(json_row("1", {"items": [{"productItem": row(**prices)}]})))
    assert listing.protection_fee == Money.of("8.50", "RON")


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.text('aé€😀\n:"1', min_size=1).map(lambda text: f"[{text}]"), st.integers(5, 200))
def test_a_description_in_a_row_of_its_own_survives_any_chunking(text, chunk):
    rows = [f"a:T{len(text.encode()):x},{text}"]
    listing = vinted.only(item_page({"description": {"description": "$a"}}, rows, chunk), url=ITEM_URL)
    assert listing.description == text


def test_an_item_page_gives_costs_and_the_sellers_record():
    cost = {"finalPrice": {"amount": "3.7", "currencyCode": "EUR"}}
    pricing = json_row(
        "3", {"pricingServices": {"services": {"buyerProtection": cost, "shipping": "$undefined"}}}
    )
    header = {"name": "lou", "feedback_count": 9, "feedback_reputation": 0.8}
    listing = vinted.only(item_page({"user_info_header": header}, [pricing, 'f:["$f"]\n']), url=ITEM_URL)
    assert (listing.protection_fee, listing.shipping, listing.detailed) == (
        Money.of("3.70", "EUR"),
        None,
        True,
    )
    assert listing.seller == Seller(name="lou", rating=0.8, reviews=9)


@pytest.mark.parametrize(
    ("plugins", "record", "availability"),
    [
        ({}, {"can_buy": False}, Availability.AVAILABLE),
        ({"buyer_item_status": {"theme": "SUCCESS", "title": "Parduota"}}, {}, Availability.SOLD),
        ({"buyer_item_status": {"theme": "SUCCESS"}}, {"is_reserved": True}, Availability.RESERVED),
        ({}, {"is_hidden": True}, Availability.REMOVED),
    ],
)
def test_availability(plugins, record, availability):
    assert vinted.only(item_page(plugins, **record), url=ITEM_URL).availability is availability


def test_a_pasted_search_keeps_both_brands_and_drops_page_and_time():
    link = vinted.link(
        "https://www.vinted.fr/catalog?search_text=ddr4&brand_ids[]=1&brand_ids[]=2&page=3&time=1730648152"
    )
    request = vinted.request_for(link)
    assert (link.not_understood, request.url.partition("?")[0]) == (
        (),
        "https://api.vinted.fr/svc-catalogue/items",
    )
    assert parameters(request) == {
        "search_text": "ddr4",
        "attribute_ids[brand]": "1,2",
        "order": "newest_first",
        "per_page": "96",
        "page": "1",
    }


def test_a_pasted_category_page_with_limits():
    link = vinted.link(
        "https://www.vinted.pl/catalog/3603-ram?status_ids[]=6&price_to=300,50&price_from=&shine=1"
    )
    assert (link.choice.edition, link.min_price, link.max_price) == ("pl", None, Money.of("300.50", "PLN"))
    assert (link.conditions, link.not_understood) == ((Condition.NEW,), ("shine=1",))
    assert parameters(vinted.request_for(link))["attribute_ids[catalog]"] == "3603"


def test_item_links_and_other_pages():
    assert vinted.link(f"{ITEM_URL}?referrer=x") == ItemLink(
        site="vinted", edition="fr", id="12000000001", url=ITEM_URL
    )
    assert vinted.link("https://www.vinted.fr/items/new") is None


@needs_shared
def test_the_captured_sold_page():
    reading = vinted.capture("item-sold-nl.html")
    assert (reading.outcome, reading.listings[0].shipping) == (Outcome.GONE, Money.of("2.99", "EUR"))


def test_the_structured_data_gives_the_photo_where_no_gallery_does():
    photo = "https://images1.vinted.net/t/1.webp?s=1"
    body = item_page().replace("</head>", json_ld({"@type": "Product", "image": photo}) + "</head>")
    assert vinted.only(body, url="https://www.vinted.fr/items/12000000001").photos == (photo,)
