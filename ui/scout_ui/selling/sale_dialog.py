"""Recording a sale, or correcting one, with its profit shown as it is typed."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QWidget

from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import money_text
from scout_app.model.ledger import Item, Sale
from scout_app.model.money import Money
from scout_app.resale.ledger.amounts import read_money
from scout_app.resale.ledger.profit import Outcome
from scout_app.resale.ledger.statement import Statement
from scout_ui.bridge import Reloader
from scout_ui.selling.fields import DayRow, MoneyRow, SiteChoice, TextRow, counter, read_day
from scout_ui.selling.form_dialog import FormDialog
from scout_ui.selling.wording import profit_text, profit_tone, sum_text
from scout_ui.services import Services
from scout_ui.settings.section import side_by_side
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Type
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.labels import ElidedLabel, Label, muted
from scout_ui.widgets.layouts import column


class SaleDialog(FormDialog):
    def __init__(
        self, parent: QWidget, services: Services, statement: Statement, item: Item, sale: Sale | None = None
    ) -> None:
        title, action = ("Edit the sale", "Save") if sale else ("Record a sale", "Record the sale")
        super().__init__(parent, services, title, action, width=600)
        self._item, self._sale, self._statement = item, sale, statement
        self.outcome: Outcome | None = None  # once saved
        home = statement.currency
        only = item.listed[0].site if len(item.listed) == 1 else ""
        self.site = SiteChoice(statement.sites, sale.site if sale else only)
        self.sold_on = DayRow("Sold on", sale.sold_on if sale else statement.fees.today)
        self.quantity = counter(sale.quantity if sale else 1, 1, item.stock + (sale.quantity if sale else 0))
        self.price = MoneyRow("Sale price", sale.price if sale else None, home, "Of all these pieces")
        self.fee = MoneyRow("Fee", sale.fee if sale else None, home, "Leave empty for the usual")
        self.costs = MoneyRow("Selling costs", sale.costs if sale else None, home, "Postage that you paid")
        self.note = TextRow("Note", sale.note if sale else "")
        self.ends_listing = QCheckBox("The listing on that site has ended")
        self.ends_listing.setChecked(True)
        self.profit, self.sum = Label(style=Type.HEADING, wrap=True), muted()
        self._lay_out()

        self._estimate = Reloader(services.engine, self, self._show_estimate)
        self._suggested = ""
        for field in (self.sold_on, self.price, self.fee, self.costs):
            field.line.textChanged.connect(lambda: self._estimate())
        self.site.currentTextChanged.connect(self._follow_choice)
        self.quantity.valueChanged.connect(self._follow_choice)
        self._follow_choice()

    def _lay_out(self) -> None:
        self.content.addWidget(ElidedLabel(self._item.title, tone=Tone.MUTED))
        where = FormRow("Sold through", self.site)
        self.content.addLayout(side_by_side(where, self.sold_on, FormRow("Quantity", self.quantity)))
        self.content.addLayout(side_by_side(self.price, self.fee, self.costs))
        self.content.addWidget(self.note)
        self.content.addWidget(self.ends_listing)
        self.foot.insertLayout(0, column(self.profit, self.sum, gap=2))

    def _follow_choice(self) -> None:
        """The price follows the site and the quantity until the user types their own."""
        item, count = self._item, self.quantity.value()
        posting = next((posting for posting in item.listed if posting.site == self.site.site()), None)
        self.ends_listing.setVisible(bool(posting) and count == item.stock and not self._sale)
        if not self._sale and self.price.line.text() == self._suggested:
            each = (posting.price if posting else None) or item.asking
            self.price.show_money(each * count if each else None, self._statement.currency)
            self._suggested = self.price.line.text()
        self._estimate()

    async def _show_estimate(self) -> None:
        try:
            sale = self._typed()
            outcome = await self.services.engine.call(self.services.resale.ledger.sales.estimate, sale)
        except InvalidInput as error:
            self._say("", Tone.MUTED, str(error))
            return
        fee = outcome.sale.fee
        self.costs.line.setPlaceholderText(sale.price.currency)
        self.fee.line.setPlaceholderText(money_text(fee) if fee and not sale.fee else "Enter it, or 0")
        floor = self._item.floor
        is_low = floor and floor.currency == sale.price.currency and sale.price < floor * sale.quantity
        detail = sum_text(outcome) + (". That is under your floor." if is_low else "")
        self._say(profit_text(outcome), profit_tone(outcome.profit), detail)

    def _say(self, headline: str, tone: Tone, detail: str) -> None:
        self.profit.setText(headline)
        self.profit.set_tone(tone)
        self.sum.setText(detail)

    def _typed(self) -> Sale:
        """Marks no field, since the user may be halfway through one."""
        price = read_money(self.price.line.text(), self.price.currency)
        day = read_day(self.sold_on.line.text().strip())
        if price is None or day is None:
            raise InvalidInput("Enter the sale price." if day else "Enter the day of the sale.")
        return replace(
            self._sale or Sale(item_id=self._item.id, sold_on=day, site="", price=price),
            sold_on=day,
            site=self.site.site(),
            price=price,
            fee=_beside(self.fee, price),
            costs=_beside(self.costs, price),
            quantity=self.quantity.value(),
            note=self.note.line.text().strip(),
        )

    async def save(self) -> None:
        for field in (self.sold_on, self.price, self.fee, self.costs):
            field.value()
        sales, ends = self.services.resale.ledger.sales, self.ends_listing.isChecked()
        self.outcome = await self.services.engine.call(sales.save, self._typed(), ends_listing=ends)


def _beside(field: MoneyRow, price: Money) -> Money | None:
    return read_money(field.line.text(), price.currency)
