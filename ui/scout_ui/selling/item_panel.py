"""The chosen item, and all that can be done with it."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QSizePolicy

from scout_app.model.formatting import money_text, number_text
from scout_app.model.ledger import Item
from scout_app.resale.ledger.changes import USUAL_MARKDOWN
from scout_app.resale.ledger.statement import Statement
from scout_app.trade.audit import Entry
from scout_ui.deals.wording import dotted
from scout_ui.selling.wording import amount_text
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.frames import Card, ScrollColumn
from scout_ui.widgets.labels import ElidedLabel, Label, breakable, muted, set_tooltip
from scout_ui.widgets.layouts import STRETCH, clear, column, row
from scout_ui.widgets.regional import date_text

_WIDTH = 316


class ItemPanel(Card):
    changed = Signal(object)  # the audit log's Entry
    refused = Signal(str)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._shown: object = None
        self.item: Item | None = None
        self.sell, self.draft = Button("Record a sale", "primary"), Button("Draft a listing")
        self.mark_down, self.feature = Button(f"Mark down {USUAL_MARKDOWN}%"), Button("Feature")
        self.fewer = IconButton("mdi6.minus", "One fewer in stock")
        self.more = IconButton("mdi6.plus", "One more in stock")
        self.edit = IconButton("mdi6.pencil-outline", "Edit the item")
        self.delete = IconButton("mdi6.trash-can-outline", "Delete the item")
        self._stock, self._facts = Label(style=Type.STRONG), ScrollColumn(gap=Space.XS)
        stock = row(self.fewer, self._stock, self.more, STRETCH, self.edit, self.delete, gap=Space.XS)
        self.content.setContentsMargins(Space.M, Space.M, Space.M, Space.M)
        self.content.addWidget(self._facts, 1)
        self.content.addLayout(
            column(stock, _halves(self.mark_down, self.feature), _halves(self.sell, self.draft))
        )
        self.setFixedWidth(_WIDTH)

        changes = services.resale.ledger.changes
        self._one_click(self.mark_down, lambda item: changes.mark_down(item.id, USUAL_MARKDOWN))
        self._one_click(self.feature, lambda item: changes.feature(None if item.featured else item.id))
        self._one_click(self.fewer, lambda item: changes.change_stock(item.id, -1))
        self._one_click(self.more, lambda item: changes.change_stock(item.id, 1))

    def show_item(self, item: Item, statement: Statement) -> None:
        shown = item, statement.outlays[item.id]
        if shown == self._shown:
            return
        self.item, self._shown = item, shown
        self._stock.setText(f"{number_text(item.stock)} in stock")
        self.feature.setText("Stop featuring" if item.featured else "Feature")
        self.feature.setEnabled(item.featured or item.stock > 0)
        for button in (self.sell, self.draft, self.fewer):
            button.setEnabled(item.stock > 0)
        why_not = (
            "It has no asking price"
            if not item.asking
            else "It is at its floor"
            if item.asking == item.floor
            else ""
        )
        self.mark_down.setEnabled(item.stock > 0 and not why_not)
        set_tooltip(self.mark_down, why_not or "Lowers the asking price, never under the floor")
        self._show_facts(item, statement)

    def _show_facts(self, item: Item, statement: Statement) -> None:
        facts = self._facts.content
        clear(facts)
        facts.addWidget(Label(breakable(item.title), Type.STRONG, wrap=True))
        facts.addWidget(muted(breakable(self._origin(item))))
        pieces = f" of all {number_text(item.quantity)}" if item.quantity > 1 else ""
        lines = [
            (f"Cost{pieces}", amount_text(item.cost)),
            ("Extra costs", money_text(item.extra_costs) if item.extra_costs else ""),
            ("Asking price", amount_text(item.asking)),
            ("Floor", amount_text(item.floor)),
            ("Sold", number_text(item.sold) if item.sold else ""),
            ("Written off" if item.adjustment < 0 else "Found", str(abs(item.adjustment) or "")),
            *((f"Up on {statement.sites[p.site]}", amount_text(p.price)) for p in item.listed),
            ("Listed", "" if item.listed else "Nowhere"),
        ]
        for caption, value in lines:
            if value:
                facts.addLayout(row(ElidedLabel(caption, tone=Tone.MUTED), STRETCH, Label(value)))
        if item.notes:
            facts.addWidget(muted(breakable(item.notes)))

    def _origin(self, item: Item) -> str:
        bought = (
            "Paid through Scout" if item.purchase_id else "Bought" if item.bought_on or item.source else ""
        )
        day = f" on {date_text(item.bought_on)}" if item.bought_on else ""
        site = (
            self._services.resale.ledger.sites.title(item.source.site)
            if item.source and item.source.site
            else ""
        )
        return dotted(bought + day, site, (item.condition or "").capitalize())

    def _one_click(self, button: Button, change: Callable[[Item], Entry]) -> None:
        async def make() -> None:
            if self.item:
                self.changed.emit(await engine.call(change, self.item))

        engine = self._services.engine
        button.clicked.connect(lambda: engine.start(self, make(), self.refused.emit))


def _halves(*buttons: Button) -> QLayout:
    layout = row()
    for button in buttons:
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout.addWidget(button, 1)
    return layout
