import csv
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scout_app.model.errors import InvalidInput
from scout_app.model.ledger import IN_PERSON, Item, Posting, Sale
from scout_app.model.listing import Condition
from scout_app.model.money import Money
from scout_app.resale.ledger.amounts import read_money
from scout_app.resale.ledger.files.cells import Amounts
from scout_app.resale.ledger.files.reading import Choices
from scout_app.system.spreadsheets import CsvStyle
from tests.support.hunt import euros

pytestmark = pytest.mark.selling

# One ledger, as Excel saves it under each region's settings.
ENGLISH = """Item,Purchase date,Qty,Cost,Extra costs,Listed on,Date sold,Sold via,Sale price
"RTX 4080, boxed",3/2/2026,1,"€1,050.50",€4.95,,4/25/2026,Allegro Lokalnie,"€1,200.00"
Zubehör; SSD,1/5/2026,3,€90.00,€0.00,"OLX, Vinted",,,
"""
DUTCH = """Mijn verkopen 2026;;;;;;;;
;;;;;;;;
Omschrijving;Aankoopdatum;Aantal;Inkoopprijs;Verzendkosten;Te koop op;Verkoopdatum;Verkocht via;Verkoopprijs
RTX 4080, boxed;2-3-2026;1; € 1.050,50 ; € 4,95 ;;25-apr-26;Allegro Lokalnie; € 1.200,00
"Zubehör; SSD";5-1-2026;3; € 90,00 ; € -   ;OLX, Vinted;;;
Totaal;;4; € 1.140,50 ;;;;;
"""
GERMAN = """sep=;
Bezeichnung;Kaufdatum;Stückzahl;Einkaufspreis (€);Nebenkosten;Inseriert bei;Verkauft am;Plattform;Erlös
RTX 4080, boxed;2. März 2026;1;1.050,50;4,95;;25.04.2026;Allegro Lokalnie;1.200
"Zubehör; SSD";05.01.2026;3;90;0;OLX, Vinted;;;
"""
POLISH = """\
Lp.;Nazwa;Data zakupu;Ilość;Cena zakupu;Koszty dodatkowe;Wystawione na;Data sprzedaży;Serwis;Przychód
1;RTX 4080, boxed;02.03.2026;1;1\u00a0050,50 €;4,95 €;;2026-04-25;allegrolokalnie.pl;1\u00a0200,00 €
2;"Zubehör; SSD";5 stycznia 2026 r.;3;90,00 €;0,00 €;OLX, Vinted;;;
"""


@pytest.fixture
def preview(ledger, tmp_path):
    def preview(text, encoding="utf-8", **choices):
        (file := tmp_path / "ledger.csv").write_bytes(text.replace("\n", "\r\n").encode(encoding))
        return ledger.preview_import(file, Choices(**choices))

    return preview


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, "cp1252") for text in (ENGLISH, DUTCH, GERMAN)),
        *((text, "utf-8-sig") for text in (DUTCH, GERMAN, POLISH)),
        (POLISH, "cp1250"),
        (POLISH.replace(";", "\t").replace("ör\t", "ör;"), "utf-16"),
    ],
    ids=lambda value: value[:9],
)
async def test_files_from_every_region_import_alike_and_only_once(ledger, preview, text, encoding):
    shown = preview(text, encoding)
    assert (shown.problems, shown.summary, ledger.items()) == ((), "2 items and 1 sale", [])
    ledger.take_in(shown)

    statement = ledger.statement()
    assert [(i.title, i.bought_on, i.stock, i.cost, i.extra_costs, i.listed) for i in statement.items] == [
        ("Zubehör; SSD", date(2026, 1, 5), 3, euros(90), euros(0), (Posting("olx"), Posting("vinted"))),
        ("RTX 4080, boxed", date(2026, 3, 2), 0, euros("1050.50"), euros("4.95"), ()),
    ]
    [sold] = statement.sold
    assert (sold.sale.sold_on, sold.fee, sold.profit) == (date(2026, 4, 25), euros("58.80"), euros("85.75"))

    ledger.take_in(shown)
    assert preview(ENGLISH).known == 2
    assert ledger.statement() == statement


async def test_polish_letters_under_english_headings(preview):
    [row] = preview("Item;Cost\nPamięć używana;120 zł\n", "cp1250").rows
    assert (row.lot.item.title, row.lot.item.cost) == ("Pamięć używana", Money.of(120, "PLN"))


async def test_like_rows_are_separate_items_and_a_later_file_adds_only_its_news(ledger, preview):
    head = "Item,Cost,Date sold,Sale price\n"
    ledger.take_in(preview(head + "SSD,10,,\nSSD,10,,\n"))
    ledger.save(replace(ledger.items()[0], title="Renamed", cost=euros(11)))

    later = preview(head + "SSD,10,2026-05-01,30\nSSD,10,,\nSSD,10,,\n")
    assert (later.summary, later.known) == ("1 item and 1 sale", 1)
    ledger.take_in(later)
    assert [item.stock for item in ledger.items()] == [1, 1, 0]
    assert ledger.statement().sold[0].missing == "the fee is not entered"


