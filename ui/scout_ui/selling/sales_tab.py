"""What was sold, and what it made."""

from PySide6.QtWidgets import QWidget

from scout_app.model.formatting import counted, money_text, number_text
from scout_app.resale.ledger.profit import Outcome, takings
from scout_app.resale.ledger.statement import Statement
from scout_ui.selling.sale_dialog import SaleDialog
from scout_ui.selling.tiles import Tiles
from scout_ui.selling.wording import money_cell, profit_text, profit_tone, sum_text
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.layouts import column, holder, row
from scout_ui.widgets.notices import StateStack
from scout_ui.widgets.picker import Picker
from scout_ui.widgets.regional import date_text
from scout_ui.widgets.rows import Cell, Heading, Row, Rows

_EMPTY = "Choose an item under Stock and press “Record a sale”. Its fee and net profit are kept here."
_COLUMNS = (
    Heading("Sold on", 108),
    Heading("Item"),
    Heading("Through", 132),
    Heading("Price", 92, True),
    Heading("Fee", 80, True),
    Heading("Net profit", 100, True),
)


class SalesTab(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._statement: Statement | None = None
        self.tiles, self.table = Tiles(), Rows("Sales", *_COLUMNS)
        self.year: Picker[int | None] = Picker("Year")
        self.edit, self.undo, self._sum = Button("Edit the sale"), Button("Undo the sale"), muted()
        head, foot = (
            row(self.tiles, self.year, gap=Space.M, grow=0),
            row(self._sum, self.edit, self.undo, grow=0),
        )
        self._states = StateStack(holder(column(head, self.table, foot, gap=Space.M)))
        self.setLayout(column(self._states))
        self.year.activated.connect(self._fill)
        self.table.chosen.connect(self._show_chosen)
        self.table.activated.connect(self.edit.click)
        self.edit.clicked.connect(lambda: services.engine.start(self, self._edit()))
        self.undo.clicked.connect(lambda: services.engine.start(self, self._undo()))

    def show_statement(self, statement: Statement) -> None:
        self._statement = statement
        if statement.sold:
            self._states.show_content()
        else:
            self._states.show_empty("No sales yet", _EMPTY, icon="mdi6.cash-check")
        years = [outcome.sale.sold_on.year for outcome in statement.sold]
        self.year.offer({None: "All years", **{year: str(year) for year in years}})
        self.year.setVisible(len(set(years)) > 1)
        self._fill()

    def _fill(self) -> None:
        if not (statement := self._statement):
            return
        sold = [o for o in statement.sold if self.year.value in (None, o.sale.sold_on.year)]
        made = takings(sold, statement.currency)
        unknown = f", without {counted(made.unknown_profits, 'sale')}" if made.unknown_profits else ""
        self.tiles.show_figures(
            ("Sales", number_text(len(sold)), Tone.TEXT),
            ("Proceeds", money_text(made.proceeds), Tone.TEXT),
            ("Fees", money_text(made.fees), Tone.TEXT),
            (f"Net profit{unknown}", money_text(made.profit), profit_tone(made.profit)),
        )
        self.table.show_rows([_row(outcome, statement) for outcome in sold])

    def _chosen(self) -> Outcome | None:
        sold, key = self._statement.sold if self._statement else (), self.table.key
        return next((outcome for outcome in sold if outcome.sale.id == key), None)

    def _show_chosen(self) -> None:
        if sold := self._chosen():
            self._sum.setText(
                breakable(f"{profit_text(sold)}: {sum_text(sold)}. {sold.sale.note[:120]}".strip())
            )

    async def _edit(self) -> None:
        if self._statement and (sold := self._chosen()):
            await accepted(SaleDialog(self, self._services, self._statement, sold.item, sold.sale))

    async def _undo(self) -> None:
        if sold := self._chosen():
            text = f"It is forgotten, and {sold.sale.quantity} × “{sold.item.title}” goes back into stock."
            if await accepted(Notice(self, "Undo this sale?", text, "Undo it", "danger")):
                await self._services.engine.call(self._services.resale.ledger.sales.undo, sold.sale.id)


def _row(outcome: Outcome, statement: Statement) -> Row:
    sale, title = outcome.sale, outcome.item.title
    cells = (
        Cell(date_text(sale.sold_on), sale.sold_on.toordinal()),
        Cell(f"{sale.quantity} × {title}" if sale.quantity > 1 else title),
        Cell(statement.sites[sale.site]),
        money_cell(sale.price)._replace(order=outcome.proceeds.amount if outcome.proceeds else None),
        money_cell(sale.fee)._replace(order=outcome.fee.amount if outcome.fee else None),
        money_cell(
            outcome.profit, profit_tone(outcome.profit), f"{profit_text(outcome)}: {sum_text(outcome)}"
        ),
    )
    return Row(sale.id, cells)
