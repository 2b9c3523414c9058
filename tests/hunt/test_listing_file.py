import json
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scout_app.hunt.inputs.listing_file import read_listing_file
from scout_app.hunt.inputs.prices import price_in, shipping_in
from scout_app.hunt.inputs.tables import table_rows
from scout_app.hunt.rates import bundled_rates
from scout_app.judge.context import Context
from scout_app.judge.numbers import shipped_numbers
from scout_app.markets.catalogue import Catalogue
from scout_app.model.errors import InvalidInput
from scout_app.model.home import Home
from scout_app.model.money import Money

NOW = datetime(2026, 12, 1, tzinfo=UTC)
CONTEXT = Context(Home(), bundled_rates(), Catalogue(), shipped_numbers())
CLEAN = 'title,price,date\n"Kühler, groß",1234.50,2026-11-03\nLüfter,12,2026-11-24\n'


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        file = tmp_path / "table.csv"
        file.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
        return read_listing_file(file, CONTEXT, NOW, lambda photo: f"imported:{photo.name}")

    return read


def listings(table):
    return [sighting.listing for sighting in table.sightings]


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN, "utf-16"),
        (f"```csv\n{CLEAN.replace('1234.50', '1.23450E+03')}```\n", "utf-8"),
        (CLEAN.replace("\n", "\r\n"), "cp1252"),
        (CLEAN.replace("\n", "\r"), "utf-8"),
        (
            "sep=;\nTitle;PRICE; Date\nKühler, groß;1.234,50 €;03.11.2026\n;;\nLüfter;12,00;24.11.26\n",
            "utf-8",
        ),
        (
            "Finds\n\ntitle\tprice\tdate\t\nKühler, groß\t1,234.50\t11/3/2026\nLüfter\t12\t11/24/2026\n",
            "utf-8",
        ),
        (
            "date|title|price\n3/11/2026 0:00|Kühler, groß|1 234,5\n"
            "24 Nov 2026|Lüfter|12\n24/11/2026|Lüfter|12",
            "utf-8",
        ),
        (
            'title, price, date\n"Kühler, groß", 1234.5, 46329\ntitle,price,date\nLüfter, 12, 2026/11/24\n',
            "utf-8",
        ),
        (
            '{"Title": "Kühler, groß", "price": 1234.5, "seen_at": "2026-11-03"}\n\n'
            '{"title": "Lüfter", "price": "12 €", "date": "2026-11-24"}',
            "utf-8-sig",
        ),
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(read, content, encoding):
    table = read(content, encoding)

    assert table.problems == ()
    assert set(table.sightings) == set(read(CLEAN).sightings)
    assert listings(table)[0].price == Money.of("1234.50", "EUR")


def test_bad_rows_are_named_by_line_and_the_rest_are_kept(read):
    table = read(
        "title,price,date\nOne,10,\n,20,\nThree,12,50,2026-11-03\nFour,-5,\nFive,5,soon\n"
        '"Six,6,\nSeven,7,01/02/2026\nEight,VB,\n'
    )

    assert [listing.title for listing in listings(table)] == ["One", "Eight"]
    causes = ("no title", "more cells", "not a price", "not a date", "never closed", "day/month")
    for line, (problem, cause) in enumerate(zip(table.problems, causes, strict=True), start=3):
        assert problem.startswith(f"Line {line} ")
        assert cause in problem


def test_a_sum_row_and_a_contradicted_currency_are_left_out_aloud(read):
    table = read("title,price,currency\nOne,$10,EUR\nTwo,$10,CAD\nTotal,20,\n")

    assert [listing.price for listing in listings(table)] == [Money.of(10, "CAD")]
    assert ["USD" in table.problems[0], "sum" in table.problems[1]] == [True, True]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("name,price\nx,1", "no column named “title”"),
        ("title,price,Price\nx,1,2", "two columns"),
        (b"PK\x03\x04 a workbook", "Save it as CSV"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(read, content, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(content)


def test_a_file_over_the_limit_is_refused_unread(read, monkeypatch):
    monkeypatch.setattr("scout_app.hunt.inputs.tables.MAX_TABLE_BYTES", 10)

    with pytest.raises(InvalidInput, match="over the limit"):
        read(CLEAN)


def test_a_site_gives_its_currency_and_a_link_its_id(read):
    link = "https://www.kleinanzeigen.de/s-anzeige/kit/3000000001-225-1"
    rows = [
        {"title": "a", "site": "olx.pl", "id": 7, "price": 420, "shipping": "Gratis", "country": "poland"},
        {"title": "b", "site": "Kleinanzeigen", "url": link, "price": "Zu verschenken"},
        {"title": "c \ud83d", "site": "tori", "price": 1.234, "currency": "$"},
    ]

    first, second, third = listings(read("\n".join(map(json.dumps, rows))))

    assert (first.site, first.id, first.price, first.place.country) == (
        "olx",
        "7",
        Money.of(420, "PLN"),
        "PL",
    )
    assert first.shipping == Money.of(0, "PLN")
    assert (second.id, second.price_kind, second.shipping) == ("3000000001", "free", None)
    assert (third.site, third.title, third.price) == ("tori", "c", Money.of("1.23", "USD"))


def test_photos_come_only_from_below_the_file_s_folder_or_over_https(read, tmp_path):
    (tmp_path / "pics").mkdir()
    (tmp_path / "pics" / "a b.jpg").write_bytes(b"photo")
    photos = ["pics\\a b.jpg", "https://example.org/c.jpg", __file__, "../d.jpg", "file:///e.jpg"]

    table = read(json.dumps({"title": "x", "photos": photos}))

    assert listings(table)[0].photos == ("imported:a b.jpg", "https://example.org/c.jpg")
    assert len(table.problems) == 3


@given(st.decimals(min_value="0.01", max_value=10**8, places=2))
def test_any_amount_reads_the_same_as_a_number_and_as_text(amount):
    german = f"{amount:,.2f}".translate(str.maketrans(",.", ".,"))

    assert {price_in(form, "", "EUR").amount for form in (amount, str(amount), f"{german} €")} == {amount}
    assert shipping_in(Decimal(amount), "", "EUR") == Money.of(amount, "EUR")


@given(st.text(alphabet='title,;"\n\r\t{}[]: 1', max_size=80))
def test_no_text_crashes_the_table_reader(text):
    try:
        rows = list(table_rows(f"title,price\n{text}", "title"))
    except InvalidInput:
        return
    assert all(row.line >= 1 and (row.problem or isinstance(row.fields, dict)) for row in rows)


def test_a_row_added_in_another_encoding_spoils_neither_itself_nor_the_rest(read):
    table = read("title,price\nKühler,80 €\nPamięć,350 zł\n".encode() + "Fan,£9\n".encode("cp1252"))
    assert [(each.title, str(each.price)) for each in listings(table)] == [
        ("Kühler", "80.00 EUR"),
        ("Pamięć", "350.00 PLN"),
        ("Fan", "9.00 GBP"),
    ]
    assert listings(read("title\n„groß“\n", "cp1252"))[0].title == "„groß“"


def test_a_sign_that_currencies_share_is_settled_or_named(read):
    table = read("title,price,currency,site\nFan,20,$,ebay:ca\nCase,200 kr,,\n")
    assert [str(each.price) for each in listings(table)] == ["20.00 CAD"]
    assert "Line 3" in table.problems[0] and "several currencies" in table.problems[0]


@pytest.mark.parametrize("text", ["Free local pickup", "Gratis ophalen", "no free shipping"])
def test_not_every_free_is_free_shipping(text):
    assert shipping_in(text, "", "EUR") is None
