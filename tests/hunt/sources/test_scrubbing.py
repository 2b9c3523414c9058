import json
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scout_app.hunt.inputs.saved_pages import saved_reply
from scout_app.hunt.sources.scrubbing import scrubbed
from scout_app.markets.catalogue import Catalogue
from scout_app.markets.reading import read_reply
from scout_app.model.exchange import Reply
from tests.support.shared import SHARED, needs_shared

NOW = datetime(2026, 11, 18, tzinfo=UTC)
CATALOGUE = Catalogue()


def scrub(text, own=(), selector="", names=()):
    return scrubbed(Reply(text=text, received_at=NOW), own, selector, names).text


@pytest.mark.parametrize(
    ("private", "around"),
    [
        ("erika.m+x@post.example.de", "Schreib an {} bitte"),
        ("erika@post.example", "Fragen?\n{}"),
        ("erika%40post.example", "/in?next={}"),
        ("0171 2345678", "Anruf:\n{}"),
        ("0171/234 56 78", "Tel.{}"),
        ("(030) 1234 5678", "Büro {}"),
        ("+31 6 12345678", "bel {}."),
        ("+49 (0) 171 2345678", "{}"),
        ("06.12.34.56.78", "au {} svp"),
        ("612 345 678", "llama al {}"),
        ("612345678", "WhatsApp: {}"),
        ("DE89 3704 0044 0532 0130 00", "an {} zahlen"),
        ("NL91ABNA0417164300", "op {}"),
        ("eyJhbGciOiJub25lIn0.eyJzdWIiOiIxIn0.c2ln", "mit {}"),
        ("v^1.1#i^1#abcdef", "Bearer {}"),
        ("s3cr3t-value", "https://shop.example/a?x=1&csrf_token={}&y=2"),
    ],
)
def test_what_is_private_by_its_shape_goes_from_json_and_from_a_page(private, around):
    text = around.format(private)

    as_json = json.loads(scrub(json.dumps({"description": text, "price": 12.5})))

    assert private not in as_json["description"]
    assert as_json["price"] == 12.5
    assert private not in scrub(f"<p>{text}</p>")


@pytest.mark.parametrize(
    "text",
    [
        '{"accessToken": "PLANTED"}',
        '{"a":"{\\"session_id\\":\\"PLANTED\\"}"}',
        '{"refresh_token":"' + "x" * 20_000 + 'PLANTED"}',
        '{"user":{"photo":{"url":"u"},"name":"PLANTED"}}',
        '{"firstName":"PLANTED","rows":[{"label":"Shop","value":"PLANTED"}]}',
        '{"text":"PLANTED\\u0040post.example"}',
        '<div data-props="{&quot;email&quot;:&quot;PLANTED&quot;}"></div>',
        '<body data-csrf-token="PLANTED">',
        "<script>window.app = {apiKey: 'PLANTED'}</script>",
        '<form><input type="hidden" name="x" value="PLANTED"></form>',
        '<meta name="csrf-token" content="PLANTED">',
        '<b class="seller-name"><i>PLANTED</i></b><img alt="PLANTED">',
        '<b class="username">Ana PLANTED</b><p>Hallo Ana PLANTED!</p>',
        '<b class="username">PLANTED_84</b><a href="/member/PLANTED_84/items">more</a>',
        '<nav id="me">PLANTED</nav>',
    ],
    ids=lambda text: text[:30],
)
def test_what_is_private_by_its_place_goes(text):
    assert "PLANTED" not in scrub(text, selector="#me")


def test_a_listing_keeps_what_makes_it_one():
    listing = {
        "id": "0123456789",
        "name": "Sony DDR4 3200 2x16",
        "price": {"value": "2000", "label": "2000 €"},
        "posted": "01-02-2026 12:30",
        "labels": ["Phone:", "token="],
    }
    seller = {"about": "smile :-{", "id": 77123, "name": "Sony"}
    place = {"label": "2000 Antwerpen", "lat": 51.21945}

    after = json.loads(scrub(json.dumps({"seller": seller, **listing, "place": place}), own=["2000"]))

    assert after == {
        "seller": {"about": "smile :-{", "id": 1, "name": "removed"},
        **listing,
        "place": {"label": "1111 Antwerpen", "lat": 51.2},
    }


def test_headers_cookies_the_query_and_the_buyers_keys_go():
    reply = Reply(
        text="bad client My Key/1, or My+Key%2F1",
        received_at=NOW,
        url="https://shop.example/s?zip=10115#me",
        headers={"set-cookie": "a=b"},
        cookies={"a": "b"},
    )

    after = scrubbed(reply, ["My Key/1", ""])

    assert after == Reply(
        text="bad client removed, or removed", received_at=NOW, url="https://shop.example/s"
    )


def test_a_broken_page_with_nothing_private_stays_as_it_came():
    page = "<table><p class=price>12 €<td></b>"
    assert scrub(page) == page


KEYS = st.sampled_from(["id", "name", "user", "token", "lat", "phone", "login", "title"])
WORDS = st.sampled_from(
    ['"', "\\", "\n", "é", " ", ":", "=", "{", "a@b.de", "0171 2345678", "token", "tom_84"]
)
LEAVES = st.lists(WORDS, max_size=6).map("".join) | st.integers() | st.floats(-1e20, 1e20)


@given(st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=12))
def test_json_stays_json(data):
    assert type(json.loads(scrub(json.dumps([data])))) is list


@needs_shared
@pytest.mark.parametrize("site", [site for site in CATALOGUE.names if (SHARED / "recorded" / site).is_dir()])
@pytest.mark.slow
def test_every_capture_reads_the_same_without_its_sellers(site):
    market = CATALOGUE[site]
    selector = market.recipe.account.signed_in if market.recipe.account else ""
    captures = [path for path in (SHARED / "recorded" / site).iterdir() if ".expected" not in path.name]
    assert captures
    for path in captures:
        reply = saved_reply(path, NOW)
        before = read_reply(market, reply, "")
        sellers = {listing.seller.name for listing in before.listings} - {""}

        clean = scrubbed(reply, ["10115"], selector, sellers)

        after = read_reply(market, clean, "")
        assert after.outcome is before.outcome, path.name
        assert [(a.id, a.price) for a in after.listings] == [(b.id, b.price) for b in before.listings], (
            path.name
        )
        assert not [name for name in sellers if name in clean.text], path.name
