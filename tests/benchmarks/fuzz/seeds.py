"""Sound inputs to start from: the practice marketplace's, the tests' own and the real captures."""

import csv
import json
from decimal import Decimal
from functools import cache
from io import BytesIO
from itertools import islice
from pathlib import Path

from PIL import Image

from scout_app.markets.reading import read_reply
from scout_app.model.exchange import Request
from scout_app.practice.stock import Ad
from scout_resources import FOLDER, shipped_yaml
from tests.support.captures import CAPTURES
from tests.support.hunt import KIT
from tests.support.practice import SITES
from tests.support.replies import json_ld, page, reply, search
from tests.support.shared import SHARED

TESTS = Path(__file__).parents[2]
LINK = "https://www.kleinanzeigen.de/s-anzeige/crucial-32gb/3012345678-225-3331"

LISTING_TABLES = (
    "title,price,currency,shipping,site,url,id,seller,country,seen_at,photos,description\n"
    f"{KIT},95.50,EUR,4.99,kleinanzeigen,{LINK},3012345678,Ann,DE,2026-11-01 18:30,a.jpg,Wie neu\n"
    f"{KIT},410 zł,PLN,free,olx.pl,,7,Bo,Poland,02.11.2026,https://a.example/1.jpg,2x16GB\n",
    json.dumps(
        {
            "title": KIT,
            "price": 95.5,
            "currency": "EUR",
            "shipping": 5,
            "site": "ebay:de",
            "id": 7,
            "url": LINK,
        }
        | {"seller": {"name": "Ann"}, "seen_at": 1790000000, "photos": ["a.jpg"], "description": "Wie neu"}
    ),
)
LEDGER_TABLES = (
    "Item,Bought on,Quantity,Total cost,Currency,Sold on,Sale price,Fees,Site,Condition,Notes\n"
    f"{KIT},2026-03-01,2,120.00,EUR,2026-04-02,95.00,4.50,eBay,used,boxed\nLamp,2026-03-05,1,8,USD,,,,,new,\n",
    "Bezeichnung;Kaufdatum;Menge;Gesamtpreis;Verkaufsdatum;Verkaufspreis\n"
    "Lampe;01.03.2026;3;12,50 €;2.4.26;20,00\n",
)
SHOP_PAGES = (
    page(
        '<h1>Desk lamp</h1><p class="price">39,90 €</p><s class="old">49,90 €</s>',
        "<title>Desk lamp</title>"
        + json_ld(
            {"@type": "Product", "name": "Desk lamp", "url": "https://shop.example/lamp?size=1"}
            | {
                "offers": [
                    {"@type": "Offer", "price": "39.90", "priceCurrency": "EUR", "availability": "InStock"}
                ]
            }
        ),
    ),
    page(
        '<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">Desk lamp</h1>'
        '<div itemprop="offers" itemscope itemtype="https://schema.org/Offer"><b class="price">$39.90</b>'
        '<meta itemprop="price" content="39.90"><meta itemprop="priceCurrency" content="USD"></div></div>',
        '<meta property="product:price:amount" content="39.90"><link rel="canonical" href="https://shop.example/">',
    ),
)
MAILS = (
    "From: Kleinanzeigen <noreply@kleinanzeigen.de>\nSubject: =?utf-8?q?Neue_Treffer_zu_deiner_Suche?=\n"
    'Date: Tue, 17 Nov 2026 10:00:00 +0100\nContent-Type: multipart/alternative; boundary="b"\n\n--b\n'
    'Content-Type: text/html; charset="utf-8"\nContent-Transfer-Encoding: 8bit\n\n'
    + page(f'<table><tr><td><a class="t" href="{LINK}">{KIT}</a><p class="p">95 € VB</p></td></tr></table>')
    + "\n--b--\n",
)
GIXEN_REPLIES = (
    "<br />|#!#|123456789012|#!#|1790000000|#!#|12.5|#!#|N|#!#|Outbid|#!#|Memory|#!#|3\n<br />OK MAIN LISTED",
    "<br />ERROR (202): ITEM ALREADY PRESENT",
    '<form name="addsnipe" action="home_2.php?sessionid=77"></form><font color="red">Error (202)</font>'
    "<table><tr><td><a>123456789012</a></td><td>Status (main): </td><td>WON</td><td>"
    '<input name="edititemid_123456789012" value="123456789012"><input name="editmaxbid_123456789012" '
    'value="12.50"><input name="editsnipegroup_123456789012" value="1"><input name="delete_1"></table>',
)


