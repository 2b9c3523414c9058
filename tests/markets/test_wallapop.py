import pytest

from scout_app.model.exchange import Outcome
from scout_app.model.home import Home
from scout_app.model.listing import Availability, Condition, Place, Seller
from scout_app.model.money import Money
from tests.support.replies import page, read
from tests.support.shared import needs_shared
from tests.support.site_replies import SiteUnderTest, next_data, parameters

wallapop = SiteUnderTest("wallapop", "es")
ITEM_URL = "https://es.wallapop.com/item/memoria-123"


def row(amount=18.9, seller_ships=True, **more):
    return {
        "id": "abcdefghijk1",
        "title": "Memoria de portátil",
        "web_slug": "memoria-123",
        "price": {"amount": amount, "currency": "EUR"},
        "shipping": {"item_is_shippable": True, "user_allows_shipping": seller_ships},
    } | more


def results(*rows, section="organic_search_results", **meta):
    return {"data": {"section": {"type": section, "payload": {"items": list(rows)}}}, "meta": meta}


def item_page(**flags):
    item = {
        "id": "abcdefghijk1",
        "title": {"original": "Memoria"},
        "price": {"cash": {"amount": 40}},
        "flags": flags,
    }
    seller = {"id": "u", "microName": "Eva", "sellerType": "PRO"}
    seller["stats"] = {"ratings": {"reviews": 90}, "counters": {"reviews": 12}}
    return page(next_data({"item": item, "itemSeller": seller}))


def test_a_row_is_read_in_full():
    place = {
        "city": "Braga",
        "postal_code": "4700",
        "country_code": "PT",
        "latitude": 41.5,
        "longitude": -8.4,
    }
    times = {"created_at": 1780000000000, "modified_at": 1780086400000}
    listing = wallapop.only(
        results(row(location=place, reserved={"flag": True}, bump={"type": "city"}, **times))
    )
    assert (listing.price, listing.url) == (Money.of("18.90", "EUR"), ITEM_URL)
    assert (listing.availability, listing.promoted) == (Availability.RESERVED, True)
    assert (listing.posted_at.timestamp(), listing.bumped_at.timestamp()) == (1780000000, 1780086400)
    assert listing.place == Place("Braga", "4700", "PT", 41.5, -8.4)


@pytest.mark.parametrize(
    ("item", "ships", "protected"),
    [
        (row(), True, True),
        (row(seller_ships=False), False, False),
        (row(2600), True, False),
        (row(shipping={}), None, None),
    ],
)
def test_shipping_is_the_sellers_choice_and_protection_has_a_ceiling(item, ships, protected):
    listing = wallapop.only(results(item))
    assert (listing.ships, listing.protected) == (ships, protected)


def test_the_websites_own_envelope_is_read_too():
    assert wallapop.only({"data": {"section": {"items": [row()]}}}).id == "abcdefghijk1"


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        (results(), Outcome.EMPTY),
        ({"search_objects": []}, Outcome.UNREADABLE),
        (page(next_data({"i18nMessages": {"sold": "Vendido"}})), Outcome.UNREADABLE),
        (page("<h2>Request blocked.</h2>"), Outcome.BLOCKED),
    ],
)
def test_a_search_without_hits(body, outcome):
    assert wallapop.read(body).outcome is outcome


def test_a_renamed_section_is_read_and_named_instead_of_passing_for_no_results():
    reading = wallapop.read(results(row(), section="hits_v2", next_page="a", next_section_type="hits_v2"))
    assert (reading.outcome, reading.listings[0].filler) == (Outcome.OK, False)
    assert reading.next_page and "hits_v2" in reading.notes[0]
    assert wallapop.read(results(row())).notes == ()


def test_the_cursor_goes_back_unchanged():
    request = wallapop.read(results(row(), next_page="a+b/c==")).next_page
    assert (parameters(request)["next_page"], dict(request.headers)["X-DeviceOS"]) == ("a+b/c==", "0")
    assert wallapop.read(results(row(), next_page="a", next_section_type="suggestions")).next_page is None


