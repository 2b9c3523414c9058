"""What the user owns."""

from collections.abc import Callable, Coroutine
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.model.formatting import counted, money_text, number_text
from scout_app.model.ledger import Item
from scout_app.resale.ledger.profit import share
from scout_app.resale.ledger.statement import Statement
from scout_app.trade.audit import Entry
from scout_ui.selling.item_dialog import ItemDialog
from scout_ui.selling.item_panel import ItemPanel
from scout_ui.selling.sale_dialog import SaleDialog
from scout_ui.selling.wording import money_cell, profit_text
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.layouts import column, holder, row
from scout_ui.widgets.notices import Banner, StateStack
from scout_ui.widgets.picker import Picker
from scout_ui.widgets.rows import Cell, Heading, Row, Rows

_SHOWN = {"all": "All items", "stock": "In stock", "unlisted": "Not listed yet", "gone": "Sold out"}
_EMPTY = (
    "What you pay for through Scout appears here by itself. You can also press “I bought this” on any "
    "listing, add an item by hand, or import a spreadsheet."
)


class StockTab(QWidget):
    draft_wanted = Signal(int)  # the item's id

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._statement: Statement | None = None
        self._items: dict[int, Item] = {}
        self._added: int | None = None
        self._change: Entry | None = None
        self.search = QLineEdit(placeholderText="Find an item", clearButtonEnabled=True)
        self.search.setAccessibleName("Find an item")
        self.filter = Picker("Which items", _SHOWN)
        columns = Heading("Stock", 64, True), Heading("Cost each", 94, True), Heading("Asking", 90, True)
        self.table = Rows("Items", Heading("Item"), *columns)
        self.panel, self.news, self._total = ItemPanel(services), Banner(), muted()
        left = column(row(self.search, self.filter), self.table, self._total)
        self._states = StateStack(holder(column(self.news, row(left, self.panel, gap=Space.M))))
        self.setLayout(column(self._states))

        self._states.action_clicked.connect(self.add)
        self.search.textChanged.connect(self._fill)
        self.filter.currentIndexChanged.connect(self._fill)
        self.table.chosen.connect(self._show_chosen)
        self.table.activated.connect(lambda: self._with_item(self._edit))
        self.panel.edit.clicked.connect(lambda: self._with_item(self._edit))
        self.panel.sell.clicked.connect(lambda: self._with_item(self._sell))
        self.panel.delete.clicked.connect(lambda: self._with_item(self._delete))
        self.panel.draft.clicked.connect(lambda: self.draft_wanted.emit(self.table.key))
        self.panel.changed.connect(self._tell_change)
        self.panel.refused.connect(self._refuse)
        self.news.action_clicked.connect(lambda: services.engine.start(self, self._roll_back(), self._refuse))

    def show_statement(self, statement: Statement) -> None:
        self._statement, self._items = statement, {item.id: item for item in statement.items}
        if statement.items:
            self._states.show_content()
        else:
            self._states.show_empty(
                "Nothing in your ledger yet", _EMPTY, "Add the first item", icon="mdi6.package-variant"
            )
        self._fill()

    def add(self) -> None:
        if statement := self._statement:
            new = Item(title="", bought_on=statement.fees.today)
            self._services.engine.start(self, self._edit(statement, new))

    def _fill(self) -> None:
        if not (statement := self._statement):
            return
        words, kind = self.search.text().casefold().split(), self.filter.value or "all"
        shown = sorted(
            (item for item in statement.items if _is_shown(item, kind, words)),
            key=lambda item: (not item.stock, not item.featured),
        )
        added = self._added if self._added in self._items else None
        self.table.show_rows([_row(item, statement) for item in shown], added)
        self._added = None if added else self._added
        self._total.setText(_total_text(statement) if shown else "No item matches.")

    def _show_chosen(self) -> None:
        item = self._items.get(self.table.key or 0)
        self.panel.setVisible(item is not None)
        if item and self._statement:
            self.panel.show_item(item, self._statement)

    def _with_item(self, work: Callable[[Statement, Item], Coroutine[Any, Any, None]]) -> None:
        if self._statement and (item := self._items.get(self.table.key or 0)):
            self.news.show_message("")
            self._services.engine.start(self, work(self._statement, item))

    async def _edit(self, statement: Statement, item: Item) -> None:
        dialog = ItemDialog(self, self._services, statement, item)
        if await accepted(dialog) and not item.id:
            self._added = dialog.item.id
            self.search.clear()
            self.filter.setCurrentIndex(0)
            self._fill()

    async def _sell(self, statement: Statement, item: Item) -> None:
        dialog = SaleDialog(self, self._services, statement, item)
        if await accepted(dialog) and (sold := dialog.outcome):
            self._services.show_message(f"Sold for {money_text(sold.sale.price)}. {profit_text(sold)}.")

    async def _delete(self, statement: Statement, item: Item) -> None:
        sales = sum(outcome.item.id == item.id for outcome in statement.sold)
        also = (
            f" So is its record of {counted(sales, 'sale')}, also from your totals and limits."
            if sales
            else ""
        )
        text = f"“{item.title}” is taken out of the ledger for good.{also}"
        if await accepted(Notice(self, "Delete this item?", text, "Delete", "danger")):
            await self._services.engine.call(self._services.resale.ledger.remove, item.id)

    def _tell_change(self, entry: Entry) -> None:
        self._change = entry
        self.news.show_message(breakable(entry.text), "success", "Roll back")

    def _refuse(self, text: str) -> None:
        self.news.show_message(breakable(text), "warning")

    async def _roll_back(self) -> None:
        if change := self._change:
            entry = await self._services.engine.call(
                self._services.resale.ledger.changes.roll_back, change.id
            )
            self.news.show_message(breakable(entry.text))


def _is_shown(item: Item, kind: str, words: list[str]) -> bool:
    fits = {"stock": item.stock, "unlisted": item.stock and not item.listed, "gone": not item.stock}
    return bool(fits.get(kind, True)) and all(
        word in f"{item.title} {item.notes}".casefold() for word in words
    )


def _row(item: Item, statement: Statement) -> Row:
    tone, outlay = Tone.TEXT if item.stock else Tone.MUTED, statement.outlays[item.id]
    name = (
        Cell(f"★ {item.title}", tip=f"Featured: {item.title}", tone=tone)
        if item.featured
        else Cell(item.title, tone=tone)
    )
    each = money_cell(share(outlay, item.quantity, 0, 1) if outlay else None, tone)
    return Row(
        item.id, (name, Cell(number_text(item.stock), item.stock, tone), each, money_cell(item.asking, tone))
    )


def _total_text(statement: Statement) -> str:
    totals = statement.holdings
    text = f"{counted(totals.pieces_in_stock, 'piece')} in stock, bought for {money_text(totals.stock_cost)}"
    text += f", leaving out {counted(totals.uncosted, 'item')} of unknown cost" if totals.uncosted else ""
    return text + (f" · {money_text(totals.written_off)} written off" if totals.written_off.amount else "")
