"""A ledger file's rows as items and sales. Nothing is stored here."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from pathlib import Path
from typing import TypeVar

from scout_app.hunt.inputs.saved_pages import file_bytes
from scout_app.hunt.inputs.tables import TableRow, table_rows, text_of_table
from scout_app.markets.price_text import read_price
from scout_app.model.errors import InvalidInput
from scout_app.model.ledger import Item, Sale
from scout_app.model.money import Money
from scout_app.resale.ledger.amounts import read_count, read_percent
from scout_app.resale.ledger.checks import check_pieces, checked_item, checked_sale
from scout_app.resale.ledger.files.cells import Amounts, Days
from scout_app.resale.ledger.files.columns import Columns, folded, title_headings, words
from scout_app.resale.ledger.files.postings import read_postings
from scout_app.resale.ledger.sites import SiteNames

T = TypeVar("T")

_MOST_BYTES, _MOST_ROWS = 50 * 2**20, 20_000
_AMOUNTS = (
    "total_cost",
    "cost_each",
    "cost",
    "extra_costs",
    "asking",
    "floor",
    "price",
    "fee",
    "selling_costs",
)
_TEXTS = ("title", "notes", "sale_note")
# What ł, ą, ż, ś and their capitals look like when Windows' Central European text is read as Western.
_MISREAD_POLISH = re.compile(r"[a-z][³¹¿œ][a-z]|\bz³|[a-z]{2}[³¹¿]|\b[£¯Œ¿][a-zó]{2}|[a-z]œæ")


@dataclass(frozen=True, slots=True)
class Choices:
    """What a file can leave open."""

    currency: str = ""  # of amounts that name none; empty for the home currency
    per_piece: bool = False  # a plain cost or sale price is for one piece
    day_first: bool | None = None


@dataclass(slots=True)
class Lot:
    line: int
    item: Item
    ref: str = ""
    stock: int | None = None  # where the file states it
    sales: list[Sale] = field(default_factory=list)
    remark: str = ""


class Sheet:
    def __init__(self, path: Path, choices: Choices, sites: SiteNames, today: date) -> None:
        self._choices, self._sites, self._today = choices, sites, today
        rows, self.columns = _table(path)
        self.problems = [(row.line, row.problem) for row in rows if row.problem]
        self.lots: list[Lot] = []
        self._by_ref: dict[tuple[str, str], Lot] = {}
        cells = [(row.line, self._cells(row)) for row in rows if not row.problem]
        continental = self.columns.is_continental
        self._amounts = Amounts([row[name] for _, row in cells for name in _AMOUNTS], continental=continental)
        days = [row[name] for _, row in cells for name in ("bought_on", "sold_on")]
        self.days = Days(days, continental=continental, day_first=choices.day_first)
        for line, row in cells:
            try:
                self._take(line, row)
            except InvalidInput as error:
                self.problems.append((line, str(error)))
        self.problems.sort()

    def _cells(self, row: TableRow) -> dict[str, str]:
        cells = dict.fromkeys(words().columns, "")
        for name, heading in self.columns.headings.items():
            text = "" if (value := row.fields.get(heading)) is None else str(value)
            cells[name] = text if name in _TEXTS or text.casefold() not in words().blanks else ""
        return cells

    def _take(self, line: int, row: dict[str, str]) -> None:
        is_one_thing = row["ref"] or row["bought_on"] or row["sold_on"]
        if not is_one_thing and folded(row["title"]) in map(folded, words().totals):
            return
        known = self._by_ref.get((row["ref"], row["title"])) if not row["quantity"] else None
        lot = known or self._lot(line, row)
        left = lot.item.quantity - sum(sale.quantity for sale in lot.sales)
        price = self._money(row, "price")
        if day := self.days.read(row["sold_on"]):
            lot.sales.append(self._sale(row, day, price, left, exported=bool(lot.ref)))
            if not lot.ref:
                _end_listing(lot)
        elif price and price.amount and not lot.item.asking and not known:
            asking = price if self._choices.per_piece else Money.of(price.amount / left, price.currency)
            lot.item = checked_item(replace(lot.item, asking=asking), self._sites, self._today)
            lot.remark = "No date of sale, so its sale price is taken as the asking price"
        if not known:
            self.lots.append(lot)
            if lot.ref:
                self._by_ref[lot.ref, row["title"]] = lot

    def _lot(self, line: int, row: dict[str, str]) -> Lot:
        stock = read_count(row["stock"]) if row["stock"] else None
        check_pieces(stock or 0, least=0)
        if row["quantity"]:
            quantity = read_count(row["quantity"])
        else:
            sold = read_count(row["sold_quantity"] or "1") if row["sold_on"] else 0
            quantity = max((stock or 0) + sold, 1)
        each, cost = self._money(row, "cost_each"), self._money(row, "cost")
        if self._choices.per_piece:
            each, cost = each or cost, None
        listed = row["listed"] or ("" if row["sold_on"] else row["sold_at"])
        item = Item(
            title=row["title"],
            condition=_meaning(row["condition"], words().conditions),
            category=_meaning(row["category"], words().categories),
            notes=row["notes"],
            bought_on=self.days.read(row["bought_on"]),
            quantity=quantity,
            cost=self._money(row, "total_cost") or (each * quantity if each else cost),
            extra_costs=self._money(row, "extra_costs"),
            asking=self._money(row, "asking"),
            floor=self._money(row, "floor"),
            listed=read_postings("" if listed == "-" else listed, self._currency(row, "asking")),
        )
        if row["condition"] and item.condition is None:
            item = replace(item, notes=f"{item.notes}\n{row['condition']}".strip())
        return Lot(line, checked_item(item, self._sites, self._today), row["ref"], stock)

    def _sale(
        self, row: dict[str, str], day: date, price: Money | None, left: int, *, exported: bool
    ) -> Sale:
        if price is None:
            raise InvalidInput("It has a date of sale but no sale price.")
        kept = read_count(row["stock"]) if row["stock"] else 0
        quantity = read_count(row["sold_quantity"]) if row["sold_quantity"] else left - kept
        price = price * quantity if self._choices.per_piece else price
        sale = Sale(
            item_id=0,
            sold_on=day,
            site=row["sold_at"],
            price=price,
            fee=price * (read_percent(row["fee"]) / 100) if "%" in row["fee"] else self._money(row, "fee"),
            quantity=quantity,
            costs=self._money(row, "selling_costs"),
            note=row["sale_note"],
        )
        # Scout's own file may have sold pieces that were found after the purchase.
        return checked_sale(sale, quantity if exported else left, self._sites, self._today)

    def _money(self, row: dict[str, str], name: str) -> Money | None:
        return self._amounts.read(row[name], self._currency(row, name)) if row[name] else None

    def _currency(self, row: dict[str, str], name: str) -> str:
        named = (row["sale_currency"] if name in ("price", "fee", "selling_costs") else "") or row["currency"]
        if name in self.columns.currencies or not named:
            return self.columns.currencies.get(name, self._choices.currency)
        if code := read_price(f"1 {named}").currency or (re.fullmatch("[A-Z]{3}", named) and named):
            return code
        raise InvalidInput(f"“{named[:20]}” is not a currency. Write it like EUR or PLN.")


def _end_listing(lot: Lot) -> None:
    """A sheet goes on saying where a sold thing was listed. If that is one site, it was sold there."""
    [sale], listed = lot.sales, lot.item.listed
    if not sale.site and len(listed) == 1:
        lot.sales = [sale := replace(sale, site=listed[0].site)]
    if sale.quantity == lot.item.quantity:
        lot.item = replace(lot.item, listed=tuple(posting for posting in listed if posting.site != sale.site))


def _meaning(text: str, meanings: Mapping[T, Iterable[str]]) -> T | None:
    return next((key for key, names in meanings.items() if text and folded(text) in map(folded, names)), None)


def _table(path: Path) -> tuple[list[TableRow], Columns]:
    content = file_bytes(path, _MOST_BYTES, "a ledger")
    text = text_of_table(content)
    if not content.isascii() and text == content.decode("cp1252", errors="replace"):
        polish = content.decode("cp1250", errors="replace")
        if _MISREAD_POLISH.search(text) or "pl" in _rows(text)[1].languages:
            text = polish
    return _rows(text)


def _rows(text: str) -> tuple[list[TableRow], Columns]:
    rows = list(islice(table_rows(text, *title_headings()), _MOST_ROWS + 1))
    if not rows:
        raise InvalidInput("The file names its columns but has no rows under them.")
    if len(rows) > _MOST_ROWS:
        raise InvalidInput(f"The file has over {_MOST_ROWS:,} rows. Import it in parts.")
    return rows, Columns.of(dict.fromkeys(name for row in rows for name in row.fields))