@pytest.mark.parametrize(
    ("flags", "availability"),
    [
        ({}, Availability.AVAILABLE),
        ({"reserved": True}, Availability.RESERVED),
        ({"reserved": True, "sold": True}, Availability.SOLD),
        ({"onHold": True}, Availability.REMOVED),
    ],
)
def test_the_page_says_what_became_of_an_item(flags, availability):
    listing = wallapop.only(item_page(**flags))
    assert (listing.availability, listing.seller) == (availability, Seller("u", "Eva", True, 0.9, 12))


def test_a_search_from_home_sends_a_rounded_place():
    home = Home("ES", latitude=37.38863, longitude=-5.98233)
    request = wallapop.request("ram", home=home, radius_km=25, category="24200/10304")
    assert parameters(request) == {
        "source": "search_box",
        "order_by": "newest",
        "time_filter": "lastMonth",
        "keywords": "ram",
        "category_id": "24200",
        "subcategory_ids": "10304",
        "latitude": "37.39",
        "longitude": "-5.98",
        "distance_in_km": "25",
    }
    assert wallapop.read(results(row()), url=request.url).hints == ()


@pytest.mark.parametrize("home", [Home("ES"), Home("DE", latitude=52.5, longitude=13.4)])
def test_without_a_usable_place_the_capital_stands_in_and_is_named(home):
    request = wallapop.request(home=home, radius_km=5)
    assert parameters(request)["distance_in_km"] == "700"
    assert "Madrid" in wallapop.read(results(), url=request.url).hints[0]


def test_a_pasted_search_keeps_its_place_and_renames_what_the_api_would_ignore():
    link = wallapop.link(
        "https://it.wallapop.com/app/search?keywords=ram&category_ids=24200&latitude=45.46&longitude=9.19"
        "&distance=30000&condition=good,new&min_sale_price=20&is_shippable=true&brand=Acme"
    )
    assert (link.choice.edition, link.min_price, link.must_ship) == ("it", Money.of(20, "EUR"), True)
    assert (link.conditions, link.not_understood) == ((Condition.USED, Condition.NEW), ("brand=Acme",))
    expected = {"category_id": "24200", "latitude": "45.46", "distance_in_km": "30", "condition": "good,new"}
    assert parameters(wallapop.request_for(link)).items() >= expected.items()


def test_the_number_in_an_item_link_is_not_taken_for_its_id():
    link = wallapop.link("https://wallapop.com/item/memoria-123?utm_source=app")
    assert (link.id, wallapop.market.item_request(link, Home()).url) == ("", ITEM_URL)


@needs_shared
def test_the_captured_shell_is_not_empty():
    assert wallapop.capture("html_search_shell.html").outcome is Outcome.UNREADABLE


def test_the_api_corrects_the_cached_pages_price_and_nothing_else():
    follow_up = wallapop.market.follow_up(wallapop.only(item_page(reserved=True)))
    assert follow_up.request.url == "https://api.wallapop.com/api/v3/items/abcdefghijk1"
    listing = wallapop.only(row(55), kind=follow_up)
    assert (listing.price, listing.availability) == (Money.of(55, "EUR"), Availability.RESERVED)
    assert listing.seller.reviews == 12


@pytest.mark.parametrize(
    ("body", "status", "outcome"),
    [({}, 404, Outcome.GONE), (row(id="other"), 200, Outcome.UNREADABLE), (row(0), 200, Outcome.UNREADABLE)],
)
def test_the_api_knows_of_a_deletion_before_the_page(body, status, outcome):
    follow_up = wallapop.market.follow_up(wallapop.only(item_page()))
    assert wallapop.read(body, follow_up, status=status).outcome is outcome


@pytest.mark.parametrize(("text", "edition"), [("tienda.it.example", "es"), ("pt.wallapop.com/item/a", "pt")])
def test_a_saved_reply_is_of_the_edition_that_it_links_to(text, edition):
    assert read("wallapop", results(row(description=text))).listings[0].edition == edition