def text_of(path):
    return path.read_text(encoding="utf-8", errors="replace")


def captured(pattern):
    files = sorted((SHARED / "recorded").glob(pattern))
    return [text_of(file) for file in files if not file.name.endswith(".expected.json")]


def captures_of(site):
    return [text_of(path) for path in CAPTURES if path.parent.name == site]


def shipped(pattern):
    return [(file.stem, text_of(file)) for file in sorted(FOLDER.glob(pattern))]


def single_figures(name):
    """Files that each override one figure of a shipped file, as a user's would."""

    def lines(data, depth):
        for key, value in data.items():
            head = f"{'  ' * depth}{key}:"
            if isinstance(value, dict):
                yield from (f"{head}\n{rest}" for rest in islice(lines(value, depth + 1), 20))
            elif not isinstance(value, list):
                yield f"{head} {value}\n"

    return [(name, text) for text in lines(shipped_yaml(f"{name}.yaml"), 0)]


def labelled(name, field):
    file = SHARED / "listings" / name
    return [json.loads(line)[field] for line in text_of(file).split("\n") if line] if file.exists() else []


@cache
def titles():
    own = [line.split(" | ") for line in text_of(TESTS / "judge/relevance/titles.txt").splitlines()]
    rows = [(row[0], row[2]) for row in own if len(row) > 2 and not row[0].startswith("#")]
    rows += [("ddr4 32gb", title) for title in (KIT, *labelled("ram.jsonl", "title"))]
    if (bulk := SHARED / "listings" / "bulk.csv").exists():
        with bulk.open(encoding="utf-8", newline="") as file:
            rows += [("iphone 14", row["title"]) for row in islice(csv.DictReader(file), 300)]
    return (
        rows
        + [("rtx 3080", "MSI RTX 3080 10GB LHR"), ("wd red 4tb", "4x WD Red WD40EFRX 4TB 3,5 je 60€")] * 40
    )


def photos():
    made, exif = [], Image.Exif()
    exif[0x0112] = 6  # lying on its side
    for form, mode in (
        ("JPEG", "RGB"),
        ("PNG", "RGBA"),
        ("PNG", "P"),
        ("WEBP", "RGB"),
        ("GIF", "P"),
        ("BMP", "RGB"),
        ("TIFF", "RGB"),
    ):
        Image.radial_gradient("L").resize((48, 32)).convert(mode).save(file := BytesIO(), form, exif=exif)
        made.append(file.getvalue())
    return made


async def practice_replies(hunt):
    """By site, what a scan downloads from the practice marketplace, and the addresses asked for."""
    replies, fetch = {site: [] for site in hunt.scout.catalogue.names}, hunt.web.fetch

    async def noting(request, *rest, **named):
        download = await fetch(request, *rest, **named)
        if choice := hunt.scout.catalogue.at_host(request.url.split("/")[2].replace("api.", "www.")):
            replies[choice.site].append((request.url, download.text))
        return download

    for site in SITES:
        for price in (90, 110):
            hunt.stock.add(
                Ad(site, "32GB DDR4 RAM", Decimal(price), description="Wie neu", posted_at=hunt.clock.now())
            )
    hunt.web.fetch = noting
    await _ask_each_site(hunt, noting)
    hunt.web.fetch = fetch
    return replies


async def _ask_each_site(hunt, fetch):
    for market in (hunt.scout.catalogue[site] for site in SITES):
        download = await fetch(market.search_request(search(market.name)), None)
        for listing in read_reply(market, reply(download.text), "").listings[:1]:
            await fetch(Request(listing.url), None)
    watch = hunt.watch("Seeds", sites=("ebay", "vinted"))  # these two want a session first
    await hunt.scan()
    hunt.scout.watches.remove(watch.id)