async def test_a_sold_row_that_was_listed_on_one_site_needs_no_taking_down(ledger, preview):
    ledger.take_in(preview("Item,Listed on,Date sold,Sale price\nSSD,Vinted,2026-05-01,30\n"))
    [sold] = ledger.statement().sold
    assert (sold.sale.site, sold.item.to_take_down) == ("vinted", ())


async def test_what_a_file_leaves_open_is_asked(preview):
    text = "Item,Date,Qty,Price\nSSD,01/02/2026,3,10\n"
    unsure = preview(text)
    assert (unsure.asks_date_order, unsure.rows) == (True, ())
    assert "day/month" in unsure.problems[0][1]

    told = preview(text, day_first=False, per_piece=True, currency="GBP")
    item = told.rows[0].lot.item
    assert (told.asks_per_piece, item.bought_on, item.cost) == (True, date(2026, 1, 2), Money.of(30, "GBP"))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("SSD,ten,1,,", "“ten” is not an amount"),
        ("SSD,#DIV/0!,1,,", "is not an amount"),
        ("SSD,-5,1,,", "“-5” is not an amount"),
        ("SSD,2 x 5 €,1,,", "is not an amount"),
        ("SSD,1.234,1,,", "thousands or decimals"),
        ("SSD,5,1.5,,", "not a whole number"),
        ("SSD,5,1,2026-02-30,9", "is not a date"),
        ("SSD,5,1,2026-02-03,", "no sale price"),
        (",5,1,,", "needs a name"),
    ],
)
async def test_a_bad_row_is_named_and_the_others_import(preview, row, cause):
    shown = preview(f"Item,Cost,Qty,Date sold,Sale price\n{row}\nLamp,3,1,,\n")
    [(line, why)] = shown.problems
    assert (line, shown.new_items) == (2, 1)
    assert cause in why


@pytest.mark.parametrize(
    ("text", "cause"), [("", "empty"), ("a,b\n1,2\n", "no column named"), ("Item\n", "no rows")]
)
async def test_a_file_that_is_no_ledger(preview, text, cause):
    with pytest.raises(InvalidInput, match=cause):
        preview(text)


@pytest.mark.parametrize("style", [CsvStyle(), CsvStyle(";", ",")])
async def test_an_export_keeps_formulas_inert_and_imports_again(ledger, tmp_path, style):
    listed = (Posting("olx", Money.of(450, "PLN"), "https://www.olx.pl/d/a,b;c"), Posting("=Bazar"))
    lot, *_ = ledger.save_all(
        [
            Item(title="=1+1", notes="@home\nsecond line", quantity=3, cost=euros("1234.50"), listed=listed),
            Item(title="+48 kit", condition=Condition.BROKEN, cost=Money.of(9, "PLN"), asking=euros(5)),
            Item(title="-20% lamp", bought_on=date(2026, 2, 1), extra_costs=euros(0), floor=euros(2)),
            Item(title="Total"),
        ]
    )
    ledger.changes.change_stock(lot.id, 5 - lot.stock)
    for site, count in (("allegro-lokalnie", 1), (IN_PERSON, 3)):
        price, day = Money.of(700, "PLN"), date(2026, 3, count)
        ledger.sales.save(
            Sale(item_id=lot.id, sold_on=day, site=site, price=price, quantity=count, note="=A1")
        )
    ledger.export(file := tmp_path / "out.csv", style)

    with file.open(encoding="utf-8-sig", newline="") as lines:
        cells = [cell for row in csv.reader(lines, delimiter=style.separator) for cell in row[:-1]]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]

    def contents():
        statement = ledger.statement()
        return [replace(i, id=0) for i in statement.items], [
            replace(o.sale, id=0, item_id=0) for o in statement.sold
        ]

    before = contents()
    ledger.save(replace(ledger.item(lot.id), cost=euros(1)))
    assert ledger.preview_import(file).summary == "0 items and 0 sales"
    for item in ledger.items():
        ledger.remove(item.id)
    ledger.take_in(ledger.preview_import(file))
    assert contents() == before


@given(
    st.decimals(0, 9_999_999, places=2), st.sampled_from([",.", ".,", " ,", "\u00a0,", "'."]), st.booleans()
)
def test_an_amount_is_read_in_any_region_s_notation(amount, marks, signed):
    text = f"{amount:,.2f}".translate(str.maketrans(",.", marks)) + " zł" * signed
    assert Amounts([text], continental=False).read(text, "EUR") == Money.of(
        amount, "PLN" if signed else "EUR"
    )


@given(st.text("0123456789.,-eE€zł% ()", max_size=14))
def test_any_text_is_an_amount_or_is_refused(text):
    try:
        money = read_money(text, "EUR")
    except InvalidInput as error:
        assert "not an amount" in str(error)
    else:
        assert money.amount >= 0 if text.strip() else money is None
