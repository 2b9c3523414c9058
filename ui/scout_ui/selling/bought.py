"""“I bought this”, for any listing."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from scout_app.model.deal import Offer
from scout_app.model.ledger import Item
from scout_app.resale.ledger.checks import MOST_PIECES
from scout_ui.selling.fields import DayRow, MoneyRow, TextRow, counter
from scout_ui.selling.form_dialog import FormDialog
from scout_ui.services import Services
from scout_ui.settings.section import side_by_side
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.labels import muted


class BoughtDialog(FormDialog):
    def __init__(self, parent: QWidget, services: Services, item: Item, currency: str) -> None:
        title, action = (
            ("Already in your ledger", "Save") if item.id else ("I bought this", "Add to the ledger")
        )
        super().__init__(parent, services, title, action, width=500)
        self._item = item
        estimate = "Of all pieces" if item.id or not item.cost else "Scout's estimate with delivery"
        self.name = TextRow("Item", item.title)
        self.cost = MoneyRow("What you paid", item.cost, currency, estimate)
        self.extra_costs = MoneyRow("Extra costs", item.extra_costs, currency, "Such as repairs or the trip")
        self.bought_on = DayRow("Bought on", item.bought_on)
        self.quantity = counter(item.quantity, 1, MOST_PIECES)
        self.content.addWidget(
            muted("This only makes a note on the Selling page. Nothing is bought or paid.")
        )
        self.content.addWidget(self.name)
        self.content.addLayout(side_by_side(self.cost, self.extra_costs))
        self.content.addLayout(side_by_side(self.bought_on, FormRow("Quantity", self.quantity)))
        self.cost.line.setFocus()

    async def save(self) -> None:
        item = replace(
            self._item,
            title=self.name.line.text(),
            cost=self.cost.value(),
            extra_costs=self.extra_costs.value(),
            bought_on=self.bought_on.value(),
            quantity=self.quantity.value(),
        )
        await self.services.engine.call(self.services.resale.ledger.save, item)


async def add_as_bought(parent: QWidget, services: Services, offer: Offer) -> None:
    item = await services.engine.call(services.resale.ledger.as_bought, offer)
    settings = await services.engine.call(services.scout.preferences.get)
    if await accepted(BoughtDialog(parent, services, item, settings.currency)):
        where = (
            "on the Selling page" if settings.show_selling else "which you see once Selling is switched on"
        )
        services.show_message(f"It is in your ledger, {where}.")
